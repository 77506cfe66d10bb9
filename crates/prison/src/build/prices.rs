//! What building costs.

use crate::content::{Content, FloorMaterial, Utility};
use crate::site::{Condition, Edit, Structure, Tile, TileLayer};

impl Structure {
    /// What it costs in a career. An object's price lies on its north-west tile.
    pub fn price(self) -> i64 {
        self.price_in(Content::default())
    }

    fn price_in(self, content: Content) -> i64 {
        match self {
            Self::Wall(material) => material.price(),
            Self::Door(door) => door.kind.price_in(content),
            Self::Stairs => content.prices().stairs,
            Self::Object(part) if part.is_anchor() => part.kind().def().price,
            Self::Object(_) => 0,
        }
    }
}

/// The price of what is new on a tile, less the salvage of what is gone. Turning a door is free.
pub(super) fn price_of_change(content: Content, before: Tile, after: Tile) -> i64 {
    let is_same_door =
        before.door().zip(after.door()).is_some_and(|(old, new)| old.kind == new.kind);
    let price = |tile: Tile, layer| match layer {
        TileLayer::Floor => tile.floor.map_or(0, FloorMaterial::price),
        TileLayer::Structure if is_same_door => 0,
        TileLayer::Structure => tile.structure.map_or(0, |it| it.price_in(content)),
        TileLayer::Fitting => tile.fitting.map_or(0, |it| it.kind.def().price),
        // A cable and a pipe on one tile are laid and taken up separately, so they are priced below.
        TileLayer::Condition
        | TileLayer::Room
        | TileLayer::Sector
        | TileLayer::Sketch
        | TileLayer::Lines => 0,
    };
    let changed = TileLayer::ALL.into_iter().filter(|layer| before.differs_in(*layer, after));
    let salvage = content.prices().salvage;
    let building: i64 =
        changed.map(|layer| price(after, layer) - price(before, layer) * salvage / 100).sum();
    let is_repaired = (is_same_door || before.structure == after.structure)
        && before.condition != after.condition;
    building + price_of_lines(content, after, before)
        - price_of_lines(content, before, after) * salvage / 100
        + if is_repaired { price_of_repair(content, before) } else { 0 }
}

/// The price of the cable and pipe that one tile has and another lacks.
fn price_of_lines(content: Content, tile: Tile, other: Tile) -> i64 {
    let extra = Utility::ALL.iter().filter(|it| tile.carries(**it) && !other.carries(**it));
    extra.map(|utility| utility.price_in(content)).sum()
}

/// The most that edits which undo something can return: what it costs to make them the other way.
pub(super) fn greatest_refund(content: Content, edits: &[Edit]) -> i64 {
    edits.iter().map(|edit| price_of_change(content, edit.after, edit.before)).sum()
}

/// What it would cost to build all that is on a tile.
pub(crate) fn worth(content: Content, tile: Tile) -> i64 {
    price_of_lines(content, tile, Tile::default())
        + tile.floor.map_or(0, FloorMaterial::price)
        + tile.structure.map_or(0, |it| it.price_in(content))
        + tile.fitting.map_or(0, |it| it.kind.def().price)
}

pub(crate) fn price_of_repair(content: Content, tile: Tile) -> i64 {
    let per_cent = match tile.condition {
        Condition::Worn => content.prices().worn_repair,
        Condition::Broken => content.prices().broken_repair,
        Condition::Sound | Condition::Neglected => 0,
    };
    tile.structure.map_or(0, |it| (it.price_in(content) * per_cent + 99) / 100)
}
