//! The tunnels that prisoners have come out of.

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use super::Incident;
use crate::person_id::PersonId;
use crate::time::Tick;

/// A finished tunnel is remembered for as long as the escape through it is reported.
const REMEMBERED: u64 = Tick::DAY + Tick::HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FinishedTunnel {
    pub(crate) from: Pos,
    pub(crate) mouth: Pos,
    pub(crate) who: PersonId,
    pub(crate) when: Tick,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tunnels(pub(crate) Vec<FinishedTunnel>);

impl Tunnels {
    /// The tunnel that someone came out of at this moment.
    pub(crate) fn used_for(&self, breakout: &Incident) -> Option<FinishedTunnel> {
        self.0.iter().rfind(|dug| (dug.who, dug.when) == (breakout.who, breakout.when)).copied()
    }

    pub(crate) fn forget_old(&mut self, now: Tick) {
        self.0.retain(|dug| now.since(dug.when) <= REMEMBERED);
    }
}
