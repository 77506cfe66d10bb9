use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Condition, Door, Fitting, Lines, ObjectTile, Sector, Sketch};
use crate::content::{Facility, FloorMaterial, RoomType, WallMaterial};
use crate::rules::Rules;

/// All that is stored on one tile. Each field is a layer, which commands change separately.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tile {
    /// Without one, a tile is bare ground on level 0 and void higher up.
    pub floor: Option<FloorMaterial>,
    /// What stands there.
    pub structure: Option<Structure>,
    /// The painted type. It is kept, and ignored, under a wall or door and on a void.
    pub room: Option<RoomType>,
    /// What hangs over it, from the ceiling or from the wall beside it.
    #[serde(default)]
    pub fitting: Option<Fitting>,
    /// The state of its door or fence, or of the object whose north-west tile this is.
    #[serde(default)]
    pub condition: Condition,
    /// Which prisoners may walk on it.
    #[serde(default)]
    pub sector: Sector,
    /// What the player has planned for it.
    #[serde(default)]
    pub sketch: Option<Sketch>,
    #[serde(default)]
    pub(crate) lines: Lines,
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

    /// Whether a fence stands here, whole or not.
    pub fn is_fence(self) -> bool {
        matches!(self.structure, Some(Structure::Wall(material)) if material.def().fence)
    }

    /// Whether it can hold up the floor above: it has a column, or a wall that is no fence.
    pub(crate) fn bears_floors(self) -> bool {
        self.bears_fittings() || self.has(Facility::Column)
    }

    /// Whether an object that offers this stands here.
    pub(crate) fn has(self, facility: Facility) -> bool {
        matches!(self.structure, Some(Structure::Object(part)) if part.kind.offers(facility))
    }

    /// Whether what stands here can wear out or be broken. Nothing that holds up a floor can.
    pub(crate) fn is_breakable(self) -> bool {
        match self.structure {
            Some(Structure::Object(part)) => part.is_anchor() && !self.bears_floors(),
            _ => self.is_fence() || self.door().is_some(),
        }
    }

    /// Whether it has a floor that is no outdoor surface.
    pub(crate) fn has_hard_floor(self) -> bool {
        self.floor.is_some_and(|floor| !floor.def().terrain)
    }

    /// Whether things can hang on it: it holds a wall that is no fence.
    pub fn bears_fittings(self) -> bool {
        matches!(self.structure, Some(Structure::Wall(material)) if !material.def().fence)
    }

    /// Whether something can hang over it: it holds no wall, door or stairs.
    pub(crate) fn has_headroom(self) -> bool {
        matches!(self.structure, None | Some(Structure::Object(_)))
    }

    /// The tile with something else standing on it. An object's condition goes with the object.
    pub(crate) fn with_structure(self, structure: Option<Structure>) -> Self {
        let is_kept = structure == self.structure;
        let condition = if is_kept { self.condition } else { Condition::default() };
        Self { structure, condition, ..self }
    }

    /// Whether it is a part of a bed that nobody may walk over.
    pub(crate) fn is_solid_bed(self, rules: Rules) -> bool {
        self.has(Facility::Bed) && rules.def().solid_beds
    }

    /// Whether its floor and what stands there leave room to walk. It cannot know if it is a void.
    pub(crate) fn is_passable(self, rules: Rules) -> bool {
        let blocked = match self.structure {
            Some(Structure::Wall(_)) => self.condition != Condition::Broken,
            Some(Structure::Object(object)) => object.kind.def().solid || self.is_solid_bed(rules),
            _ => false,
        };
        !blocked && self.floor.is_none_or(|floor| floor.def().walkable)
    }
}

/// A tile that the first release could hold keeps the hash that it had then.
impl Hash for Tile {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { floor, structure, room, fitting, condition, sector, sketch, lines } = self;
        (floor, structure, room).hash(hasher);
        if (*fitting, *condition) != Default::default() {
            (u8::MAX, fitting, condition).hash(hasher);
        }
        if (*sector, *sketch) != Default::default() {
            (u8::MAX - 1, sector, sketch).hash(hasher);
        }
        if *lines != Lines::default() {
            (u8::MAX - 2, lines).hash(hasher);
        }
    }
}
