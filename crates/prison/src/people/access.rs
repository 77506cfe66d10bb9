//! Which doors someone may pass.

use turnkey_nav::Class;

use crate::named::named_enum;

named_enum! {
    /// Which doors someone may pass, from the most to the fewest.
    #[non_exhaustive]
    pub enum Access {
        /// All staff, visitors, and prisoners under escort.
        Guard = "guard",
        /// A prisoner who follows the regime.
        Prisoner = "prisoner",
        /// A prisoner who is escaping or rioting.
        Runaway = "runaway",
    }
}

impl Access {
    /// What [`crate::Prison::map`] calls it.
    pub const fn class(self) -> Class {
        Class::new(self as u8)
    }
}
