//! What a room can hold.

use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_grid::Point;

use crate::Value;
use crate::names::{FilePath, resolve, written};

/// A kind of thing, in the order in which they lie on a tile: the last is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is the table of its name in a room's file")]
pub enum Kind {
    Door,
    Stairs,
    Teleporter,
    Bridge,
    Plate,
    Item,
    Chest,
    Lever,
    Sign,
    Prop,
    Rubble,
    Character,
    Block,
    Enemy,
}

/// Each kind with its name, the key that a legend may give alone, and the first format that has it.
const KINDS: [(Kind, &str, &str, u32); 14] = [
    (Kind::Door, "door", "to", 1),
    (Kind::Stairs, "stairs", "to", 2),
    (Kind::Teleporter, "teleporter", "to", 2),
    (Kind::Bridge, "bridge", "shown_by", 2),
    (Kind::Plate, "plate", "switch", 1),
    (Kind::Item, "item", "contents", 2),
    (Kind::Chest, "chest", "contents", 1),
    (Kind::Lever, "lever", "switch", 1),
    (Kind::Sign, "sign", "text", 1),
    (Kind::Prop, "prop", "model", 1),
    (Kind::Rubble, "rubble", "model", 2),
    (Kind::Character, "character", "says", 2),
    (Kind::Block, "block", "shown_by", 2),
    (Kind::Enemy, "enemy", "kind", 1),
];

/// One thing on a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Its tile.
    pub at: Point,
    /// Its keys, as a table.
    pub keys: Arc<Value>,
    /// The file that they are written in, which is where the paths among them start from.
    pub(crate) file: FilePath,
    pub(crate) home: Home,
}

/// How a thing is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    /// As a table, with its place among those of its kind.
    Table(usize),
    /// As a character of the sketch.
    Legend(char),
}

impl Kind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        KINDS.iter().map(|row| row.0)
    }

    /// Its name in files.
    pub fn name(self) -> &'static str {
        KINDS[self as usize].1
    }

    pub(crate) fn main_key(self) -> &'static str {
        KINDS[self as usize].2
    }

    /// The first format that has it.
    pub fn format(self) -> u32 {
        KINDS[self as usize].3
    }

    /// Whether it takes the hero somewhere else.
    pub fn is_way(self) -> bool {
        matches!(self, Self::Door | Self::Stairs | Self::Teleporter)
    }

    /// Whether it can turn a switch on.
    pub(crate) fn works_switches(self) -> bool {
        use Kind::*;
        matches!(self, Lever | Plate | Enemy | Chest | Item | Character)
    }

    /// Whether it can stand on a type of tile.
    pub(crate) fn suits(self, tile: Option<TileType>) -> bool {
        tile.is_some_and(|tile| match self {
            Self::Door => tile.door().is_some(),
            Self::Stairs => is_stairway(tile),
            Self::Bridge => tile == TileType::Pit,
            _ => tile != TileType::Pit,
        })
    }

    /// Whether it moves about in play.
    pub(crate) fn is_loose(self) -> bool {
        matches!(self, Self::Block | Self::Enemy)
    }

    /// The keys of a legend's thing, which may be written as its main key's value alone, or as `true`.
    pub(crate) fn expand(self, value: &Value) -> Value {
        match value {
            Value::Table(_) => value.clone(),
            Value::Flag(true) => Value::EMPTY,
            _ => Value::table([(self.main_key(), value.clone())]),
        }
    }

    /// Whether nobody can step onto one that has these keys.
    pub(crate) fn blocks(self, keys: &Value) -> bool {
        use Kind::*;
        matches!(self, Chest | Lever | Sign | Prop | Rubble | Character)
            || self == Item && keys.get("price").is_some()
    }
}

pub(crate) fn is_stairway(tile: TileType) -> bool {
    matches!(tile, TileType::StairsUp | TileType::StairsDown)
}

impl Thing {
    /// What an entry of a legend places, before it is on any tile.
    pub fn unplaced(kind: Kind, keys: &Arc<Value>, symbol: &super::Symbol) -> Self {
        let (keys, file) = (keys.clone(), symbol.file.clone().unwrap_or_default());
        Self { kind, at: Point::default(), keys, file, home: Home::Legend(' ') }
    }

    /// Its own model's path from the root, if it names one.
    pub(crate) fn model(&self) -> Option<String> {
        Some(resolve(&self.file, self.keys.text("model")?))
    }

    /// Its keys without its place, as the file `to` must write them. `""` stands for the root.
    pub fn keys_for(&self, to: &str) -> Value {
        let model = self.model().map(|model| Value::Text(written(to, &model)));
        self.keys.with("at", None).with("model", model.or(self.keys.get("model").cloned()))
    }

    /// Whether it is there only while switches stand some way.
    pub fn comes_and_goes(&self) -> bool {
        !self.keys.all("shown_by").is_empty() || !self.keys.all("hidden_by").is_empty()
    }

    /// The character that it is drawn with, if a legend places it.
    pub(crate) fn letter(&self) -> Option<char> {
        if let Home::Legend(letter) = self.home { Some(letter) } else { None }
    }

    /// Whether another thing may be put on its tile.
    pub(crate) fn allows(&self, kind: Kind, keys: &Value) -> bool {
        let is_door = |kind| kind == Kind::Door;
        let lies_under = |flat: (Kind, &Value), loose: Kind| {
            loose.is_loose() && !flat.0.is_loose() && !flat.0.blocks(flat.1)
        };
        lies_under((self.kind, &self.keys), kind)
            || lies_under((kind, keys), self.kind)
            || is_door(self.kind) != is_door(kind)
                && !self.kind.blocks(&self.keys)
                && !kind.blocks(keys)
    }
}
