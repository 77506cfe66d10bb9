//! Chooses a place by walking distance.
//!
//! Rings of chunks are listed in turn. A chunk is looked into, and a walk is measured, only when the
//! distance as the crow flies could still beat the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;
use turnkey_grid::{ChunkId, ChunkMask, Pos};
use turnkey_nav::{Component, Length, NavMap};

use super::{Amenity, Group, Places, Search};
use crate::content::Facility;
use crate::geometry::{distance_to_chunk, rings, straight_distance};
use crate::site::Site;

/// How far a search that is confined to a room looks.
const ROOM_RANGE: i32 = 24;
/// After this many chunks with nothing suitable within reach, it is cheaper to use an index.
const MAX_MISSES: usize = 8;

/// A search under way.
struct Searcher<'a> {
    places: &'a Places,
    site: &'a Site,
    map: &'a NavMap,
    search: Search,
    component: Option<Component>,
    /// The chunks that have been listed and not looked into: those with a place to spare, by their
    /// least distance, and the rest.
    unopened: BinaryHeap<Reverse<(i32, ChunkId)>>,
    full: SmallVec<[ChunkId; 32]>,
    /// The chunks that were found to have such a place within reach, held or not.
    tried: usize,
    /// The chunks that were found to have none.
    missed: usize,
    max_misses: usize,
    waiting: BinaryHeap<Reverse<Candidate>>,
    /// The best place so far, and the tiles that it takes to walk there.
    best: Option<(Pos, i32)>,
    /// The first tile of each room that has been measured to.
    measured: SmallVec<[Pos; 4]>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The distance as the crow flies, plus the penalty.
    straight_distance: i32,
    /// The tiles that count against it for being full, or in no sector of their own.
    penalty: i32,
    place: Pos,
    /// The group's first place. Everyone measures to it, so that they share the work.
    first_place: Pos,
    room: Pos,
}

impl Places {
    /// The nearest place that suits a search and passes a test.
    pub(crate) fn find(
        &self,
        (site, map): (&Site, &NavMap),
        search: Search,
        accept: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let listing = self.listing(search.amenity);
        if listing.offered.len() == 0 || search.vacant_only && listing.vacant.len() == 0 {
            return None;
        }
        let walker = match search.class {
            Some(class) => Some((class, map.component(search.from, class)?)),
            None => None,
        };
        // A search that stays in one room is short anyway.
        let indexed = walker.filter(|_| search.confined_to.is_none());
        let mut index = indexed.and_then(|(class, _)| self.known_reach(&search, class));
        loop {
            let within_reach =
                index.as_ref().zip(indexed).map(|(it, (_, part))| it.chunks_for(part));
            let mut searcher = Searcher {
                places: self,
                site,
                map,
                search,
                component: walker.map(|(_, part)| part),
                unopened: BinaryHeap::new(),
                full: SmallVec::new(),
                tried: 0,
                missed: 0,
                max_misses: if indexed.is_some() && index.is_none() {
                    MAX_MISSES
                } else {
                    usize::MAX
                },
                waiting: BinaryHeap::new(),
                best: None,
                measured: SmallVec::new(),
            };
            searcher.run(within_reach, &accept);
            self.chunks_searched.add((searcher.tried + searcher.missed) as u64);
            match indexed.filter(|_| searcher.needs_index()) {
                Some((class, _)) => index = Some(self.index_reach((site, map), &search, class)),
                None => return searcher.best.map(|(place, _)| place),
            }
        }
    }
}

