//! Which doors someone may pass.

use turnkey_nav::Class;

use crate::content::Risk;
use crate::named::named_enum;

named_enum! {
    /// Which doors someone may pass, and which sectors they may enter.
    #[non_exhaustive]
    pub enum Access {
        /// All staff, visitors, and prisoners under escort.
        Guard = "guard",
        /// A prisoner who follows the regime.
        Prisoner = "prisoner",
        /// A prisoner who is escaping or rioting.
        Runaway = "runaway",
        /// A prisoner of low risk who follows the regime, and so keeps to their sectors.
        Low = "low",
        /// The same, of medium risk.
        Medium = "medium",
        /// The same, of high risk.
        High = "high",
    }
}

impl Access {
    /// What [`crate::Prison::map`] calls it.
    pub const fn class(self) -> Class {
        Class::new(self as u8)
    }
}

impl From<Risk> for Access {
    fn from(risk: Risk) -> Self {
        match risk {
            Risk::Low => Self::Low,
            Risk::Medium => Self::Medium,
            Risk::High => Self::High,
        }
    }
}
