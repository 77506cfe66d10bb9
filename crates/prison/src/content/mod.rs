//! Materials, room types and objects: tables in `content/`, built into the program.

mod id;
mod known;

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use turnkey_grid::{Dir, Point};

use crate::DoorKind;
use id::content_id;
pub(crate) use known::{OBJECT, ROOM};

content_id!(
    /// What a floor is made of.
    FloorMaterial, FloorDef, "floor material", MATERIALS.floor
);
content_id!(
    /// What a wall is made of. A fence is one of these.
    WallMaterial, WallDef, "wall material", MATERIALS.wall
);
content_id!(
    /// What a room is for.
    RoomType, RoomDef, "room type", ROOMS.room
);
content_id!(
    /// A kind of furniture.
    ObjectKind, ObjectDef, "object", OBJECTS.object
);

/// An sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

/// The markings on a floor or wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// None.
    Plain,
    /// One slab a tile.
    Slabs,
    /// Small squares.
    Tiles,
    /// Boards.
    Planks,
    /// Patches and tufts.
    Grass,
    /// Blotches.
    Dirt,
    /// Drifts.
    Sand,
    /// Coarse speckles.
    Gravel,
    /// Ripples.
    Water,
    /// Small staggered courses.
    Brick,
    /// Large staggered courses.
    Blocks,
    /// Brushed plates.
    Metal,
    /// A faint, even grain.
    Grain,
}

/// The facts about a [`FloorMaterial`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FloorDef {
    name: String,
    /// Its name for players.
    pub label: String,
    /// Its main colour.
    pub colour: Colour,
    /// Its markings.
    pub pattern: Pattern,
    /// False for water.
    #[serde(default = "yes")]
    pub walkable: bool,
    /// Whether it is an outdoor surface, which never needs cleaning.
    #[serde(default)]
    pub terrain: bool,
}

/// The facts about a [`WallMaterial`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WallDef {
    name: String,
    /// Its name for players.
    pub label: String,
    /// The colour of its sides.
    pub colour: Colour,
    /// The colour of its top.
    pub top_colour: Colour,
    /// The markings on its sides.
    pub pattern: Pattern,
    /// Whether it is drawn as posts and wire. It blocks like any wall.
    #[serde(default)]
    pub fence: bool,
    /// How long a tunnel takes to pass under it.
    pub(crate) dig_minutes: u32,
}

/// The facts about a [`RoomType`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoomDef {
    name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what it is for.
    pub purpose: String,
    /// Its tint.
    pub colour: Colour,
    /// Whether it must be enclosed, have a way in and keep its space to itself.
    pub indoor: bool,
    /// The fewest tiles.
    pub minimum: u32,
    /// The objects that must stand in it.
    #[serde(default)]
    pub requires: Vec<ObjectKind>,
    /// The door that suits it best.
    #[serde(default = "jail_door")]
    pub door: DoorKind,
}

fn jail_door() -> DoorKind {
    DoorKind::Jail
}

/// The facts about an [`ObjectKind`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ObjectDef {
    name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what it is for.
    pub purpose: String,
    /// Its footprint when facing north or south.
    pub size: Point,
    /// Whether it blocks walking.
    #[serde(default)]
    pub solid: bool,
    /// What it costs in a career.
    pub price: i64,
    pub(crate) used: Option<Used>,
    #[serde(default)]
    pub(crate) users: usize,
    /// Whether it also works in rooms that do not require it.
    #[serde(default)]
    pub(crate) anywhere: bool,
    #[serde(default)]
    pub(crate) spell: Spell,
}

/// One turn at an object.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Spell {
    pub(crate) minutes: u32,
    /// What follows "going to" on the way there.
    pub(crate) going_to: String,
    pub(crate) doing: String,
}

impl Default for Spell {
    fn default() -> Self {
        let (going_to, doing) = ("use some furniture".into(), "using some furniture".into());
        Self { minutes: 35, going_to, doing }
    }
}

/// Where the users of an object go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Used {
    Anchor,
    On,
    Beside,
    Around,
}

impl ObjectKind {
    /// Its footprint along x and y when it faces that way.
    pub fn size(self, facing: Dir) -> Point {
        let size = self.def().size;
        match facing {
            Dir::North | Dir::South => size,
            Dir::East | Dir::West => Point::new(size.y, size.x),
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = value.ok_or(format!("{text} is not #rrggbb"))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

#[derive(Deserialize)]
struct Materials {
    floor: Vec<FloorDef>,
    wall: Vec<WallDef>,
}

#[derive(Deserialize)]
struct RoomTypes {
    room: Vec<RoomDef>,
}

#[derive(Deserialize)]
struct Objects {
    object: Vec<ObjectDef>,
}

static MATERIALS: LazyLock<Materials> =
    LazyLock::new(|| parse(include_str!("../../content/materials.toml")));
static ROOMS: LazyLock<RoomTypes> =
    LazyLock::new(|| parse(include_str!("../../content/rooms.toml")));
static OBJECTS: LazyLock<Objects> =
    LazyLock::new(|| parse(include_str!("../../content/objects.toml")));

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in content is valid")
}

fn yes() -> bool {
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_content_loads_and_has_its_defaults_first() {
        assert_eq!(FloorMaterial::default().name(), "concrete");
        assert_eq!(WallMaterial::default().name(), "brick");
        assert!(RoomType::all().all(|kind| RoomType::named(kind.name()) == Some(kind)));
        assert!(ObjectKind::all().count() <= 32, "amenities share 64 bits");
        assert!(RoomType::all().count() <= 31, "amenities share 64 bits");
    }
}
