//! The kinds of place.

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use crate::content::{Facility, MAX_ROWS, ObjectKind, RoomType, RoomUse};

/// A kind of place. It names the standard kind of object or room, which stands for all that offer
/// the same, so that one search finds the nearest of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Amenity {
    /// Where an object is used from.
    Object(ObjectKind),
    /// Somewhere to pass the time in a room.
    Floor(RoomType),
    /// Where a guard watches a room from.
    Post,
}

/// A tile that one person at a time can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) at: Pos,
    pub(crate) amenity: Amenity,
}

impl Amenity {
    pub(super) const COUNT: usize = 1 + 2 * MAX_ROWS;

    /// A number below [`Self::COUNT`]. The first rows of both tables get the lowest.
    #[inline]
    pub(super) fn index(self) -> usize {
        match self {
            Self::Post => 0,
            Self::Object(kind) => 1 + 2 * kind.index(),
            Self::Floor(room) => 2 + 2 * room.index(),
        }
    }
}

impl From<ObjectKind> for Amenity {
    #[inline]
    fn from(kind: ObjectKind) -> Self {
        Self::Object(kind.standard())
    }
}

impl From<Facility> for Amenity {
    #[inline]
    fn from(facility: Facility) -> Self {
        Self::Object(facility.into())
    }
}

impl From<RoomType> for Amenity {
    #[inline]
    fn from(room: RoomType) -> Self {
        Self::Floor(room.standard())
    }
}

impl From<RoomUse> for Amenity {
    #[inline]
    fn from(purpose: RoomUse) -> Self {
        Self::Floor(purpose.into())
    }
}
