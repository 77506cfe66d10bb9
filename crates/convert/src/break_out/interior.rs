//! What stands where in one room.
//!
//! In a prison people walk over beds and benches, but in a dungeon a prop blocks its tile. So a
//! shortest-path tree is built over the room's tiles, and a piece of furniture is removed only if a
//! necessary path crosses it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use turnkey_grid::{Dir, Point, Rect};
use turnkey_prison::{Object, Site};

use super::regions::Region;
use crate::grid::{Grid, bounds};

/// The cost of a step onto furniture. It is higher than that of any detour.
const FURNITURE_COST: u64 = 1 << 24;
/// A hiding place need be no farther than this from a door, however large the room.
const DEEP: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Cell {
    is_floor: bool,
    /// The edge that stairs stand on.
    closed: Option<Dir>,
    /// The cost of the cheapest walk to here, and the tile before.
    walk: Option<(u64, Option<Point>)>,
    /// Whether it must stay clear.
    must_stay_clear: bool,
    /// Whether an item lies on it, or a guard walks over it.
    is_reserved: bool,
}

/// Positions are the prison's, until [`Self::local`] makes them the room's.
pub(super) struct Interior {
    cells: Grid<Cell>,
    tiles: Vec<Point>,
    /// For each of the region's ways, its tile and the move that takes it.
    pub(super) exits: Vec<(Point, Dir)>,
    /// The piece on each tile.
    pub(super) furniture: BTreeMap<Point, Object>,
    /// The tiles on which someone stands for good.
    standing: BTreeSet<Point>,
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
        let (exits, standing) = Default::default();
        let mut room = Self { cells, tiles, exits, furniture, standing };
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

    /// The tiles that can be walked to without moving anything, in order. No way out is among them.
    pub(super) fn open_tiles(&self) -> BTreeSet<Point> {
        let is_clear = |at: &Point| !self.furniture.contains_key(at) && !self.standing.contains(at);
        let mut waiting: Vec<_> = self.exits.iter().map(|exit| self.approach(*exit)).collect();
        let mut open: BTreeSet<_> = waiting.iter().copied().collect();
        while let Some(at) = waiting.pop() {
            let steps = Dir::ALL.into_iter().filter(|dir| self.can_step(at, *dir));
            waiting.extend(
                steps.map(|dir| at.step(dir)).filter(|to| is_clear(to) && open.insert(*to)),
            );
        }
        self.exits.iter().for_each(|exit| _ = open.remove(&exit.0));
        open
    }

    /// The distance to the nearest way out.
    pub(super) fn depth(&self, at: Point) -> u32 {
        self.exits.iter().map(|exit| exit.0.manhattan_distance(at)).min().unwrap_or(0)
    }

    /// The open tiles that are best hidden: deep in the room, and against a wall where the camera
    /// shows them.
    pub(super) fn hiding_places(&self) -> Vec<Point> {
        let mut tiles: Vec<_> = self.open_tiles().into_iter().collect();
        tiles.sort_by_cached_key(|at| {
            let is_open = |dir| self.is_floor(at.step(dir));
            let is_masked =
                [Dir::South, Dir::East].map(|dir| self.furniture.contains_key(&at.step(dir)));
            let is_loose = is_open(Dir::North) && is_open(Dir::West);
            (self.depth(*at) < 2, is_loose, is_masked, self.depth(*at).abs_diff(DEEP))
        });
        tiles
    }

    /// Keeps a way to a tile clear from now on. Says whether there is one.
    pub(super) fn keep_reachable(&mut self, at: Point) -> bool {
        let has_walk = self.has_walk(at);
        if has_walk {
            self.keep_walk_clear(at);
        }
        has_walk
    }

    /// Takes a tile for someone who never moves, unless they would bar a way that must stay clear.
    pub(super) fn stand(&mut self, at: Point) -> bool {
        let cell = self.cells.get(at);
        let fits = !cell.must_stay_clear && !cell.is_reserved && self.has_walk(at);
        if fits {
            cell.walk
                .and_then(|walk| walk.1)
                .into_iter()
                .for_each(|before| self.keep_walk_clear(before));
            self.standing.insert(at);
        }
        fits
    }

    /// Keeps those who never move off a tile.
    pub(super) fn reserve(&mut self, at: Point) {
        self.cells.set(at, Cell { is_reserved: true, ..self.cells.get(at) });
    }

    pub(super) fn is_reserved(&self, at: Point) -> bool {
        self.cells.get(at).is_reserved
    }

    /// A tile for the hero or for an item, which a way always leads to.
    pub(super) fn claim_spot(&mut self) -> Point {
        let places = self.hiding_places();
        let spot = places.into_iter().find(|at| !self.is_reserved(*at) && self.keep_reachable(*at));
        let by_the_door = self.exits.first().map(|exit| self.approach(*exit));
        let spot = spot.or(by_the_door).unwrap_or(self.rect().min());
        self.reserve(spot);
        spot
    }

    fn has_walk(&self, at: Point) -> bool {
        self.walk(at).all(|step| !self.standing.contains(&step))
    }

    /// The tile of floor from which a way out is taken.
    fn approach(&self, (at, dir): (Point, Dir)) -> Point {
        if self.is_floor(at) { at } else { at.step(dir.opposite()) }
    }

    fn place_exits(&mut self, region: &Region) {
        self.exits = region.ways.iter().map(|way| (way.at, way.dir)).collect();
        let is_door = |index: &usize| !region.ways[*index].is_stairs();
        let (doors, stairs): (Vec<_>, Vec<_>) = (0..self.exits.len()).partition(is_door);
        let mut taken: BTreeSet<_> = doors.iter().map(|index| self.exits[*index].0).collect();
        for index in stairs {
            let (at, dir) =
                self.place_stairs(self.exits[index].0, &taken).unwrap_or(self.exits[index]);
            self.cells.set(at, Cell { closed: Some(dir), ..self.cells.get(at) });
            self.exits[index] = (at, dir);
            taken.insert(at);
        }
        let needed: Vec<_> = self.exits.iter().map(|exit| self.approach(*exit)).collect();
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
            tiles.sort_by_key(|at| at.manhattan_distance(preferred));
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
