//! The posts and patrols that the player has set for guards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

pub(crate) const MAX_BEATS: usize = 1000;
const MAX_GUARDS: u32 = 100;

/// The number of a post or a patrol, from 1. It is never used again.
pub type BeatId = u32;

/// A post, which has one stop, or a patrol, which has several.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Beat {
    /// Where the guards stand, or the tiles that one walks through in turn.
    pub stops: Vec<Pos>,
    /// How many guards it is meant to have.
    pub guards: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Beats {
    pub(crate) all: BTreeMap<BeatId, Beat>,
    last_id: BeatId,
}

impl Beat {
    /// The most stops of a patrol.
    #[doc(hidden)]
    pub const MAX_STOPS: usize = 64;

    /// Whether it is a post.
    pub fn is_post(&self) -> bool {
        self.stops.len() == 1
    }

    pub(crate) fn is_sound(&self, extent: Extent) -> bool {
        (1..=MAX_GUARDS).contains(&self.guards)
            && (1..=Self::MAX_STOPS).contains(&self.stops.len())
            && self.stops.iter().all(|at| extent.contains(*at))
    }
}

impl Beats {
    pub(crate) fn add(&mut self, beat: Beat) -> BeatId {
        self.last_id = self.last_id.saturating_add(1);
        self.all.insert(self.last_id, beat);
        self.last_id
    }
}
