//! The tools, and the command that each makes of a gesture.

use turnkey_grid::{Dir, Point, Pos, Rect};
use turnkey_prison::{
    Area, Build, Command, DoorKind, FloorMaterial, ObjectKind, Role, RoomType, Site, Structure,
    WallMaterial,
};

use super::actions;
use super::blueprints::{self, Held};
use crate::keys::Action;
use crate::theme::{Icon, icons};

/// What the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Inspect,
    Floor,
    Wall,
    Door,
    Stairs,
    Furniture,
    Fill,
    Paint,
    Erase,
    Demolish,
    Copy,
    Stamp,
    People,
}

/// The tiles under the pointer when the button went down, and now. They are equal while hovering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gesture {
    pub(super) from: Point,
    pub(super) to: Point,
    pub(super) level: i32,
    pub(super) shift: bool,
}

/// The tool in hand, and what each tool was last set to.
#[derive(Debug)]
pub(super) struct Toolbox {
    tool: Tool,
    pub(super) floor: FloorMaterial,
    pub(super) wall: WallMaterial,
    pub(super) door: DoorKind,
    /// Whether the next door lies across the direction that it would take by itself.
    pub(super) door_turned: bool,
    pub(super) object: ObjectKind,
    facing: Dir,
    pub(super) room: RoomType,
    pub(super) demolish_floors: bool,
    pub(super) held: Option<Held>,
    pub(super) role: Role,
    /// How many prisoners a click adds.
    pub(super) batch: u32,
}

impl Tool {
    /// The toolbar, group by group.
    pub(super) const GROUPS: &[&[Self]] = &[
        &[Self::Inspect],
        &[Self::Floor, Self::Wall, Self::Door, Self::Stairs, Self::Furniture],
        &[Self::Fill, Self::Paint, Self::Erase],
        &[Self::Demolish],
        &[Self::Copy, Self::Stamp],
        &[Self::People],
    ];

    /// Every tool.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().copied().flatten().copied()
    }

    /// Its name, key and tooltip.
    pub(crate) fn action(self) -> &'static Action {
        self.looks().0
    }

    pub(super) fn icon(self) -> Icon {
        self.looks().1
    }

    fn looks(self) -> (&'static Action, Icon) {
        match self {
            Self::Inspect => (&actions::INSPECT, icons::POINTER),
            Self::Floor => (&actions::FLOOR, icons::FLOOR),
            Self::Wall => (&actions::WALL, icons::WALL),
            Self::Door => (&actions::DOOR, icons::DOOR),
            Self::Stairs => (&actions::STAIRS, icons::STAIRS),
            Self::Furniture => (&actions::FURNITURE, icons::BED),
            Self::Fill => (&actions::FILL, icons::BUCKET),
            Self::Paint => (&actions::PAINT, icons::ROLLER),
            Self::Erase => (&actions::ERASE, icons::ERASER),
            Self::Demolish => (&actions::DEMOLISH, icons::HAMMER),
            Self::Copy => (&blueprints::COPY, blueprints::COPY_ICON),
            Self::Stamp => (&blueprints::STAMP, blueprints::STAMP_ICON),
            Self::People => (&actions::PEOPLE, super::icons::PERSON),
        }
    }

    /// Whether pointing at a wall means that wall, and not the floor that it hides.
    pub(super) fn aims_at_walls(self) -> bool {
        matches!(self, Self::Inspect | Self::Wall | Self::Door | Self::Demolish | Self::Copy)
    }
}

impl Gesture {
    pub(super) fn area(self) -> Area {
        Area::new(Rect::spanning(self.from, self.to), self.level)
    }

    /// The same drag along its longer side only.
    fn straightened(self) -> Self {
        let (Self { from, to, .. }, reach) = (self, self.to - self.from);
        let along_x = reach.x.abs() >= reach.y.abs();
        Self {
            to: if along_x { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) },
            ..self
        }
    }
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Inspect,
            floor: FloorMaterial::default(),
            wall: WallMaterial::default(),
            door: DoorKind::default(),
            door_turned: false,
            object: ObjectKind::default(),
            facing: Dir::South,
            room: RoomType::default(),
            demolish_floors: false,
            held: None,
            role: Role::Guard,
            batch: 1,
        }
    }
}

