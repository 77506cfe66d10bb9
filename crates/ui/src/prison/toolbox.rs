//! What each tool is set to, and the command that it makes of a gesture.

use turnkey_grid::{Dir, Point, Pos};
use turnkey_prison::{
    Area, Build, Command, DoorKind, FloorMaterial, Mount, Object, ObjectKind, Role, RoomType,
    Sector, Site, Sketch, Structure, Utility, WallMaterial,
};

use super::beats::Order;
use super::blueprints::Held;
use super::hanging;
use super::tool::{Gesture, Tool};

/// What the Demolish tool removes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Demolition {
    KeepFloors,
    Everything,
    Line(Utility),
}

/// The tool in hand, and what each tool was last set to.
#[derive(Debug)]
pub(super) struct Toolbox {
    tool: Tool,
    pub(super) floor: FloorMaterial,
    pub(super) wall: WallMaterial,
    /// Whether an outline gets a floor: for the walls of buildings, and for those around grounds.
    lays_floor: [bool; 2],
    pub(super) door: DoorKind,
    /// Whether the next door lies across the direction that it would take by itself.
    pub(super) door_turned: bool,
    pub(super) object: ObjectKind,
    facing: Dir,
    pub(super) room: RoomType,
    pub(super) demolition: Demolition,
    pub(super) held: Option<Held>,
    pub(super) role: Role,
    /// How many prisoners a click adds.
    pub(super) batch: u32,
    /// Without one, the Plan tool clears.
    pub(super) sketch: Option<Sketch>,
    pub(super) sector: Sector,
    pub(super) order: Order,
    /// How many guards a new post gets.
    pub(super) guards: u32,
    /// The stops of the patrol that is being drawn.
    pub(super) stops: Vec<Pos>,
    /// The object in hand: where it still stands, and the way that it will face.
    pub(super) moved: Option<Object>,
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
            demolition: Demolition::KeepFloors,
            held: None,
            role: Role::Guard,
            batch: 1,
            lays_floor: [true, false],
            sketch: Some(Sketch::Wall),
            sector: Sector::Staff,
            order: Order::default(),
            guards: 1,
            stops: Vec::new(),
            moved: None,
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
        (self.door_turned, self.stops, self.moved) = Default::default();
    }

    /// The switch for laying a floor inside an outline of the chosen wall.
    pub(super) fn lays_floor(&mut self) -> &mut bool {
        &mut self.lays_floor[usize::from(encloses_grounds(self.wall))]
    }

    /// The floor that the Wall tool lays: the Floor tool's, unless that is an outdoor surface.
    pub(super) fn indoor_floor(&self) -> FloorMaterial {
        Some(self.floor).filter(|floor| !floor.def().terrain).unwrap_or_default()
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
            Tool::Move => self.moved.iter_mut().for_each(|it| it.facing = it.facing.clockwise()),
            Tool::Stamp => self.held.iter_mut().for_each(Held::turn),
            _ => {}
        }
    }

    /// Takes the tool and settings that would build what is on a tile.
    pub(super) fn imitate(&mut self, site: &Site, at: Pos) {
        let tile = site.tile(at);
        if let Some(fitting) = tile.fitting.filter(|_| tile.structure.is_none()) {
            return self.imitate_object(fitting.whole(at));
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
            (Some(Structure::Object(part)), _) => return self.imitate_object(part.whole(at)),
            (Some(Structure::Stairs), _) => Tool::Stairs,
            (_, Some(material)) => {
                self.floor = material;
                Tool::Floor
            }
            _ => return,
        };
        self.take(tool);
    }

    /// Takes the Furniture tool, set to place another such object.
    pub(super) fn imitate_object(&mut self, object: Object) {
        (self.object, self.facing) = (object.kind, object.facing);
        self.take(Tool::Furniture);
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
        let drawn = if gesture.shift { gesture.straightened() } else { gesture };
        Some(match self.tool {
            Tool::Inspect | Tool::People | Tool::Copy | Tool::Guards | Tool::AssignBed => {
                return None;
            }
            Tool::Stamp => self.held.as_ref()?.stamp(drawn),
            Tool::Floor => Build::Floor { area, material: self.floor },
            Tool::Wall => self.wall_command(drawn.area()),
            Tool::Plan => Build::Sketch { area: drawn.area(), sketch: self.sketch },
            Tool::Sector if gesture.from == gesture.to && !site.tile(at).divides() => {
                Build::FillSector { at, sector: self.sector }
            }
            Tool::Sector => Build::Sector { area, sector: self.sector },
            Tool::Move => {
                let Object { kind, at: from, facing } = self.moved?;
                Build::Move { from, to: at - middle(kind, facing), facing: Some(facing) }
            }
            Tool::Door => {
                let axis = self.door_turned.then(|| site.natural_axis(at).turned());
                Build::Door { at, kind: self.door, axis }
            }
            Tool::Stairs => Build::Stairs { at },
            Tool::Furniture if self.object.def().mount == Some(Mount::Wall) => {
                let pointed = gesture.from.on(gesture.level);
                let (from, facing) = hanging::at_or_beside(site, pointed, self.facing);
                Build::PlaceMany {
                    from,
                    to: gesture.to + (from.point() - pointed.point()),
                    kind: self.object,
                    facing,
                }
            }
            Tool::Furniture => {
                let from = gesture.from.on(gesture.level) - middle(self.object, self.facing);
                Build::PlaceMany { from, to: gesture.to, kind: self.object, facing: self.facing }
            }
            Tool::Fill => Build::Fill { at, room: self.room },
            Tool::Paint => Build::Paint { area, room: self.room },
            Tool::Erase => Build::Erase { area },
            Tool::Demolish => match self.demolition {
                Demolition::Line(utility) => Build::RemoveLine { area, utility },
                what => Build::Demolish { area, floors: what == Demolition::Everything },
            },
            Tool::Connect => Build::Connect { at },
            Tool::Line(utility) => {
                let drawn = if gesture.shift { gesture } else { gesture.straightened() };
                Build::Line { area: drawn.area(), utility }
            }
        })
    }

    fn wall_command(&self, area: Area) -> Build {
        let has_inside = area.rect.width().min(area.rect.height()) > 2;
        if has_inside && self.lays_floor[usize::from(encloses_grounds(self.wall))] {
            Build::Shell { area, wall: self.wall, floor: self.indoor_floor() }
        } else {
            Build::Wall { area, material: self.wall }
        }
    }
}

/// Whether a wall is of a kind that goes around open ground, and not around a building.
fn encloses_grounds(wall: WallMaterial) -> bool {
    wall.def().fence || wall.name() == "perimeter"
}

/// From an object's north-west tile to its middle, which is where the pointer holds it.
fn middle(kind: ObjectKind, facing: Dir) -> Point {
    let size = kind.size(facing);
    Point::new((size.x - 1) / 2, (size.y - 1) / 2)
}
