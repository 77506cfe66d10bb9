//! The optional parts of the rules. They are declared here because a scenario's row names them.

use serde::{Deserialize, Serialize};

use crate::named::named_enum;

named_enum! {
    /// A part of a rule set that a game can do without.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum RuleOption {
        /// Upper floors need walls or columns under them.
        Support = "support",
        /// Objects need power and water.
        Utilities = "utilities",
        /// A career unlocks things by research.
        Research = "research",
        /// Things happen that the player did not cause.
        Events = "events",
    }
}
