//! What a riot was about, and what it cost.

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use crate::content::Need;
use crate::people::Strain;
use crate::time::Tick;

/// Something that raises the danger level, or lowers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hazard {
    Unmet(Need),
    NoBeds,
    HighRisk,
    Fights,
    TooFewGuards,
    Riot,
    Lockdown,
    Strained(Strain),
    /// The same, where it takes more from grievances than it adds.
    Eased(Strain),
    Unwatched,
    Deaths,
    GangWar,
    Fire,
}

/// The account of one riot. It is kept up to date while the riot lasts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RiotReport {
    /// When it broke out.
    pub began: Tick,
    /// When it ended, if it has.
    pub ended: Option<Tick>,
    /// Where it broke out.
    pub at: Pos,
    /// The most prisoners who took part at once.
    pub rioters: u32,
    /// The objects, doors and fences that were broken.
    pub broken: u32,
    /// The staff who needed a doctor.
    pub staff_hurt: u32,
    /// The prisoners who needed a doctor.
    pub prisoners_hurt: u32,
    /// The prisoners who escaped.
    pub escaped: u32,
    /// What it costs to repair what was broken.
    pub damage: i64,
    /// The fines while it lasted.
    pub fines: i64,
    /// What outside help cost.
    pub help: i64,
    /// Whether the player has ordered the guards in, however outnumbered they are.
    pub guards_sent: bool,
    /// The factors of the danger level when it broke out, the largest first.
    pub(crate) causes: Vec<(Hazard, i32)>,
}

impl RiotReport {
    /// The damage, the fines and the outside help together.
    pub fn cost(&self) -> i64 {
        self.damage.saturating_add(self.fines).saturating_add(self.help)
    }
}
