//! The words for why a game cannot be rewound far enough.

use crate::time::Tick;

/// How far back a game can be rewound, and why no further.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RewindLimit {
    pub(crate) earliest: Tick,
    /// Whether `earliest` is the moment at which the game was loaded. If not, older checkpoints
    /// have been dropped.
    pub(crate) is_from_load: bool,
}

impl RewindLimit {
    /// Why the game cannot go back to before something that happened.
    pub(crate) fn why_no_rewind(self) -> String {
        let then = format!("day {} at {}", self.earliest.day(), self.earliest);
        match self.is_from_load {
            true => format!(
                "Rewind cannot go back past {then}, when this game was loaded. Load an earlier save."
            ),
            false => format!("Rewind keeps only so much, and cannot go back past {then}."),
        }
    }
}
