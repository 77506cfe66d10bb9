//! Chooses a place by walking distance.
//!
//! Rings of chunks are looked at in turn, and a walk is measured only to a place whose distance as
//! the crow flies could still beat the best.

use std::cmp::Reverse;

use smallvec::SmallVec;
use turnkey_grid::{ChunkId, ChunkMask, Pos};
use turnkey_nav::{Component, Length, NavMap};

use super::{Group, Places, Search};
use crate::geometry::{crow, rings};

/// How far a search that is confined to a room looks.
const ROOM_RANGE: i32 = 24;

/// A search under way.
struct Hunt<'a> {
    places: &'a Places,
    map: &'a NavMap,
    search: Search,
    component: Option<Component>,
    waiting: Vec<Candidate>,
    /// The best place so far, and the tiles that it takes to walk there.
    best: Option<(Pos, i32)>,
    /// The first tile of each room that has been measured to.
    measured: SmallVec<[Pos; 4]>,
}

struct Candidate {
    crow: i32,
    /// The group's first place. Everyone measures to it, so that they share the work.
    landmark: Pos,
    place: Pos,
    room: Pos,
}

impl Places {
    /// The nearest place that suits a search and passes a test.
    pub(crate) fn find(
        &self,
        map: &NavMap,
        search: Search,
        accept: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let bit = search.amenity.index();
        if search.vacant_only && self.vacant_in[bit] == 0 {
            return None;
        }
        let component = search.class.and_then(|class| map.component(search.from, class));
        let mut hunt = Hunt {
            places: self,
            map,
            search,
            component,
            waiting: Vec::new(),
            best: None,
            measured: SmallVec::new(),
        };
        let (mut chunks_left, mut tried) = (self.offered_in[bit], 0);
        let range = if search.confined_to.is_some() { ROOM_RANGE } else { i32::MAX };
        for (nearest, chunks) in
            rings(self.extent, search.from).take_while(|(nearest, _)| *nearest <= range)
        {
            hunt.weigh(nearest);
            if chunks_left == 0 || tried >= search.patience || hunt.is_settled(nearest) {
                break;
            }
            chunks.filter(|chunk| self.offered[chunk.index()] >> bit & 1 == 1).for_each(|chunk| {
                chunks_left -= 1;
                tried += u32::from(hunt.look_in(chunk, &accept));
            });
        }
        hunt.weigh(i32::MAX);
        hunt.best.map(|(place, _)| place)
    }
}

impl Hunt<'_> {
    /// Notes a chunk's candidates, and says whether it has any such place within reach, held or not.
    fn look_in(&mut self, chunk: ChunkId, accept: impl Fn(Pos) -> bool) -> bool {
        let Self { places, search, .. } = *self;
        let in_room = |group: &&Group| {
            search.room.is_none_or(|room| room == group.room)
                && search.confined_to.is_none_or(|first| first == group.room_at)
        };
        let claimed = if search.vacant_only {
            places.chunks[chunk.index()].claimed
        } else {
            ChunkMask::EMPTY
        };
        let mut has_any = false;
        for group in places.groups(chunk, search.amenity).filter(in_room) {
            let open = group.tiles & !claimed;
            if has_any && open.is_empty() {
                continue;
            }
            let mut tiles = group.tiles.tiles().map(|index| places.extent.pos(chunk, index));
            let Some(landmark) = tiles.find(|pos| self.reaches(*pos)) else { continue };
            has_any = true;
            let suits = |pos| accept(pos) && (pos == landmark || self.reaches(pos));
            if let Some(place) = self.pick(chunk, open, suits) {
                self.waiting.push(Candidate {
                    crow: crow(search.from, landmark),
                    landmark,
                    place,
                    room: group.room_at,
                });
            }
        }
        has_any
    }

    fn pick(&self, chunk: ChunkId, open: ChunkMask, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let count: u32 = open.0.iter().map(|row| row.count_ones()).sum();
        let skipped = self.search.whim.checked_rem(count)? as usize;
        let in_turn = open.tiles().skip(skipped).chain(open.tiles().take(skipped));
        in_turn.map(|index| self.places.extent.pos(chunk, index)).find(|pos| suits(*pos))
    }

    fn reaches(&self, pos: Pos) -> bool {
        self.search.class.is_none_or(|class| {
            self.component.is_some() && self.map.component(pos, class) == self.component
        })
    }

    /// Whether nothing as far as this can be better by a fifth, or enough has been measured.
    fn is_settled(&self, nearest: i32) -> bool {
        self.best.is_some_and(|(_, walk)| {
            walk <= nearest + nearest / 4 || self.measured.len() >= self.search.rooms_compared
        })
    }

    /// Measures the waiting candidates that are nearer than any yet to be found, the nearest first.
    fn weigh(&mut self, horizon: i32) {
        self.waiting.sort_unstable_by_key(|candidate| Reverse((candidate.crow, candidate.place)));
        while self
            .waiting
            .last()
            .is_some_and(|next| next.crow <= horizon && !self.is_settled(next.crow))
            && let Some(candidate) = self.waiting.pop()
        {
            if self.measured.contains(&candidate.room) {
                continue;
            }
            self.measured.push(candidate.room);
            if let Some(walk) = self.shorter_walk(&candidate) {
                self.best = Some((candidate.place, walk));
            }
        }
    }

    /// The tiles to a candidate, if they are fewer than to the best.
    fn shorter_walk(&self, candidate: &Candidate) -> Option<i32> {
        let best = self.best.map(|(_, walk)| walk);
        let walk = match self.search.class.filter(|_| self.search.measures_walks) {
            Some(class) => {
                let limit = best.map_or(Length::MAX, |walk| Length::of_tiles(walk as u32));
                let nearest =
                    self.map.nearest_of(self.search.from, [candidate.landmark], class, limit);
                nearest?.1.whole_tiles() as i32
            }
            None => candidate.crow,
        };
        best.is_none_or(|best| walk < best).then_some(walk)
    }
}
