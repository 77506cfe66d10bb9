//! What floors and walls are made of.

use serde::Deserialize;

use super::handle::handle;

handle!(
    /// What a floor is made of.
    FloorMaterial, FloorDef, "floor material", floors, floor_named
);
handle!(
    /// What a wall is made of. A fence is one of these.
    WallMaterial, WallDef, "wall material", walls, wall_named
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
    pub(super) name: String,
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
    #[serde(default)]
    pub(super) price: i64,
}

/// The facts about a [`WallMaterial`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WallDef {
    pub(super) name: String,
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
    #[serde(default)]
    pub(super) price: i64,
}

impl FloorMaterial {
    /// What a tile of it costs in a career.
    pub fn price(self) -> i64 {
        self.def().price
    }
}

impl WallMaterial {
    /// What a tile of it costs in a career.
    pub fn price(self) -> i64 {
        self.def().price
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

fn yes() -> bool {
    true
}
