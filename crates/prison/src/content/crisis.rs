//! What can happen to a prison that the player did not cause. Players know these as events.

use serde::Deserialize;

use super::handle::handle;
use crate::named::named_enum;

handle!(
    /// An event, such as a fire or an inspection.
    Crisis, CrisisDef, "event", crises, crisis_named
);

named_enum! {
    /// What a [`Crisis`] does.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum CrisisKind {
        /// The prison is judged, and rewarded or fined.
        Inspection = "inspection",
        /// A fire starts, and spreads until it is put out.
        Fire = "fire",
        /// The generators stop.
        PowerCut = "power_cut",
        /// Some prisoners fall ill, and infect others.
        Epidemic = "epidemic",
        /// Prisoners arrive, whether or not there are beds.
        Transfer = "transfer",
        /// Prisoners join gangs, and attack those of the others.
        GangWar = "gang_war",
        /// Prisoners refuse to work or study.
        Strike = "strike",
    }
}

/// The facts about a [`Crisis`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CrisisDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// What it does.
    pub kind: CrisisKind,
    /// What the player is told beforehand, such as "an inspector is coming".
    pub warning: String,
    /// A sentence or two on what to do about it.
    pub(crate) advice: String,
    /// The hours between the warning and the start.
    pub(crate) notice: u8,
    pub(crate) hours: u8,
    #[serde(default)]
    pub(crate) weight: u8,
    #[serde(default = "first_day")]
    pub(crate) first_day: u16,
    #[serde(default = "fewest_prisoners")]
    pub(crate) prisoners: u32,
    #[serde(default)]
    pub(crate) strength: u8,
    #[serde(default)]
    pub(crate) payment: u16,
}

fn first_day() -> u16 {
    4
}

fn fewest_prisoners() -> u32 {
    10
}
