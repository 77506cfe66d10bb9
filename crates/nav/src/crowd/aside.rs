//! Stepping aside from new walls, and off floors that have gone.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::{Point, Pos};

use super::{Crowd, Status, walker_mut};
use crate::spot::Spot;
use crate::{Class, Length, NavMap, Tile};

/// How many tiles of a new obstacle are crossed, before any nearest floor will do.
const MAX_CROSSING: usize = 32;

/// Finds where those go who cannot stay.
#[derive(Default)]
pub(super) struct Refuges {
    /// What the edited tiles were before.
    before: BTreeMap<Pos, Tile>,
    /// The nearest tiles to stand on, kept since many walkers may share a tile.
    found: BTreeMap<(Pos, Class), Vec<Pos>>,
}

impl Crowd {
    /// Changes tiles of the map, and moves those aside who can no longer stand where they are.
    /// Returns their ids.
    ///
    /// They stay on the side that they came from, and cross no wall that was there before while
    /// any other way is left. Nothing else in the crowd changes until the next tick.
    pub fn edit_map(
        &mut self,
        map: &mut NavMap,
        changes: impl IntoIterator<Item = (Pos, Tile)>,
    ) -> Vec<u32> {
        let mut before = Vec::new();
        for (pos, tile) in changes {
            let old = map.tile(pos);
            map.set(pos, tile);
            if old != tile && !old.is_blocked() && !tile.is_plain() {
                before.push((pos, old));
            }
        }
        if before.is_empty() {
            return Vec::new();
        }
        let homeless = self.walkers().filter(|(_, walker)| !map.holds(walker.at(), walker.class));
        let moved: Vec<u32> = homeless.map(|(id, _)| id).collect();
        if !moved.is_empty() {
            let mut refuges =
                Refuges { before: before.into_iter().collect(), ..Refuges::default() };
            moved.iter().for_each(|id| self.step_aside(map, *id, &mut refuges));
        }
        moved
    }

    pub(super) fn step_aside(&mut self, map: &NavMap, id: u32, refuges: &mut Refuges) {
        let Some(walker) = self.walker(id) else { return };
        let (now, at, from, class) = (self.now(), walker.at(), walker.from.pos(), walker.class);
        let turns_back = walker.end > now && map.holds(from, class);
        let refuge = if turns_back { Some(from) } else { refuges.find(map, at, from, class) };
        self.cut_step_short(id);
        self.state.map_seen = None;
        let Some(walker) = walker_mut(&mut self.state.walkers, id) else { return };
        let spot = Spot::of(refuge.unwrap_or(at));
        (walker.at, walker.from, walker.ticks, walker.end) = (spot, spot, 0, now);
        if !matches!(walker.status, Status::Idle | Status::Stuck) {
            self.ask_for_route(id);
        }
    }
}

impl Refuges {
    /// The tile for someone on `at` who came from `from`, unless the map has none at all.
    pub(super) fn find(&mut self, map: &NavMap, at: Pos, from: Pos, class: Class) -> Option<Pos> {
        if map.holds(at, class) {
            return Some(at);
        }
        let nearest = self.found.entry((at, class)).or_insert_with(|| {
            across_the_edit(map, &self.before, at, class)
                .unwrap_or_else(|| anywhere(map, at, class))
        });
        // Someone who did not come from either side of a new wall is put on the enclosed side.
        let rank = |to: &Pos| {
            let stray = Length::unobstructed(from, *to);
            (stray, map.reaches_edge(*to, class), map.tile(*to).is_door(), *to)
        };
        nearest.iter().copied().min_by_key(rank)
    }
}

/// The nearest tiles to stand on that could be walked to before the edit.
fn across_the_edit(
    map: &NavMap,
    before: &BTreeMap<Pos, Tile>,
    at: Pos,
    class: Class,
) -> Option<Vec<Pos>> {
    let (mut seen, mut ring) = (BTreeSet::from([at]), vec![at]);
    for _ in 0..MAX_CROSSING {
        ring = ring.into_iter().flat_map(Pos::sides).filter(|pos| seen.insert(*pos)).collect();
        if ring.iter().any(|pos| map.holds(*pos, class)) {
            ring.retain(|pos| map.holds(*pos, class));
            return Some(ring);
        }
        ring.retain(|pos| before.get(pos).is_some_and(|old| old.admits(map.seen_by(class).1)));
    }
    None
}

/// The nearest tiles to stand on, whatever lies between. Going up is the last resort.
fn anywhere(map: &NavMap, at: Pos, class: Class) -> Vec<Pos> {
    let extent = map.extent();
    let cost = |to: Pos| (to.z > at.z, Length::unobstructed(at, to));
    let mut best = ((true, Length::MAX), Vec::new());
    for id in [extent.locate(at).0].into_iter().chain(extent.chunks()) {
        let chunk = map.terrain.chunk(id);
        let (rect, level) = (extent.chunk_rect(id), extent.origin(id).z);
        let (min, max) = (rect.min(), rect.max());
        if cost(Point::new(at.x.clamp(min.x, max.x), at.y.clamp(min.y, max.y)).on(level)) > best.0 {
            continue;
        }
        let walkable = (chunk.plain | chunk.doors).tiles().map(|index| extent.pos(id, index));
        for pos in walkable.filter(|pos| map.holds(*pos, class)) {
            if cost(pos) < best.0 {
                best = (cost(pos), Vec::new());
            }
            if cost(pos) == best.0 {
                best.1.push(pos);
            }
        }
    }
    best.1
}
