//! Room types, and what each offers and needs.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::handle::handle;
use super::{
    Activity, Bonuses, Colour, Content, DoorKind, Facility, Need, ObjectGroup, ObjectKind,
};
use crate::named::named_enum;

handle!(
    /// What a room is for.
    RoomType, RoomDef, "room type", rooms, room_named
);

named_enum! {
    /// What a room is to the systems. Types with the same use stand in for each other.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub(crate) enum RoomUse {
        Home = "home",
        Holding = "holding",
        Solitary = "solitary",
        Dining = "dining",
        Cooking = "cooking",
        Washing = "washing",
        Treatment = "treatment",
        Visits = "visits",
        Leisure = "leisure",
        Work = "work",
        StaffRest = "staff_rest",
        Storage = "storage",
        Exercise = "exercise",
        Arrivals = "arrivals",
    }
}

/// The facts about a [`RoomType`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoomDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what it is for.
    pub purpose: String,
    /// Its tint.
    pub colour: Colour,
    /// Whether it must be enclosed, have a way in and keep its space to itself.
    pub indoor: bool,
    /// The fewest tiles.
    pub minimum: u32,
    /// The objects that must stand in it.
    #[serde(skip)]
    pub requires: Vec<ObjectKind>,
    /// The same, as they are written. They are looked up once every object has been read.
    #[serde(default, rename = "requires")]
    pub(super) required_names: Vec<String>,
    /// Its page in the palette.
    #[serde(default)]
    pub group: ObjectGroup,
    /// The door that suits it best.
    #[serde(default = "jail_door")]
    pub door: DoorKind,
    /// Whether its label takes "are" and "have", as "showers" does.
    #[serde(default)]
    pub(crate) plural: bool,
    pub(crate) used_for: Option<RoomUse>,
    /// The facilities whose places are counted as the room's capacity. If there are none, its area
    /// decides.
    pub(crate) capacity: Option<Facility>,
    /// The tiles that each prisoner needs not to feel crowded.
    #[serde(default = "usual_space")]
    pub(crate) space: NonZeroU8,
    /// The needs that fall while time is spent in it.
    #[serde(skip)]
    pub(crate) meets: Vec<Need>,
    /// The same, as they are written.
    #[serde(default, rename = "meets")]
    pub(super) met_names: Vec<String>,
    /// What it changes for the whole prison while one is valid.
    #[serde(default)]
    pub(crate) bonus: Bonuses,
}

impl RoomType {
    /// Whether it is that type, or stands in for it as a gym does for a yard.
    pub fn serves_as(self, other: Self) -> bool {
        self.standard() == other.standard()
    }

    pub(crate) fn is_for(self, purpose: RoomUse) -> bool {
        self.def().used_for == Some(purpose)
    }

    /// Whether prisoners spend the night in it.
    pub(crate) fn is_for_sleeping(self) -> bool {
        self.is_for(RoomUse::Home) || self.is_for(RoomUse::Holding)
    }

    /// Whether the timetable gathers prisoners in it.
    pub(crate) fn is_for_gathering(self) -> bool {
        let room_of = |activity: &Activity| self.content.activity(*activity).room;
        Activity::ALL.iter().filter_map(room_of).any(|purpose| self.is_for(purpose))
    }

    /// The type that stands for all with the same use as this one, or else itself.
    #[inline]
    pub(crate) fn standard(self) -> Self {
        self.def().used_for.map_or(self, |purpose| self.content.room_for(purpose))
    }
}

impl Content {
    /// The first type with a use. It has the same row in every content.
    #[inline]
    pub(crate) fn room_for(self, purpose: RoomUse) -> RoomType {
        self.tables().room_uses[purpose as usize]
    }
}

impl From<RoomUse> for RoomType {
    #[inline]
    fn from(purpose: RoomUse) -> Self {
        Content::default().room_for(purpose)
    }
}

fn jail_door() -> DoorKind {
    DoorKind::Jail
}

fn usual_space() -> NonZeroU8 {
    const { NonZeroU8::new(3).unwrap() }
}
