use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point, Pos, Rect};

use crate::{FloorMaterial, ObjectKind, RoomType, WallMaterial};

/// All that is stored on one tile.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub struct Tile {
    /// Without one, a tile is bare ground on level 0 and void higher up.
    pub floor: Option<FloorMaterial>,
    /// What stands there.
    pub structure: Option<Structure>,
    /// The painted type. It is kept, and ignored, under a wall or door and on a void.
    pub room: Option<RoomType>,
}

/// What stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Structure {
    /// A wall or fence, which fills its tile.
    Wall(WallMaterial),
    /// A door.
    Door(Door),
    /// Stairs to the landing straight above.
    Stairs,
    /// One tile of an object.
    Object(ObjectTile),
}

/// A door, and who may pass it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Door {
    /// Whom it lets through.
    pub kind: DoorKind,
    /// The line of the wall that it stands in.
    pub axis: Axis,
    /// What overrides its kind.
    pub lock: Lock,
}

/// Whom a door lets through.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DoorKind {
    /// Everyone.
    #[default]
    Plain,
    /// Everyone but runaways.
    Jail,
    /// Staff, visitors and prisoners under escort.
    Staff,
}

/// The line along which a door lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    /// From west to east, so that people pass north and south.
    X,
    /// From north to south.
    Y,
}

/// The state of a door's lock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lock {
    /// The door's kind decides.
    #[default]
    Normal,
    /// Nobody passes.
    Shut,
    /// Everyone passes.
    Open,
}

/// One tile of an object. Each knows the whole, so objects need no list or ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectTile {
    pub(super) kind: ObjectKind,
    pub(super) facing: Dir,
    /// From the footprint's north-west tile to this one.
    pub(super) offset: [u8; 2],
}

/// A whole piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Object {
    /// What it is.
    pub kind: ObjectKind,
    /// The north-west tile of its footprint.
    pub at: Pos,
    /// The side that it is used from.
    pub facing: Dir,
}

impl Tile {
    /// Its door, if it has one.
    pub fn door(self) -> Option<Door> {
        match self.structure {
            Some(Structure::Door(door)) => Some(door),
            _ => None,
        }
    }

    /// Whether a wall or door stands here. Those divide spaces.
    pub fn divides(self) -> bool {
        matches!(self.structure, Some(Structure::Wall(_) | Structure::Door(_)))
    }

    /// Whether its floor and what stands there leave room to walk. A void is the site's to tell.
    pub(crate) fn is_passable(self) -> bool {
        let blocked = match self.structure {
            Some(Structure::Wall(_)) => true,
            Some(Structure::Object(object)) => object.kind.def().solid,
            _ => false,
        };
        !blocked && self.floor.is_none_or(|floor| floor.def().walkable)
    }
}

impl DoorKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Plain, Self::Jail, Self::Staff];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Jail => "jail",
            Self::Staff => "staff",
        }
    }
}

impl Axis {
    /// Both axes.
    pub const ALL: &[Self] = &[Self::X, Self::Y];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
        }
    }

    /// The other one.
    pub fn turned(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }
}

impl Lock {
    /// Every state.
    pub const ALL: &[Self] = &[Self::Normal, Self::Shut, Self::Open];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Shut => "shut",
            Self::Open => "open",
        }
    }
}

impl ObjectTile {
    /// What it is a part of.
    pub fn kind(self) -> ObjectKind {
        self.kind
    }

    /// Whether this is the footprint's north-west tile.
    pub(crate) fn is_anchor(self) -> bool {
        self.offset == [0, 0]
    }

    /// The whole object, given that this tile is at `pos`.
    pub fn whole(self, pos: Pos) -> Object {
        let offset = Point::new(self.offset[0].into(), self.offset[1].into());
        Object { kind: self.kind, at: pos - offset, facing: self.facing }
    }
}

impl Object {
    /// The tiles that it stands on.
    pub fn footprint(self) -> Rect {
        let corner = self.at.point() + self.kind.size(self.facing) - Point::new(1, 1);
        Rect::spanning(self.at.point(), corner)
    }

    /// Each tile of the footprint, with what it stores.
    pub(crate) fn tiles(self) -> impl Iterator<Item = (Pos, Structure)> + Clone {
        self.footprint().points().map(move |point| {
            let offset = point - self.at.point();
            let offset = [offset.x as u8, offset.y as u8];
            let tile = ObjectTile { kind: self.kind, facing: self.facing, offset };
            (point.on(self.at.z), Structure::Object(tile))
        })
    }
}
