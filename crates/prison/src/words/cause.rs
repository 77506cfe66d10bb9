//! A reason as a client gets it: what is wrong, what to do about it, and where.

use std::fmt;

use turnkey_grid::Pos;

use super::Reason;
use crate::content::Content;

/// Why something is wrong, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Cause {
    /// Such as "the canteen at 12,30 has no table".
    pub what: String,
    /// A sentence on how to fix it.
    pub fix: String,
    /// Where to look.
    pub at: Option<Pos>,
    /// The north-west tile of the object that goes without power or water, if that is what is wrong.
    pub unsupplied: Option<Pos>,
}

/// What is wrong, and how to fix it.
pub(super) type Words = (String, String);

impl Reason {
    pub(crate) fn worded(&self, content: Content) -> Cause {
        let (what, fix) = self.words(content);
        let unsupplied = if let Self::Unsupplied(_, at, ..) = *self { Some(at) } else { None };
        Cause { what, fix, at: self.at(), unsupplied }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.what)
    }
}

pub(super) fn say(what: impl Into<String>, fix: impl Into<String>) -> Words {
    (what.into(), fix.into())
}
