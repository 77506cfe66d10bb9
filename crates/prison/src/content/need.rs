//! What prisoners need.

use serde::{Deserialize, Serialize};

use super::{Activity, Content, ObjectKind, RoomType};
use crate::named::named_enum;

named_enum! {
    /// Something that a prisoner cannot do without. Its level runs from 0 to 100, which is desperate.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "content/needs.toml describes each")]
    pub enum Need {
        Food = "food",
        Sleep = "sleep",
        Toilet = "toilet",
        Hygiene = "hygiene",
        Exercise = "exercise",
        Recreation = "recreation",
        Family = "family",
        Safety = "safety",
        Freedom = "freedom",
    }
}

/// The facts about a [`Need`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NeedDef {
    /// Its name for players.
    pub label: String,
    /// How it feels, such as "hungry".
    pub feeling: String,
    /// The objects that meet it.
    #[serde(skip)]
    pub objects: Vec<ObjectKind>,
    /// The rooms in which time spent meets it.
    #[serde(skip)]
    pub rooms: Vec<RoomType>,
    /// The name of the object or room that heads its list.
    pub(super) first: Option<String>,
    /// The level at which a prisoner leaves the regime to meet it.
    pub(crate) urgent: Option<u8>,
    /// The level from which a prisoner sees to it in free time.
    pub(crate) pastime: Option<u8>,
    /// The activities that leave time for it. With none listed, any hour will do.
    #[serde(default)]
    pub(crate) hours: Vec<Activity>,
    /// What there can be too few of, such as "toilets".
    pub(crate) supply: Option<String>,
    pub(crate) rises: i64,
    pub(crate) falls: i64,
    pub(crate) grievance: u32,
}

impl Need {
    /// Its row of the built-in content.
    pub fn def(self) -> &'static NeedDef {
        Content::default().need(self)
    }
}

impl Content {
    #[inline]
    pub(crate) fn need(self, need: Need) -> &'static NeedDef {
        &self.tables().needs[need as usize]
    }
}
