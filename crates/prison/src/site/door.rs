//! Doors and their locks.

use serde::{Deserialize, Serialize};

use crate::content::DoorKind;
use crate::named::named_enum;

/// A door, and who may pass it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Door {
    /// Whom it lets through.
    pub kind: DoorKind,
    /// The line of the wall that it stands in.
    pub axis: Axis,
    /// What overrides its kind.
    pub lock: Lock,
}

named_enum! {
    /// The line along which a door lies.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Axis {
        /// From west to east, so that people pass north and south.
        X = "x",
        /// From north to south.
        Y = "y",
    }
}

named_enum! {
    /// The state of a door's lock.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Lock {
        /// The door's kind decides.
        #[default]
        Normal = "normal",
        /// Nobody passes.
        Shut = "shut",
        /// Everyone passes.
        Open = "open",
    }
}

impl Axis {
    /// The other one.
    pub fn turned(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }
}
