//! An index of places by where they can be reached from.
//!
//! Most searches succeed nearby and never need it. One that keeps meeting places which are out of
//! reach has it built, and from then on nobody looks at a chunk that they cannot get to. It is
//! dropped at the next edit.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use turnkey_grid::{ChunkId, ChunkMask};
use turnkey_nav::{Class, Component, NavMap};

use super::{Amenity, Group, Places, Search};
use crate::content::RoomType;
use crate::site::Site;

/// For one kind of search, each chunk with such a place under each part of the map that reaches it.
pub(super) struct ReachIndex(Vec<(Component, ChunkId)>);

/// The amenity, the type of room if one is asked for, and who walks.
type Key = (Amenity, Option<RoomType>, Class);

/// Searches take `&self`, so the indexes are behind a lock. A copy starts without any.
#[derive(Default)]
pub(super) struct ReachIndexes(Mutex<BTreeMap<Key, Arc<ReachIndex>>>);

impl ReachIndex {
    /// The chunks for one part of the map, in order.
    pub(super) fn chunks_for(&self, part: Component) -> &[(Component, ChunkId)] {
        let from = &self.0[self.0.partition_point(|(other, _)| *other < part)..];
        &from[..from.partition_point(|(other, _)| *other == part)]
    }
}

impl Places {
    pub(super) fn known_reach(&self, search: &Search, class: Class) -> Option<Arc<ReachIndex>> {
        self.reach.lock().get(&(search.amenity, search.room, class)).cloned()
    }

    pub(super) fn index_reach(
        &self,
        (site, map): (&Site, &NavMap),
        search: &Search,
        class: Class,
    ) -> Arc<ReachIndex> {
        let mut entries = Vec::new();
        for chunk in self.listing(search.amenity).offered.iter() {
            let groups = self.groups(chunk, search.amenity);
            let suitable = groups.filter(|group| search.room.is_none_or(|room| room == group.room));
            let tiles = suitable.flat_map(|group| group.corners().tiles());
            let approaches = tiles.flat_map(|index| site.approaches(self.extent.pos(chunk, index)));
            let parts = approaches.filter_map(|at| map.component(at, class));
            entries.extend(parts.map(|part| (part, chunk)));
            self.chunks_searched.add(1);
        }
        entries.sort_unstable();
        entries.dedup();
        let index = Arc::new(ReachIndex(entries));
        self.reach.lock().insert((search.amenity, search.room, class), index.clone());
        index
    }
}

impl Group {
    /// The places with no other directly west or north of them. Every place is joined to one of
    /// these, so they say which parts of the map the group lies in.
    pub(super) fn corners(&self) -> ChunkMask {
        if self.is_scattered {
            return self.tiles;
        }
        let rows = &self.tiles.0;
        ChunkMask(std::array::from_fn(|y| {
            rows[y] & !(rows[y] << 1) & !(if y > 0 { rows[y - 1] } else { 0 })
        }))
    }
}

impl ReachIndexes {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<Key, Arc<ReachIndex>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for ReachIndexes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for ReachIndexes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("ReachIndexes")
    }
}
