//! What the timetable can ask of prisoners.

use serde::{Deserialize, Serialize};

use super::{Colour, Content, RoomType, RoomUse};
use crate::named::named_enum;

named_enum! {
    /// What prisoners are meant to do in an hour.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Activity {
        /// In their own bed, or the holding cell.
        Sleep = "sleep",
        /// In a canteen.
        Eat = "eat",
        /// In the showers.
        Shower = "shower",
        /// In a yard.
        Yard = "yard",
        /// In a workshop.
        Work = "work",
        /// Whatever they need most, and otherwise the common room.
        Free = "free",
        /// Awake in their cell, which they leave only for a toilet.
        Lockup = "lockup",
    }
}

/// The facts about an [`Activity`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ActivityDef {
    /// Its name for players.
    pub label: String,
    /// A sentence on where it takes place.
    pub purpose: String,
    /// Its colour in the timetable.
    pub colour: Colour,
    /// The name of its icon in the timetable.
    #[doc(hidden)]
    pub icon: String,
    /// Where prisoners gather for it, unless that is their cell.
    pub(crate) room: Option<RoomUse>,
}

impl Activity {
    /// Its row of the built-in content.
    pub fn def(self) -> &'static ActivityDef {
        Content::default().activity(self)
    }

    /// The room in which prisoners gather for it, unless that is their cell.
    pub fn room(self) -> Option<RoomType> {
        self.def().room.map(RoomType::from)
    }
}

impl Content {
    pub(crate) fn activity(self, activity: Activity) -> &'static ActivityDef {
        &self.tables().activities[activity as usize]
    }
}
