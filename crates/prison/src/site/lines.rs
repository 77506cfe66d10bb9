//! The cable and the pipe under a tile.

use serde::{Deserialize, Serialize};

use super::Tile;
use crate::content::Utility;

/// A bit for each [`Utility`] whose line runs under a tile.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub(crate) struct Lines(u8);

impl Lines {
    pub(super) fn is_sound(self) -> bool {
        self.0 >> Utility::ALL.len() == 0
    }
}

impl Tile {
    /// Whether a utility's cable or pipe runs under it.
    #[inline]
    pub fn carries(self, utility: Utility) -> bool {
        self.lines.0 >> utility as u8 & 1 == 1
    }

    pub(crate) fn with_line(self, utility: Utility, is_laid: bool) -> Self {
        let others = self.lines.0 & !(1 << utility as u8);
        Self { lines: Lines(others | u8::from(is_laid) << utility as u8), ..self }
    }
}
