//! What research and some rooms change for the whole prison.

use std::collections::BTreeMap;

use serde::Deserialize;

/// A figure that can be raised or lowered. Bonuses to the same figure add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Bonus {
    // These change by a per cent.
    /// What is paid for each prisoner.
    Income,
    MealPrice,
    Upkeep,
    /// What the workshop's goods fetch.
    Goods,
    DeathFine,
    /// How often a guard who seizes a rioter is knocked out.
    Knockouts,
    /// How often an informant is found out.
    Exposure,
    /// How long before an event it is announced.
    Notice,
    // These change by points.
    PassRate,
    Reoffending,
}

pub(crate) type Bonuses = BTreeMap<Bonus, i8>;
