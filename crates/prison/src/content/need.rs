//! What prisoners need.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Activity, Content, ObjectKind, RoomType};

/// Something that a prisoner cannot do without. Its level runs from 0 to 100, which is desperate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "content/needs.toml describes each")]
pub enum Need {
    Food,
    Sleep,
    Toilet,
    Hygiene,
    Exercise,
    Recreation,
    Family,
    Safety,
    Freedom,
    /// The first that a mod adds. Only [`Content::need`] knows its name.
    Added1,
    Added2,
    Added3,
    Added4,
}

/// The facts about a [`Need`].
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NeedDef {
    /// Its name in scripts and their answers.
    pub name: String,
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
    /// The tenths of a point by which it rises in an hour awake. In sleep it is a third of that.
    pub rises: i64,
    pub(crate) falls: i64,
    pub(crate) grievance: u32,
}

impl Need {
    /// The built-in ones, in order. [`Content::needs`] gives those of any game.
    pub const ALL: &[Self] = Self::SLOTS.split_at(Self::Added1 as usize).0;

    /// All that a content can have.
    pub(crate) const SLOTS: &[Self] = &[
        Self::Food,
        Self::Sleep,
        Self::Toilet,
        Self::Hygiene,
        Self::Exercise,
        Self::Recreation,
        Self::Family,
        Self::Safety,
        Self::Freedom,
        Self::Added1,
        Self::Added2,
        Self::Added3,
        Self::Added4,
    ];

    /// Its name in scripts and their answers, if it is built in.
    pub fn name(self) -> &'static str {
        &self.def().name
    }

    /// Its row of the built-in content.
    pub fn def(self) -> &'static NeedDef {
        Content::default().need(self)
    }
}

impl Content {
    /// Every need, in the order of its table.
    #[inline]
    pub fn needs(self) -> &'static [Need] {
        &Need::SLOTS[..self.tables().rows.needs.len()]
    }

    /// A need's row. For one that this content lacks, it is blank.
    #[inline]
    pub fn need(self, need: Need) -> &'static NeedDef {
        static BLANK: LazyLock<NeedDef> = LazyLock::new(NeedDef::default);
        self.tables().rows.needs.get(need as usize).unwrap_or_else(|| &BLANK)
    }
}
