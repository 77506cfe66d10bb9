//! A career's books.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::if_any::IfAny;
use crate::named::named_enum;

/// Far beyond any game, and far from overflowing.
pub(super) const MAX_MONEY: i64 = 1 << 50;

named_enum! {
    /// What money comes from, or goes to: income first, and then expenses.
    #[non_exhaustive]
    pub enum Account {
        /// The daily income for each prisoner who is not unhappy.
        Prisoners = "prisoners",
        /// What prisoners make at workbenches, and spend.
        Workshop = "workshop",
        /// Grants, and bonuses for released prisoners who will go straight.
        Grants = "grants",
        /// Building, less what demolition and undo return.
        Building = "building",
        /// The staff's pay.
        Wages = "wages",
        /// Each meal that is eaten.
        Food = "food",
        /// For escapes, riots, injuries and deaths.
        Fines = "fines",
        /// Keeping up all that is built, from rule set 2 on.
        Upkeep = "upkeep",
        /// The price of each topic.
        Research = "research",
        /// What inspections and transfers bring or cost.
        Events = "events",
    }
}

/// One day's accounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Day {
    /// Which day, from 1.
    pub day: u64,
    /// The money at its start.
    pub opening: i64,
    #[serde(deserialize_with = "crate::padded_list::padded")]
    pub(super) sums: [i64; Account::ALL.len()],
}

impl Day {
    pub(super) fn opening(day: u64, opening: i64) -> Self {
        Self { day, opening, sums: Default::default() }
    }

    /// What an account brought in. Expenses are negative.
    pub fn sum(&self, account: Account) -> i64 {
        self.sums[account as usize]
    }

    /// The money at its end, or so far.
    pub fn closing(&self) -> i64 {
        self.opening + self.sums.iter().sum::<i64>()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.sums
            .iter()
            .chain([&self.opening])
            .all(|sum| (-4 * MAX_MONEY..=4 * MAX_MONEY).contains(sum))
    }
}

/// The first release lacked the last accounts, and a day with nothing in them keeps the hash that it had.
impl Hash for Day {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { day, opening, sums: [released @ .., upkeep, research, events] } = self;
        (day, opening, released, IfAny([*upkeep, *research, *events])).hash(hasher);
    }
}
