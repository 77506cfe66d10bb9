//! The kinds of door.

use serde::{Deserialize, Serialize};

use super::Content;
use crate::named::named_enum;

named_enum! {
    /// Whom a door lets through.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum DoorKind {
        /// Everyone.
        #[default]
        Plain = "plain",
        /// Everyone but runaways.
        Jail = "jail",
        /// Staff, visitors and prisoners under escort.
        Staff = "staff",
        /// As a jail door. No rioter can break it while an operator works the doors.
        Remote = "remote",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorDef {
    label: String,
    purpose: String,
    price: i64,
}

impl DoorKind {
    /// Its name for players.
    pub fn label(self) -> &'static str {
        &self.def(Content::default()).label
    }

    /// A sentence on whom it lets through.
    pub fn purpose(self) -> &'static str {
        &self.def(Content::default()).purpose
    }

    /// What it costs in a career.
    pub fn price(self) -> i64 {
        self.price_in(Content::default())
    }

    pub(crate) fn price_in(self, content: Content) -> i64 {
        self.def(content).price
    }

    fn def(self, content: Content) -> &'static DoorDef {
        &content.tables().doors[self as usize]
    }
}
