//! What sets one prisoner apart from another.

use serde::{Deserialize, Serialize};

use super::{Content, Need};
use crate::named::named_enum;

named_enum! {
    /// How dangerous a prisoner is. Higher risks pay more, stay longer and take offence sooner.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Risk {
        Low = "low",
        Medium = "medium",
        High = "high",
    }
}

named_enum! {
    /// A part of a prisoner's character.
    #[non_exhaustive]
    #[expect(missing_docs, reason = "`Trait::effect` explains each")]
    pub enum Trait {
        Volatile = "volatile",
        Stoic = "stoic",
        Thief = "thief",
        Tunneller = "tunneller",
        Glutton = "glutton",
        Athletic = "athletic",
        Devoted = "devoted",
        Fastidious = "fastidious",
    }
}

/// The facts about a [`Trait`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TraitDef {
    effect: String,
    /// The need that rises faster in such a prisoner.
    pub(crate) keen_on: Option<Need>,
}

impl Risk {
    /// What a career is paid for a day of holding such a prisoner, in rule set 1.
    /// [`crate::Prison::income`] gives it for any game.
    pub fn income(self) -> i64 {
        Content::default().prices().income[&self]
    }
}

impl Trait {
    /// What it does, in words for players.
    pub fn effect(self) -> &'static str {
        &Content::default().character(self).effect
    }
}

impl Content {
    pub(crate) fn character(self, character: Trait) -> &'static TraitDef {
        &self.tables().traits[character as usize]
    }
}