impl Searcher<'_> {
    /// Looks ring by ring. Leaving out the chunks that are not within reach changes no answer.
    fn run(&mut self, within_reach: Option<&[(Component, ChunkId)]>, accept: impl Fn(Pos) -> bool) {
        let (places, search) = (self.places, self.search);
        let offered = &places.listing(search.amenity).offered;
        let is_wanted = |chunk: &ChunkId| {
            offered.contains(*chunk)
                && within_reach.is_none_or(|all| all.binary_search_by_key(chunk, |it| it.1).is_ok())
        };
        let mut chunks_left = within_reach.map_or(offered.len() as usize, <[_]>::len);
        let range = if search.confined_to.is_some() { ROOM_RANGE } else { i32::MAX };
        for (nearest, chunks) in
            rings(places.extent, search.from).take_while(|(nearest, _)| *nearest <= range)
        {
            self.weigh(nearest, &accept);
            if chunks_left == 0
                || self.is_settled(nearest)
                || self.gives_up(&accept)
                || self.needs_index()
            {
                break;
            }
            chunks.filter(is_wanted).for_each(|chunk| {
                chunks_left -= 1;
                self.list(chunk);
            });
        }
        self.weigh(i32::MAX, &accept);
    }

    /// Whether it has stopped, to start again with an index of what is within reach.
    fn needs_index(&self) -> bool {
        self.missed >= self.max_misses
    }

    fn list(&mut self, chunk: ChunkId) {
        let (places, search) = (self.places, &self.search);
        if search.vacant_only && !places.listing(search.amenity).vacant.contains(chunk) {
            self.full.push(chunk);
        } else {
            self.unopened
                .push(Reverse((distance_to_chunk(places.extent, search.from, chunk), chunk)));
        }
    }

    /// Whether enough of the listed chunks have such a place. It looks into no more than it must.
    fn gives_up(&mut self, accept: impl Fn(Pos) -> bool) -> bool {
        let max_chunks = self.search.max_chunks as usize;
        while self.tried < max_chunks
            && !self.needs_index()
            && self.tried + self.full.len() + self.unopened.len() >= max_chunks
            && let Some(chunk) = self.full.pop().or_else(|| Some(self.unopened.pop()?.0.1))
        {
            self.look_in(chunk, &accept);
        }
        self.tried >= max_chunks
    }

    /// Notes a chunk's candidates.
    fn look_in(&mut self, chunk: ChunkId, accept: impl Fn(Pos) -> bool) {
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
            let mut tiles = group.corners().tiles().map(|index| places.extent.pos(chunk, index));
            let Some(first_place) = tiles.find_map(|pos| self.foothold(pos)) else { continue };
            has_any = true;
            let suits = |pos| accept(pos) && (pos == first_place || self.foothold(pos).is_some());
            if let Some(place) = self.pick(chunk, open, suits) {
                let penalty = self.penalty(group, open, place);
                self.waiting.push(Reverse(Candidate {
                    straight_distance: straight_distance(search.from, first_place) + penalty,
                    penalty,
                    first_place,
                    place,
                    room: group.room_at,
                }));
            }
        }
        self.tried += usize::from(has_any);
        self.missed += usize::from(!has_any);
    }

    fn pick(&self, chunk: ChunkId, open: ChunkMask, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let skipped = self.search.spread.checked_rem(count(open))? as usize;
        let in_turn = open.tiles().skip(skipped).chain(open.tiles().take(skipped));
        in_turn.map(|index| self.places.extent.pos(chunk, index)).find(|pos| suits(*pos))
    }

    /// The tile from which they would use a place, if they can reach it.
    fn foothold(&self, place: Pos) -> Option<Pos> {
        let reaches = |at: &Pos| {
            self.search.class.is_none_or(|class| self.map.component(*at, class) == self.component)
        };
        let is_bed = || self.search.amenity == Facility::Bed.into();
        Some(place)
            .filter(reaches)
            .or_else(|| is_bed().then(|| self.site.approaches(place).into_iter().find(reaches))?)
    }

    /// The extra tiles that count against a room. Only rooms to gather or sleep in get a penalty,
    /// so the choice of a toilet is not affected.
    fn penalty(&self, group: &Group, open: ChunkMask, place: Pos) -> i32 {
        let Search { amenity, room, confined_to, vacant_only, crowd_aversion, own_sector, .. } =
            self.search;
        if crowd_aversion == 0 || confined_to.is_some() || !vacant_only {
            return 0;
        }
        let (all, taken) = (count(group.tiles) as i32, count(group.tiles & !open) as i32);
        let load = match amenity {
            Amenity::Floor(kind) => {
                crowd_aversion * taken * i32::from(kind.def().space.get()) / all
            }
            _ if room.is_some() => crowd_aversion * taken / all,
            _ if amenity == Facility::Bed.into() => 0,
            _ => return 0,
        };
        let is_elsewhere = own_sector.is_some_and(|own| self.site.tile(place).sector != own);
        load + crowd_aversion * i32::from(is_elsewhere)
    }

    /// Whether the search can stop: no place this far away could beat the best by a fifth, or
    /// enough walks have been measured.
    fn is_settled(&self, nearest: i32) -> bool {
        self.best.is_some_and(|(_, walk)| {
            walk <= nearest + nearest / 4 || self.measured.len() >= self.search.rooms_compared
        })
    }

    /// Measures the waiting candidates that are nearer than any yet to be found, the nearest first.
    fn weigh(&mut self, horizon: i32, accept: impl Fn(Pos) -> bool) {
        while let Some(candidate) = self.next_candidate(horizon, &accept) {
            if self.measured.contains(&candidate.room) {
                continue;
            }
            self.measured.push(candidate.room);
            if let Some(walk) = self.shorter_walk(&candidate) {
                self.best = Some((candidate.place, walk));
            }
        }
    }

    /// Takes the nearest candidate that is worth measuring, and opens any chunk that could hold it.
    fn next_candidate(&mut self, horizon: i32, accept: impl Fn(Pos) -> bool) -> Option<Candidate> {
        let matters = |searcher: &Self, straight_distance| {
            straight_distance <= horizon
                && !searcher.is_settled(straight_distance)
                && !searcher.needs_index()
        };
        while let Some(&Reverse((least, chunk))) = self.unopened.peek()
            && matters(self, least)
            && self.waiting.peek().is_none_or(|next| least <= next.0.straight_distance)
        {
            self.unopened.pop();
            self.look_in(chunk, &accept);
        }
        matters(self, self.waiting.peek()?.0.straight_distance)
            .then(|| Some(self.waiting.pop()?.0))?
    }

    /// The tiles to a candidate, if they are fewer than to the best.
    fn shorter_walk(&self, candidate: &Candidate) -> Option<i32> {
        let best = self.best.map(|(_, walk)| walk);
        let walk = match self.search.class.filter(|_| self.search.measures_walks) {
            Some(class) => {
                let limit = best.map_or(Length::MAX, |walk| Length::of_tiles(walk as u32));
                let nearest =
                    self.map.nearest_of(self.search.from, [candidate.first_place], class, limit);
                nearest?.1.whole_tiles() as i32 + candidate.penalty
            }
            None => candidate.straight_distance,
        };
        best.is_none_or(|best| walk < best).then_some(walk)
    }
}

fn count(tiles: ChunkMask) -> u32 {
    tiles.0.iter().map(|row| row.count_ones()).sum()
}