impl Toolbox {
    pub(super) fn tool(&self) -> Tool {
        self.tool
    }

    /// Every way of choosing a tool comes through here.
    pub(super) fn take(&mut self, tool: Tool) {
        self.tool = tool;
        self.door_turned = false;
    }

    /// Goes back to Inspect, and returns whether another tool was in hand.
    pub(super) fn put_away(&mut self) -> bool {
        let was_in_hand = self.tool != Tool::Inspect;
        self.take(Tool::Inspect);
        was_in_hand
    }

    /// Turns the door, furniture or blueprint in hand.
    pub(super) fn rotate(&mut self) {
        match self.tool {
            Tool::Door => self.door_turned = !self.door_turned,
            Tool::Furniture => self.facing = self.facing.clockwise(),
            Tool::Stamp => self.held.iter_mut().for_each(Held::turn),
            _ => {}
        }
    }

    /// Takes the tool and settings that would build what is on a tile.
    pub(super) fn imitate(&mut self, site: &Site, at: Pos) {
        let tile = site.tile(at);
        if let Some(fitting) = tile.fitting.filter(|_| tile.structure.is_none()) {
            (self.object, self.facing) = (fitting.kind, fitting.facing);
            return self.take(Tool::Furniture);
        }
        let tool = match (tile.structure, tile.floor) {
            (Some(Structure::Wall(material)), _) => {
                self.wall = material;
                Tool::Wall
            }
            (Some(Structure::Door(door)), _) => {
                self.door = door.kind;
                Tool::Door
            }
            (Some(Structure::Object(part)), _) => {
                (self.object, self.facing) = (part.kind(), part.whole(at).facing);
                Tool::Furniture
            }
            (Some(Structure::Stairs), _) => Tool::Stairs,
            (_, Some(material)) => {
                self.floor = material;
                Tool::Floor
            }
            _ => return,
        };
        self.take(tool);
    }

    /// What a click with the People tool sends.
    pub(super) fn newcomer(&self, at: Pos) -> Command {
        match self.role {
            role if role.is_staff() => Command::Hire { role, at },
            role => Command::Spawn { role, at, count: self.batch },
        }
    }

    /// What releasing the button would build.
    pub(super) fn command(&self, gesture: Gesture, site: &Site) -> Option<Build> {
        let (area, at) = (gesture.area(), gesture.to.on(gesture.level));
        Some(match self.tool {
            Tool::Inspect | Tool::People | Tool::Copy => return None,
            Tool::Stamp => self.held.as_ref()?.stamp(if gesture.shift {
                gesture.straightened()
            } else {
                gesture
            }),
            Tool::Floor => Build::Floor { area, material: self.floor },
            Tool::Wall => {
                let area = if gesture.shift { gesture.straightened().area() } else { area };
                Build::Wall { area, material: self.wall }
            }
            Tool::Door => {
                let axis = self.door_turned.then(|| site.natural_axis(at).turned());
                Build::Door { at, kind: self.door, axis }
            }
            Tool::Stairs => Build::Stairs { at },
            Tool::Furniture => {
                // The pointer holds an object by its middle.
                let size = self.object.size(self.facing);
                let from =
                    gesture.from.on(gesture.level) - Point::new((size.x - 1) / 2, (size.y - 1) / 2);
                Build::PlaceMany { from, to: gesture.to, kind: self.object, facing: self.facing }
            }
            Tool::Fill => Build::Fill { at, room: self.room },
            Tool::Paint => Build::Paint { area, room: self.room },
            Tool::Erase => Build::Erase { area },
            Tool::Demolish => Build::Demolish { area, floors: self.demolish_floors },
        })
    }
}
