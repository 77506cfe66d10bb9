//! The part of the prison that the escape takes in: the hero's cell, the way out, and the rooms
//! beside it. All of a large prison would make a long walk, and a map that nobody could read.

use std::collections::BTreeSet;

use turnkey_grid::Rect;

use super::Refused;
use super::regions::{CELLS, Key, OUTSIDE, Passage, Regions, Way};

/// The most rooms, and tiles, that are kept besides the way out.
const SIDE_ROOMS: usize = 9;
const SIDE_TILES: usize = 2500;
/// How much of the outside is shown round a door.
const VERGE: u16 = 7;

pub(super) struct Wing {
    /// No way leads to a region that was left out.
    pub(super) regions: Regions,
    pub(super) cell: usize,
    /// The regions that become rooms, nearest the cell first.
    pub(super) rooms: Vec<usize>,
    /// Those on the way out that takes the fewest keys.
    pub(super) way_out: Vec<usize>,
}

impl Wing {
    pub(super) fn of(mut regions: Regions, notes: &mut Vec<String>) -> Result<Self, Refused> {
        let cell = choose_cell(&regions)?;
        let leads_in = regions.all[cell].ways.iter().any(|way| way.to != OUTSIDE);
        regions.refit(cell, Passage::Unlatched, |way| way.to != OUTSIDE || !leads_in);
        let ways_out =
            key_sets().filter_map(|keys| Some((keys.len(), regions.path(cell, OUTSIDE, &keys)?)));
        let way_out = ways_out.min_by_key(|(keys, path)| (*keys, path.len())).unwrap_or_default().1;
        let mut wing = Self { regions, cell, rooms: Vec::new(), way_out };
        let kept = wing.choose_rooms();
        for (index, region) in wing.regions.all.iter_mut().enumerate() {
            region.ways.retain(|way| kept.contains(&index) && kept.contains(&way.to));
        }
        wing.rooms = wing.regions.reach(cell, &Key::ALL);
        if wing.rooms.len() > 2 && wing.regions.path(cell, OUTSIDE, &[]).is_some() {
            let locked = Passage::Door(Some(Key::Staff));
            wing.regions.refit(OUTSIDE, locked, |way| way.key().is_none());
            notes.push("Locked the doors to the outside, as the way out needed no key.".into());
        } else if wing.rooms.len() <= 2 {
            notes.push(
                "The cell opens straight to the outside, so the escape is only a few steps.".into(),
            );
        }
        wing.rooms.clone().into_iter().for_each(|index| wing.merge_doors(index));
        let outside = &mut wing.regions.all[OUTSIDE];
        outside.tiles.retain(|at| {
            outside.ways.iter().any(|way| Rect::at(way.at).grown(VERGE).contains(*at))
        });
        Ok(wing)
    }

    /// The way out, and then the rooms nearest to it. Other cells and bare dead ends are taken only in
    /// a prison that has little else.
    fn choose_rooms(&self) -> BTreeSet<usize> {
        let all = &self.regions.all;
        let mut rooms = self.way_out.clone();
        let (most, mut tiles) = (rooms.len() + SIDE_ROOMS, 0);
        let mut steps = vec![0; rooms.len()];
        while rooms.len() < most {
            let inside = rooms.iter().zip(&steps).filter(|(index, _)| **index != OUTSIDE);
            let beside = inside.flat_map(|(index, steps)| {
                all[*index].ways.iter().map(move |way| (way.to, steps + 1))
            });
            let fits = |(to, _): &(usize, usize)| {
                let is_dull =
                    all[*to].is(&CELLS) || all[*to].kind.is_none() && all[*to].ways.len() < 2;
                !rooms.contains(to)
                    && tiles + all[*to].tiles.len() <= SIDE_TILES
                    && (!is_dull || rooms.len() < 5)
            };
            let rank = |&(to, steps): &(usize, usize)| {
                let is_repeat = rooms.iter().any(|index| all[*index].kind == all[to].kind);
                (all[to].is(&CELLS), steps + 2 * usize::from(is_repeat))
            };
            let Some((next, far)) = beside.filter(fits).min_by_key(rank) else { break };
            tiles += all[next].tiles.len();
            rooms.push(next);
            steps.push(far);
        }
        rooms.into_iter().collect()
    }

    /// Keeps one leaf of each wide door, and one of any stairs that stand side by side.
    fn merge_doors(&mut self, index: usize) {
        let ways = self.regions.all[index].ways.clone();
        let is_twin = |way: &Way, other: &Way| {
            (way.to, way.passage, way.dir) == (other.to, other.passage, other.dir)
                && way.at.manhattan_distance(other.at) == 1
                && other.at < way.at
        };
        for way in ways.iter().filter(|way| ways.iter().any(|other| is_twin(way, other))) {
            self.regions.all[index].ways.retain(|one| (one.to, one.at) != (way.to, way.at));
            self.regions.all[way.to].ways.retain(|back| (back.to, back.at) != (index, way.back));
        }
    }
}

/// Every choice of keys.
fn key_sets() -> impl Iterator<Item = Vec<Key>> {
    let set = |bits: u32| Key::ALL.into_iter().filter(|key| bits >> *key as u32 & 1 == 1).collect();
    (0..1 << Key::ALL.len()).map(set)
}

/// Among the cells that can be escaped from, chooses one that needs the most keys, and of those the
/// farthest from the outside.
fn choose_cell(regions: &Regions) -> Result<usize, Refused> {
    let easier: Vec<BTreeSet<_>> =
        key_sets().map(|keys| regions.reach(OUTSIDE, &keys).into_iter().collect()).collect();
    let hardness = |index: &usize| easier.iter().filter(|rooms| !rooms.contains(index)).count();
    let mut refusal = Refused::NoCell;
    for kinds in CELLS.chunks(2) {
        let is_cell = |index: &usize| *index != OUTSIDE && regions.all[*index].is(kinds);
        let cells = regions.reach(OUTSIDE, &Key::ALL).into_iter().filter(is_cell);
        if let Some(cell) = cells.max_by_key(hardness) {
            return Ok(cell);
        } else if (0..regions.all.len()).any(|index| is_cell(&index)) {
            return Err(Refused::NoWayOut);
        } else if regions.all[OUTSIDE].is(kinds) {
            refusal = Refused::NotShutIn;
        }
    }
    Err(refusal)
}
