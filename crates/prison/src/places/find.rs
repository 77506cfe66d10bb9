//! Chooses a place by walking distance.

use turnkey_grid::{ChunkId, ChunkMask, Pos};
use turnkey_nav::{Class, Length, NavMap};

use super::{Amenity, Group, Places};
use crate::RoomType;
use crate::geometry::{crow, rings};

/// The walk is measured to this many groups of places at most: those nearest as the crow flies.
const MAX_MEASURED: usize = 6;

/// What someone is looking for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
    pub(crate) amenity: Amenity,
    pub(crate) from: Pos,
    /// `None` ignores walls and doors.
    pub(crate) class: Option<Class>,
    pub(crate) vacant_only: bool,
    pub(crate) room: Option<RoomType>,
    /// False to go by the crow's distance, which is quicker.
    pub(crate) measures_walks: bool,
    /// Spreads people over equally good places.
    pub(crate) whim: u32,
}

struct Candidate {
    crow: i32,
    /// The group's first place. Everyone measures to it, so that they share the work.
    landmark: Pos,
    place: Pos,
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
            measures_walks: true,
            whim: 0,
        }
    }

    pub(crate) fn held_or_not(self) -> Self {
        Self { vacant_only: false, ..self }
    }

    pub(crate) fn reachable_or_not(self) -> Self {
        Self { class: None, measures_walks: false, ..self }
    }

    pub(crate) fn by_crow(self) -> Self {
        Self { measures_walks: false, ..self }
    }

    pub(crate) fn within(self, room: RoomType) -> Self {
        Self { room: Some(room), ..self }
    }

    pub(crate) fn starting_at(self, from: Pos) -> Self {
        Self { from, ..self }
    }
}

impl Places {
    pub(crate) fn find(&self, map: &NavMap, search: Search) -> Option<Pos> {
        self.find_where(map, search, |_| true)
    }

    /// The nearest place that also passes a test.
    pub(crate) fn find_where(
        &self,
        map: &NavMap,
        search: Search,
        accept: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let bit = search.amenity.index();
        let (summary, counts) = if search.vacant_only {
            (&self.vacant, &self.vacant_in)
        } else {
            (&self.offered, &self.offered_in)
        };
        let component = search.class.map(|class| (class, map.component(search.from, class)));
        let is_reachable = |pos: Pos| {
            component.is_none_or(|(class, own)| own.is_some() && map.component(pos, class) == own)
        };

        let mut chunks_left = counts[bit];
        let mut waiting: Vec<Candidate> = Vec::new();
        let mut choice = Choice { best: None, measured: 0 };
        for (nearest, chunks) in rings(self.extent, search.from) {
            choice.weigh(map, search, &mut waiting, nearest);
            if chunks_left == 0 || choice.is_settled(nearest) {
                break;
            }
            chunks.filter(|chunk| summary[chunk.index()] >> bit & 1 == 1).for_each(|chunk| {
                chunks_left -= 1;
                let groups = self
                    .groups(chunk, search.amenity)
                    .filter(|group| search.room.is_none_or(|room| room == group.room));
                waiting.extend(groups.filter_map(|group| {
                    self.candidate(chunk, group, search, is_reachable, &accept)
                }));
            });
        }
        choice.weigh(map, search, &mut waiting, i32::MAX);
        choice.best.map(|(place, _)| place)
    }

    fn candidate(
        &self,
        chunk: ChunkId,
        group: &Group,
        search: Search,
        is_reachable: impl Fn(Pos) -> bool,
        accept: impl Fn(Pos) -> bool,
    ) -> Option<Candidate> {
        let claimed =
            if search.vacant_only { self.chunks[chunk.index()].claimed } else { ChunkMask::EMPTY };
        let open = group.tiles & !claimed;
        let count: u32 = open.0.iter().map(|row| row.count_ones()).sum();
        let skipped = search.whim.checked_rem(count)? as usize;
        let at = |index| self.extent.pos(chunk, index);
        let landmark = group.tiles.tiles().map(at).find(|pos| is_reachable(*pos))?;
        let in_turn = open.tiles().skip(skipped).chain(open.tiles().take(skipped));
        let place =
            in_turn.map(at).find(|pos| accept(*pos) && (*pos == landmark || is_reachable(*pos)))?;
        Some(Candidate { crow: crow(search.from, landmark), landmark, place })
    }
}

/// The best place so far, and the tiles that it takes to walk there.
struct Choice {
    best: Option<(Pos, i32)>,
    measured: usize,
}

impl Choice {
    /// Whether nothing as far as this can be better, or enough has been measured.
    fn is_settled(&self, nearest: i32) -> bool {
        self.best.is_some_and(|(_, walk)| walk <= nearest || self.measured >= MAX_MEASURED)
    }

    /// Measures the waiting candidates that are nearer than any yet to be found, the nearest first.
    fn weigh(&mut self, map: &NavMap, search: Search, waiting: &mut Vec<Candidate>, horizon: i32) {
        waiting
            .sort_unstable_by_key(|candidate| std::cmp::Reverse((candidate.crow, candidate.place)));
        while let Some(candidate) =
            waiting.pop_if(|next| next.crow <= horizon && !self.is_settled(next.crow))
        {
            let walk = match search.class.filter(|_| search.measures_walks) {
                Some(class) => map
                    .distance(search.from, candidate.landmark, class)
                    .unwrap_or(Length::MAX)
                    .whole_tiles() as i32,
                None => candidate.crow,
            };
            self.measured += 1;
            if self.best.is_none_or(|(_, best)| walk < best) {
                self.best = Some((candidate.place, walk));
            }
        }
    }
}
