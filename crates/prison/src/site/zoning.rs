//! What the player marks on tiles without building anything: sectors and sketches.

use serde::{Deserialize, Serialize};

use crate::content::Risk;
use crate::named::named_enum;

named_enum! {
    /// Which prisoners may walk on a tile while they follow the timetable.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Sector {
        /// All of them.
        #[default]
        Any = "any",
        /// None.
        Staff = "staff",
        /// Those of low risk.
        Low = "low",
        /// Those of medium risk.
        Medium = "medium",
        /// Those of high risk.
        High = "high",
    }
}

named_enum! {
    /// A mark on the planning layer. It costs nothing, and no rule reads it.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Sketch {
        /// Where a wall is meant to go. A rectangle is sketched as its outline.
        Wall = "wall",
        /// Where a door is meant to go.
        Door = "door",
        /// Where furniture is meant to go.
        Object = "object",
    }
}

impl Sector {
    /// Whether prisoners of a risk may walk on it.
    pub fn admits(self, risk: Risk) -> bool {
        self == Self::Any || self == risk.into()
    }
}

impl From<Risk> for Sector {
    fn from(risk: Risk) -> Self {
        match risk {
            Risk::Low => Self::Low,
            Risk::Medium => Self::Medium,
            Risk::High => Self::High,
        }
    }
}
