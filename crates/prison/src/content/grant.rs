//! The chain of goals that teaches the game and ends it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::tables::parse;
use super::{ObjectKind, Role, RoomType};

/// A set of goals, and the money for meeting them all at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grant {
    /// A few words.
    pub title: String,
    /// What to do, and how.
    pub text: String,
    /// What it pays.
    pub reward: i64,
    /// Whether the buses start when it is reached.
    #[serde(default)]
    pub(crate) opens_intake: bool,
    pub(crate) goals: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Rooms {
        #[serde(rename = "type")]
        kind: RoomType,
        count: usize,
    },
    Objects {
        kind: ObjectKind,
        count: usize,
    },
    Staff {
        role: Role,
        count: usize,
    },
    Beds(usize),
    UpstairsBeds(usize),
    Prisoners(usize),
    Reformed(usize),
    CalmHours(usize),
    Secure,
}

impl Grant {
    /// The whole chain. Meeting the last wins the career.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            grant: Vec<Grant>,
        }
        // Goals name built-in rooms and objects, so they are read after those tables are loaded.
        static FILE: LazyLock<File> =
            LazyLock::new(|| parse(include_str!("../../content/grants.toml")));
        &FILE.grant
    }
}
