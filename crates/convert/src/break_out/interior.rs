//! What stands where in one room.
//!
//! In a prison people walk over beds and benches, but in a dungeon a prop blocks its tile. So a
//! shortest-path tree is built over the room's tiles, and a piece of furniture is removed only if a
//! necessary path crosses it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use turnkey_grid::{Dir, Point, Rect};
use turnkey_prison::{Object, Site};

use super::regions::{Passage, Region};
use crate::grid::{Grid, bounds, distance};

/// The cost of a step onto furniture. It is higher than that of any detour.
const FURNITURE_COST: u64 = 1 << 24;
/// The most guards in a room, and the floor that each one needs.
const MAX_GUARDS: usize = 12;
const TILES_PER_GUARD: usize = 6;

#[derive(Clone, Copy, Default)]
struct Cell {
    is_floor: bool,
    /// The edge that stairs stand on.
    closed: Option<Dir>,
    /// The cost of the cheapest walk to here, and the tile before.
    walk: Option<(u64, Option<Point>)>,
    /// Whether it must stay clear.
    must_stay_clear: bool,
}

/// Positions are the prison's, until [`Self::local`] makes them the room's.
pub(super) struct Interior {
    cells: Grid<Cell>,
    tiles: Vec<Point>,
    /// For each of the region's ways, its tile and the move that takes it.
    pub(super) exits: Vec<(Point, Dir)>,
    /// The piece on each tile.
    pub(super) furniture: BTreeMap<Point, Object>,
    pub(super) chests: BTreeMap<Point, &'static str>,
    pub(super) guards: BTreeSet<Point>,
}

impl Interior {
    pub(super) fn of(site: &Site, region: &Region) -> Self {
        let mut tiles = region.tiles.clone();
        tiles.sort();
        let (map, around) = (site.extent().rect(), bounds(tiles.iter().copied()));
        let rect = around.and_then(|rect| rect.grown(1).intersection(map)).unwrap_or(map);
        let mut cells = Grid::new(rect);
        tiles.iter().for_each(|at| cells.set(*at, Cell { is_floor: true, ..Cell::default() }));
        let piece = |at: &Point| Some((*at, site.object_at(at.on(region.level))?));
        let furniture = tiles.iter().filter_map(piece).collect();
        let (exits, chests, guards) = Default::default();
        let mut room = Self { cells, tiles, exits, furniture, chests, guards };
        room.place_exits(region);
        room
    }

    pub(super) fn rect(&self) -> Rect {
        self.cells.rect()
    }

    pub(super) fn local(&self, at: Point) -> Point {
        at - self.rect().min()
    }

    pub(super) fn is_floor(&self, at: Point) -> bool {
        self.cells.get(at).is_floor
    }

    /// Puts an item in a new chest, against a far wall if it can. Says whether there was room.
    pub(super) fn place_chest(&mut self, item: &'static str) -> bool {
        let walks = self.tiles.iter().filter(|at| !self.cells.get(**at).must_stay_clear);
        let walks = walks.filter_map(|at| Some((*at, self.cells.get(*at).walk?)));
        let rank = |(at, (cost, _)): &(Point, (u64, Option<Point>))| {
            let is_open = |dir| self.is_floor(at.step(dir));
            (cost / FURNITURE_COST, is_open(Dir::North), is_open(Dir::West), Reverse(*cost))
        };
        let mut spots: Vec<_> = walks.collect();
        spots.sort_by_key(rank);
        let is_free = |at: &Point| self.walk(*at).all(|step| !self.chests.contains_key(&step));
        let Some((at, (_, before))) = spots.into_iter().find(|spot| is_free(&spot.0)) else {
            return false;
        };
        before.into_iter().for_each(|before| self.keep_walk_clear(before));
        self.clear(at);
        self.chests.insert(at, item);
        true
    }

    /// Posts a guard near a tile, and not right by a door. Says whether there was room.
    pub(super) fn place_guard(&mut self, near: Point) -> bool {
        if self.guards.len() >= MAX_GUARDS.min(self.tiles.len() / TILES_PER_GUARD) {
            return false;
        }
        let mut spots: Vec<_> = self.free_tiles().filter(|at| !self.guards.contains(at)).collect();
        spots.sort_by_key(|at| distance(*at, near));
        let is_fair = |at: &Point| self.exits.iter().all(|exit| distance(exit.0, *at) > 1);
        spots.into_iter().find(is_fair).is_some_and(|at| self.guards.insert(at))
    }

    /// The tile farthest from the door that the hero can walk out from.
    pub(super) fn start_tile(&self) -> Point {
        let mut spots: Vec<_> = self.tiles.clone();
        spots.sort_by_key(|at| Reverse(self.cells.get(*at).walk));
        let is_clear = |at: &Point| self.walk(*at).all(|step| !self.is_taken(step));
        spots.into_iter().find(is_clear).unwrap_or(self.rect().min())
    }

