//! How strict the prison is.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::named::named_enum;
use crate::people::Offence;

named_enum! {
    /// How often guards search prisoners unasked.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Searches {
        /// Only on the player's orders.
        Never = "never",
        /// Now and then on their rounds, and after a report.
        #[default]
        Random = "random",
        /// Everyone once a day as well.
        Daily = "daily",
        /// Everyone twice a day as well.
        Twice = "twice",
    }
}

named_enum! {
    /// How good the meals are.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum MealQuality {
        /// Cheap, and resented.
        Basic = "basic",
        /// Neither resented nor enjoyed.
        #[default]
        Standard = "standard",
        /// Dear, and they soften other grievances.
        Good = "good",
    }
}

/// What each offence costs, how often prisoners are searched, and how good their meals are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Policy {
    /// For each of [`Offence::ALL`].
    pub(crate) hours: [u8; Offence::ALL.len()],
    /// How often guards search prisoners unasked.
    pub searches: Searches,
    /// How good the meals are.
    pub meals: MealQuality,
    /// Parole is granted up to this chance in a hundred of offending again. With 0, nobody is heard.
    #[serde(default = "usual_parole")]
    pub parole: u8,
}

impl Policy {
    /// The longest punishment.
    pub const MAX_HOURS: u8 = 24;

    /// The hours of solitary for an offence. Without a free solitary cell, they are spent locked up.
    pub fn hours(&self, offence: Offence) -> u8 {
        self.hours[offence as usize]
    }

    /// The share of prisoners, in per cent, whom the punishment keeps from an offence on any day.
    /// It keeps none of those who are desperate, and fewer where guards are short.
    #[doc(hidden)]
    pub fn deterrence(&self, offence: Offence) -> u32 {
        let hours = u32::from(self.hours(offence));
        100 * hours / (hours + 6)
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            hours: [3; _],
            searches: Searches::default(),
            meals: MealQuality::default(),
            parole: usual_parole(),
        }
    }
}

impl MealQuality {
    /// What one meal costs in a career.
    pub fn price(self) -> i64 {
        self.price_in(Content::default())
    }

    /// What such meals add to a prisoner's grievance, and so to the danger.
    #[doc(hidden)]
    pub fn strain(self) -> i8 {
        [8, 0, -6][self as usize]
    }

    pub(crate) fn price_in(self, content: Content) -> i64 {
        content.prices().meal * [50, 100, 175][self as usize] / 100
    }
}

fn usual_parole() -> u8 {
    30
}
