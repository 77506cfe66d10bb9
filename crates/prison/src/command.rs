use turnkey_grid::Pos;

use crate::{Build, Lock, Tally};

/// All that a player, a script or a test can do to a prison, apart from letting time pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Changes what is built.
    Build(Build),
    /// Takes back the last build command.
    Undo,
    /// Builds again what was last undone.
    Redo,
    /// Sets the lock of the door on a tile.
    Lock(Pos, Lock),
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The counts of a build command, an undo or a redo.
    Built(Tally),
    /// How many doors, people or hours it changed.
    Changed(u64),
}

/// Why a command could not be carried out. The prison is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The map would be too small or too large.
    #[error("a map is 8 to 1,024 tiles a side, on 1 to 16 levels")]
    BadSize,
    /// Only doors have locks.
    #[error("there is no door at {0}")]
    NoDoor(Pos),
    /// A snapshot holds something that no game could have come to.
    #[error("{0}")]
    Inconsistent(String),
}

impl From<Build> for Command {
    fn from(build: Build) -> Self {
        Self::Build(build)
    }
}
