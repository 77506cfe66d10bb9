//! The terms of a search for a place.

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::Amenity;
use crate::content::RoomType;
use crate::site::Sector;

/// A search gives up after this many chunks. That covers an ordinary prison, and in a vast one
/// people wait rather than cross it.
const MAX_CHUNKS: u32 = 24;
const ROOMS_COMPARED: usize = 12;

/// What someone is looking for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
    pub(crate) amenity: Amenity,
    pub(crate) from: Pos,
    /// `None` ignores walls and doors.
    pub(crate) class: Option<Class>,
    pub(crate) vacant_only: bool,
    /// Only rooms with the same use as this type will do.
    pub(crate) room: Option<RoomType>,
    /// The first tile of the one room to look in.
    pub(crate) confined_to: Option<Pos>,
    /// False to go by the straight distance, which is quicker.
    pub(crate) measures_walks: bool,
    /// The walk is measured to this many rooms at most.
    pub(crate) rooms_compared: usize,
    /// The search gives up after this many chunks that have such a place within reach, but none
    /// that suits.
    pub(crate) max_chunks: u32,
    /// Spreads people over equally good places.
    pub(crate) spread: u32,
    /// The tiles that they would walk further for an empty room than for a full one.
    pub(crate) crowd_aversion: i32,
    /// The sector whose rooms they prefer, by as many tiles.
    pub(crate) own_sector: Option<Sector>,
}

impl Search {
    /// For a vacant place that can be reached.
    pub(crate) fn new(amenity: impl Into<Amenity>, from: Pos, class: Class) -> Self {
        let amenity = amenity.into();
        Self {
            amenity,
            from,
            class: Some(class),
            vacant_only: true,
            room: None,
            confined_to: None,
            measures_walks: true,
            rooms_compared: ROOMS_COMPARED,
            max_chunks: MAX_CHUNKS,
            spread: 0,
            crowd_aversion: 0,
            own_sector: None,
        }
    }

    pub(crate) fn held_or_not(self) -> Self {
        Self { vacant_only: false, ..self }
    }

    pub(crate) fn reachable_or_not(self) -> Self {
        Self { class: None, measures_walks: false, ..self }
    }

    pub(crate) fn by_straight_line(self) -> Self {
        Self { measures_walks: false, ..self }
    }

    pub(crate) fn however_far(self) -> Self {
        Self { max_chunks: u32::MAX, ..self }
    }

    pub(crate) fn confined_to(self, room: Pos) -> Self {
        Self { confined_to: Some(room), measures_walks: false, ..self }
    }

    pub(crate) fn passing(self, class: Class) -> Self {
        Self { class: Some(class), ..self }
    }

    pub(crate) fn within(self, room: impl Into<RoomType>) -> Self {
        Self { room: Some(room.into().standard()), ..self }
    }

    /// Whether a tile is painted as the room that it asks for, if it asks for one.
    pub(crate) fn admits_paint(&self, paint: Option<RoomType>) -> bool {
        self.room.is_none_or(|room| paint.map(RoomType::standard) == Some(room))
    }

    pub(crate) fn starting_at(self, from: Pos) -> Self {
        Self { from, ..self }
    }
}