    fn free_tiles(&self) -> impl Iterator<Item = Point> {
        let is_reached = |at| self.cells.get(at).walk.is_some_and(|walk| walk.0 < FURNITURE_COST);
        self.tiles.iter().copied().filter(move |at| is_reached(*at) && !self.is_taken(*at))
    }

    fn is_taken(&self, at: Point) -> bool {
        self.furniture.contains_key(&at) || self.chests.contains_key(&at)
    }

    fn place_exits(&mut self, region: &Region) {
        self.exits = region.ways.iter().map(|way| (way.at, way.dir)).collect();
        let is_door = |index: &usize| matches!(region.ways[*index].passage, Passage::Door(_));
        let (doors, stairs): (Vec<_>, Vec<_>) = (0..self.exits.len()).partition(is_door);
        let mut taken: BTreeSet<_> = doors.iter().map(|index| self.exits[*index].0).collect();
        for index in stairs {
            let (at, dir) =
                self.place_stairs(self.exits[index].0, &taken).unwrap_or(self.exits[index]);
            self.cells.set(at, Cell { closed: Some(dir), ..self.cells.get(at) });
            self.exits[index] = (at, dir);
            taken.insert(at);
        }
        let approach = |&(at, dir): &(Point, Dir)| match self.is_floor(at) {
            true => at,
            false => at.step(dir.opposite()),
        };
        let needed: Vec<_> = self.exits.iter().map(approach).collect();
        // The outside may be in several pieces.
        for root in needed.iter().copied().chain(self.tiles.first().copied()).collect::<Vec<_>>() {
            self.find_walks(root);
        }
        needed.into_iter().for_each(|at| self.keep_walk_clear(at));
    }

    /// Chooses a tile and an edge where stairs cut off no part of the room: their own tile if it is
    /// free, or else the nearest tile, or else a niche in the wall.
    fn place_stairs(&self, preferred: Point, taken: &BTreeSet<Point>) -> Option<(Point, Dir)> {
        const EDGES: [Dir; 4] = [Dir::North, Dir::West, Dir::South, Dir::East];
        let is_wall = |at: Point| !self.is_floor(at) && !taken.contains(&at);
        let has_detour = |at: Point, dir: Dir| {
            [dir.clockwise(), dir.clockwise().opposite()].into_iter().any(|side| {
                let aside = at.step(side);
                let is_round = self.can_step(aside, dir) && self.can_step(at.step(dir), side);
                is_round && self.can_step(at, side)
            })
        };
        let on = |&at: &Point| {
            let fits = |dir: &Dir| is_wall(at.step(*dir)) || has_detour(at, *dir);
            EDGES.into_iter().find(fits).filter(|_| !taken.contains(&at)).map(|dir| (at, dir))
        };
        let niche = |&at: &Point| {
            let edges = EDGES.into_iter().filter(|dir| self.cells.get(at).closed != Some(*dir));
            let mut niches = edges.map(|dir| (at.step(dir), dir));
            niches.find(|(niche, _)| is_wall(*niche) && self.rect().contains(*niche))
        };
        on(&preferred).or_else(|| {
            let mut tiles = self.tiles.clone();
            tiles.sort_by_key(|at| distance(*at, preferred));
            tiles.iter().find_map(on).or_else(|| tiles.iter().find_map(niche))
        })
    }

    fn can_step(&self, from: Point, dir: Dir) -> bool {
        let (here, there) = (self.cells.get(from), self.cells.get(from.step(dir)));
        let is_closed = here.closed == Some(dir) || there.closed == Some(dir.opposite());
        here.is_floor && there.is_floor && !is_closed
    }

    fn find_walks(&mut self, root: Point) {
        let mut waiting = BinaryHeap::from([Reverse((0, root, None))]);
        while let Some(Reverse((cost, at, before))) = waiting.pop() {
            if self.cells.get(at).walk.is_some() {
                continue;
            }
            self.cells.set(at, Cell { walk: Some((cost, before)), ..self.cells.get(at) });
            for next in Dir::ALL.into_iter().filter(|dir| self.can_step(at, *dir)) {
                let next = at.step(next);
                if self.cells.get(next).walk.is_none() {
                    let step = if self.furniture.contains_key(&next) { FURNITURE_COST } else { 1 };
                    waiting.push(Reverse((cost + step, next, Some(at))));
                }
            }
        }
    }

    /// The tiles from here back to the first way out.
    fn walk(&self, from: Point) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(from), |at| self.cells.get(*at).walk?.1)
    }

    fn keep_walk_clear(&mut self, from: Point) {
        let new: Vec<_> =
            self.walk(from).take_while(|at| !self.cells.get(*at).must_stay_clear).collect();
        for at in new {
            self.cells.set(at, Cell { must_stay_clear: true, ..self.cells.get(at) });
            self.clear(at);
        }
    }

    fn clear(&mut self, at: Point) {
        for part in self.furniture.remove(&at).iter().flat_map(|piece| piece.footprint().points()) {
            self.furniture.remove(&part);
        }
    }
}
