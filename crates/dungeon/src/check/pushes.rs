//! The fewest pushes that could put blocks on plates, if nothing that moves were in the way.
//!
//! These never overestimate, so they can guide a search for a shortest route, and prove that a block
//! in a corner has lost the game.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use smallvec::SmallVec;
use turnkey_grid::{Dir, Point};

use super::workers::Workers;
use crate::rules::{Ground, Mark, Progress};
use crate::{Dungeon, Fixture, Room, RoomId, Spot, SwitchId, TileType};

/// The cost of what cannot be done. Sums of a few of these still fit, and stay at least this.
pub(super) const NEVER: u32 = 1 << 16;
/// In a room of more tiles, or with more blocks, nothing is ruled out.
const MAX_TILES: u64 = 1600;
const MAX_BLOCKS: usize = 24;
/// Only so many of the switches in one room are counted.
const MAX_SWITCHES: usize = 8;

/// What may hold the plates down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weights {
    Blocks,
    /// The hero may stand on any one.
    BlocksAndHero,
    /// The hero stands on this tile, to go through its door.
    ForDoor(Spot),
}

/// Switches that must be held on at the same time, as the plates of each, by room.
#[derive(Default)]
pub(super) struct Demand {
    rooms: BTreeMap<RoomId, Vec<Vec<Point>>>,
    /// Whether the hero may stand on one of the plates.
    hero_helps: bool,
}

impl Demand {
    /// The plates that must be covered for all of these switches to be on.
    pub(super) fn new(
        workers: &Workers,
        switches: impl Iterator<Item = SwitchId>,
        weights: Weights,
    ) -> Self {
        let mut demand =
            Self { rooms: BTreeMap::new(), hero_helps: weights == Weights::BlocksAndHero };
        for (room, plates) in switches.filter_map(|switch| workers.plates(switch)) {
            let is_underfoot =
                plates.iter().any(|at| weights == Weights::ForDoor(Spot::new(room, *at)));
            let wanted = demand.rooms.entry(room).or_default();
            if !is_underfoot && wanted.len() < MAX_SWITCHES && !wanted.contains(&plates) {
                wanted.push(plates);
            }
        }
        demand.keep_rooms(|_| true);
        demand
    }

    pub(super) fn keep_rooms(&mut self, wanted: impl Fn(RoomId) -> bool) {
        self.rooms.retain(|room, plates| wanted(*room) && !plates.is_empty());
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.rooms.keys().copied()
    }

    /// The plates of a room that are the only ones to work their switch.
    pub(super) fn single_plates(&self, room: RoomId) -> Vec<Point> {
        let lists = self.rooms.get(&room).into_iter().flatten();
        lists.filter(|plates| plates.len() == 1).map(|plates| plates[0]).collect()
    }
}

pub(super) struct Pushes<'a> {
    dungeon: &'a Dungeon,
    /// The pushes from a tile to each tile of its room.
    tables: RefCell<BTreeMap<Spot, Rc<[u16]>>>,
}

impl<'a> Pushes<'a> {
    pub(super) fn new(dungeon: &'a Dungeon) -> Self {
        Self { dungeon, tables: RefCell::default() }
    }

    /// The pushes that meet a demand, or at least [`NEVER`].
    pub(super) fn cost(&self, progress: &Progress, demand: &Demand) -> u32 {
        let (mut total, mut saving) = (0_u32, 0);
        for (room, wanted) in &demand.rooms {
            let [all, all_but_one] =
                self.cost_in(Ground::new(self.dungeon, progress, *room), wanted);
            total = total.saturating_add(all);
            saving = saving.max(all - all_but_one);
        }
        total - if demand.hero_helps { saving } else { 0 }
    }

    /// Whether some block might be pushed onto a tile.
    pub(super) fn can_reach(&self, ground: Ground<'_>, to: Point) -> bool {
        !ground.room.blocks.is_empty() && self.cost_in(ground, &[vec![to]])[0] < NEVER
    }

    /// The pushes that cover a plate of each list, and of all lists but one.
    fn cost_in(&self, ground: Ground<'_>, wanted: &[Vec<Point>]) -> [u32; 2] {
        let room = ground.room;
        if room.rect().area() > MAX_TILES || room.blocks.len() > MAX_BLOCKS {
            return [0; 2];
        }
        // The search for a route forgets where a solved room's blocks are, and keeps its switches.
        let is_held = |at: &Point| {
            let switch = room.fixtures.get(at).and_then(Fixture::switch);
            switch.is_some_and(|switch| ground.progress.has(Mark::Held(switch, ground.id)))
        };
        if ground.progress.block_marks(ground.id).is_empty()
            && wanted.iter().all(|plates| plates.iter().any(is_held))
        {
            return [0; 2];
        }
        let now = self.assign(ground, ground.all_blocks().map(|block| block.0), wanted);
        if !room.resets {
            return now;
        }
        let afresh = self.assign(ground, room.blocks.keys().copied(), wanted);
        [now[0].min(afresh[0]), now[1].min(afresh[1])]
    }

    /// The cheapest way to give each list a block of its own, worked out for every subset of the lists.
    fn assign(
        &self,
        ground: Ground<'_>,
        blocks: impl Iterator<Item = Point>,
        wanted: &[Vec<Point>],
    ) -> [u32; 2] {
        let all = (1_usize << wanted.len()) - 1;
        let mut best: SmallVec<[u32; 32]> = (0..=all).map(|set| NEVER * set.count_ones()).collect();
        for block in blocks {
            let table = self.table(ground.spot(block));
            let pushes = |at: &Point| {
                ground.room.index(*at).map(|index| table[index]).filter(|n| *n < u16::MAX)
            };
            let nearest = |plates: &Vec<Point>| {
                plates.iter().filter_map(pushes).min().map_or(NEVER, u32::from)
            };
            let costs: SmallVec<[u32; MAX_SWITCHES]> = wanted.iter().map(nearest).collect();
            for set in (1..=all).rev() {
                for (list, cost) in
                    costs.iter().enumerate().filter(|(list, _)| set >> list & 1 == 1)
                {
                    best[set] = best[set].min(best[set ^ 1 << list] + cost);
                }
            }
        }
        let all_but_one = (0..wanted.len()).map(|list| best[all ^ 1 << list]).min();
        [best[all], all_but_one.unwrap_or(0)]
    }

    fn table(&self, from: Spot) -> Rc<[u16]> {
        let mut tables = self.tables.borrow_mut();
        tables.entry(from).or_insert_with(|| spread(self.dungeon.room(from.room), from.at)).clone()
    }
}

/// On ice a block may stop anywhere, as another might be in its way, and a pit may have been filled.
fn spread(room: &Room, from: Point) -> Rc<[u16]> {
    let mut table = vec![u16::MAX; room.rect().area() as usize];
    let open = |at, dir| room.beyond(at, dir).filter(|to| !room.is_always_blocked(*to));
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((at, pushes)) = queue.pop_front() {
        let known = room.index(at).map(|index| &mut table[index]);
        let Some(known) = known.filter(|known| **known == u16::MAX) else { continue };
        *known = pushes;
        for dir in Dir::ALL.into_iter().filter(|dir| open(at, dir.opposite()).is_some()) {
            let slide = |on: &Point| open(*on, dir).filter(|_| room.is(*on, TileType::Ice));
            queue.extend(std::iter::successors(open(at, dir), slide).map(|to| (to, pushes + 1)));
        }
    }
    table.into()
}
