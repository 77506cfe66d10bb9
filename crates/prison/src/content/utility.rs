//! Power and water: what draws them, and what feeds them.

use serde::Deserialize;

use super::{Content, ObjectKind};
use crate::named::named_enum;

named_enum! {
    /// Something that reaches objects through a network.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Utility {
        /// From generators, through cables.
        Power = "power",
        /// From pumps, through pipes.
        Water = "water",
    }
}

named_enum! {
    /// How much an object's supply matters. An overloaded network sheds the last circuit first, and
    /// within a circuit it starts from the top level and the south-east.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Circuit {
        Vital = "vital",
        Kitchen = "kitchen",
        Security = "security",
        Lighting = "lighting",
        Work = "work",
        Comfort = "comfort",
    }
}

/// What an object takes from a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Demand {
    /// How many units.
    pub draw: u16,
    /// When it is shed.
    pub circuit: Circuit,
}

/// What an object gives to the networks under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Feed {
    /// Of what.
    pub utility: Utility,
    /// How many units.
    pub capacity: u16,
    /// How many units during a power cut.
    #[serde(default)]
    pub(crate) in_power_cut: u16,
}

impl Utility {
    /// What carries it: "cable" or "pipe".
    pub fn line(self) -> &'static str {
        ["cable", "pipe"][self as usize]
    }

    /// What a tile of its line costs in a career.
    pub fn price(self) -> i64 {
        self.price_in(Content::default())
    }

    pub(crate) fn price_in(self, content: Content) -> i64 {
        [content.prices().cable, content.prices().pipe][self as usize]
    }
}

impl ObjectKind {
    /// What it draws, where the game has utilities.
    pub fn demand(self, utility: Utility) -> Option<Demand> {
        [self.def().power, self.def().water][utility as usize]
    }

    pub(crate) fn feed(self, utility: Utility) -> Option<Feed> {
        self.def().supplies.filter(|feed| feed.utility == utility)
    }
}
