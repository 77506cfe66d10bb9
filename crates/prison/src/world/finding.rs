//! Searches for places, as people make them.

use turnkey_grid::Pos;

use super::World;
use super::tasks::access;
use crate::people::Job;
use crate::places::{Amenity, Search};
use crate::{PersonId, RoomType};

/// With more people than this, each compares the walks to fewer rooms.
const VAST: usize = 1000;
const ROOMS_COMPARED_WHEN_VAST: usize = 2;

impl World {
    /// A search by this person, from where they stand.
    pub(crate) fn search(&self, id: PersonId, amenity: impl Into<Amenity>) -> Search {
        let class = access(self.state.people[id].role, Job::Idle).class();
        // Not drawn from the game's generator, so that an explanation can search without changing it.
        let whim = (id.0 ^ (self.now().0 as u32).rotate_left(16)).wrapping_mul(0x9e37_79b1) >> 8;
        let search = Search { whim, ..Search::new(amenity, self.position(id), class) };
        let is_vast = self.roster.everyone() > VAST;
        if is_vast { Search { rooms_compared: ROOMS_COMPARED_WHEN_VAST, ..search } } else { search }
    }

    pub(crate) fn find(&self, search: Search) -> Option<Pos> {
        self.find_where(search, |_| true)
    }

    pub(crate) fn find_where(&self, search: Search, accept: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.places.find(&self.map, search, accept)
    }

    /// Keeps a search to the room that it starts in, if that is a valid one of this type.
    pub(crate) fn confine(&self, search: Search, kind: RoomType) -> Search {
        let here = self.rooms.at(search.from).filter(|room| room.kind == kind && room.is_valid());
        here.map_or(search, |room| search.confined_to(room.at))
    }
}
