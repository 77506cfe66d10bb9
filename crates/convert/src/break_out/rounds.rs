//! The shapes of guards' rounds, and the ways that those who stand still face.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use turnkey_dungeon_files::limits::MAX_LIST;
use turnkey_grid::{Dir, Point, Rect};

use super::interior::Interior;

/// The fewest tiles in a round, and how far from what it guards one may pass.
const SHORTEST: usize = 3;
const RANGE: u32 = 6;
/// The width of a round that is a loop.
const LOOP: i32 = 3;

/// The tiles of a room that watchers may use.
pub(super) struct Floor<'a> {
    interior: &'a Interior,
    open: BTreeSet<Point>,
    sight: u32,
}

impl<'a> Floor<'a> {
    pub(super) fn of(interior: &'a Interior, sight: u32) -> Self {
        Self { interior, open: interior.open_tiles(), sight }
    }

    pub(super) fn area(&self) -> usize {
        self.open.len()
    }

    /// The free tiles near one, nearest first.
    pub(super) fn near(&self, at: Point) -> Vec<Point> {
        let tiles = Rect::at(at).grown(RANGE as u16).points();
        let mut tiles: Vec<_> = tiles.filter(|tile| self.is_free(*tile)).collect();
        tiles.sort_by_key(|tile| tile.manhattan_distance(at));
        tiles
    }

    /// The free tile that is farthest from the doors and from some others.
    pub(super) fn loneliest(&self, others: &[Point]) -> Option<Point> {
        let room = |at: &Point| {
            let gaps = others.iter().map(|other| other.manhattan_distance(*at));
            gaps.fold(self.interior.depth(*at).min(2 * RANGE), u32::min)
        };
        let tiles = self.open.iter().copied().filter(|at| self.is_free(*at));
        tiles.max_by_key(|at| (room(at), Reverse(self.interior.depth(*at))))
    }

    /// The corners of a round that passes a tile, starting where the guard does. It runs `reach` tiles
    /// each way if it can, and across the way to that tile, so that the hero has to time a crossing.
    pub(super) fn round_by(&self, goal: Point, reach: usize, loops: bool) -> Option<Vec<Point>> {
        let lines = self.near(goal).into_iter().flat_map(|at| [(at, Dir::East), (at, Dir::South)]);
        let line = |(at, dir): (Point, Dir)| {
            let ends = self.line_through(at, dir, reach)?;
            let length = ends[0].manhattan_distance(ends[1]) as usize + 1;
            let gap = 2 * at.manhattan_distance(goal).abs_diff(2) as usize;
            Some(((self.is_narrow(&ends), gap + 2 * reach + 1 - length), ends, dir))
        };
        let mut lines: Vec<_> = lines.filter_map(line).collect();
        lines.sort_by_key(|line| line.0);
        lines.into_iter().find_map(|(_, [a, b], dir)| {
            let widened = [LOOP, -LOOP].into_iter().filter(|_| loops).map(|width| {
                let side = dir.clockwise().offset();
                let shift = Point::new(side.x * width, side.y * width);
                vec![a, b, b + shift, a + shift]
            });
            let mut shapes = widened.chain([vec![a, b]]);
            let corners = shapes.find(|corners| tiles_of(corners).all(|at| self.is_free(at)))?;
            self.with_fair_start(corners)
        })
    }

    /// The corners of a round through the prison's own stops, or as near to them as it can come.
    pub(super) fn round_through(&self, stops: &[Point]) -> Option<Vec<Point>> {
        let mut stops: Vec<_> =
            stops.iter().filter_map(|at| self.near(*at).first().copied()).collect();
        stops.dedup();
        let mut corners = Vec::new();
        for (from, to) in stops.iter().zip(stops.iter().cycle().skip(1)) {
            corners.extend(self.corners_between(*from, *to)?);
        }
        let fits = (2..=MAX_LIST).contains(&corners.len());
        fits.then(|| self.with_fair_start(corners.clone()).unwrap_or(corners))
    }

    /// The ways that someone on a tile faces in turn: those with most to see, and first one that
    /// shows no door.
    pub(super) fn outlook(&self, at: Point) -> Vec<Dir> {
        let has_view = |dir: &Dir| {
            [at.step(*dir), at.step(*dir).step(*dir)].iter().all(|at| self.interior.is_floor(*at))
        };
        let mut ways: Vec<_> = Dir::ALL.into_iter().filter(has_view).collect();
        let blind = Dir::ALL.into_iter().filter(|dir| !has_view(dir));
        ways.extend(blind.take(2_usize.saturating_sub(ways.len())));
        let first = ways.iter().position(|dir| !self.overlooks_door(at, *dir, 0)).unwrap_or(0);
        ways.rotate_left(first);
        ways
    }

    /// Whether most of a round leaves no room to keep two tiles aside of it. The only way past such a
    /// guard is to follow, and to slip by during a pause.
    pub(super) fn is_narrow(&self, corners: &[Point]) -> bool {
        let along_x = corners.iter().all(|at| at.y == corners[0].y);
        corners.len() == 2
            && !self.has_room_beside(corners, if along_x { Dir::East } else { Dir::South }, 2)
    }

    /// The ends of a straight round. A narrow one stops short of seeing a door, as a hero who came in
    /// there would have nowhere to hide.
    fn line_through(&self, at: Point, dir: Dir, reach: usize) -> Option<[Point; 2]> {
        let ends = |is_good: &dyn Fn(Point, Dir) -> bool| {
            let end = |dir: Dir| {
                let tiles = std::iter::successors(Some(at), |at| Some(at.step(dir)));
                tiles.take(reach + 1).take_while(|at| self.is_free(*at) && is_good(*at, dir)).last()
            };
            let ends = [end(dir)?, end(dir.opposite())?];
            let is_long = ends[0].manhattan_distance(ends[1]) as usize + 1 >= SHORTEST;
            (is_long && self.has_room_beside(&ends, dir, 1)).then_some(ends)
        };
        let whole = ends(&|_, _| true)?;
        if self.is_narrow(&whole) {
            ends(&|at, dir| !self.overlooks_door(at, dir, 0))
        } else {
            Some(whole)
        }
    }

    /// Nobody stands or walks right by a door, or on another's round.
    fn is_free(&self, at: Point) -> bool {
        self.open.contains(&at) && !self.interior.is_reserved(at) && self.interior.depth(at) > 1
    }

    /// Whether the hero can step so far aside from most of a straight round.
    fn has_room_beside(&self, ends: &[Point], dir: Dir, steps: usize) -> bool {
        let is_open = |at: Point, side: Dir| {
            let tiles = std::iter::successors(Some(at), |at| Some(at.step(side)));
            tiles.take(steps + 1).all(|at| self.open.contains(&at))
        };
        let has_room =
            |at: &Point| is_open(*at, dir.clockwise()) || is_open(*at, dir.clockwise().opposite());
        2 * tiles_of(ends).filter(has_room).count() > tiles_of(ends).count()
    }

    /// The hero cannot see into a room before entering it. So a guard starts where the first steps of
    /// the round show no door, or else the first step alone.
    fn with_fair_start(&self, mut corners: Vec<Point>) -> Option<Vec<Point>> {
        let first = self.fair_starts(&corners, 3).chain(self.fair_starts(&corners, 1)).next()?;
        corners.rotate_left(first);
        Some(corners)
    }

    /// The corners from which so many steps show no door, by their places in the round.
    pub(super) fn fair_starts(&self, corners: &[Point], steps: u32) -> impl Iterator<Item = usize> {
        (0..corners.len()).filter(move |first| {
            let (from, to) = (corners[*first], corners[(first + 1) % corners.len()]);
            let dir = Dir::ALL.into_iter().min_by_key(|dir| from.step(*dir).manhattan_distance(to));
            self.is_free(from) && dir.is_some_and(|dir| !self.overlooks_door(from, dir, steps))
        })
    }

    /// Whether a door may be in sight from a tile, or after some steps ahead. Walls are not counted.
    fn overlooks_door(&self, at: Point, dir: Dir, steps: u32) -> bool {
        self.interior.exits.iter().any(|(door, _)| {
            let along =
                |dir: Dir| dir.offset().x * (door.x - at.x) + dir.offset().y * (door.y - at.y);
            along(dir) <= (self.sight + steps) as i32 && along(dir.clockwise()).abs() < along(dir)
        })
    }

    /// The first tile of a shortest walk, and each where it turns.
    fn corners_between(&self, from: Point, to: Point) -> Option<Vec<Point>> {
        let (mut steps, mut queue) = (BTreeMap::from([(to, 0)]), VecDeque::from([to]));
        while !steps.contains_key(&from) {
            let at = queue.pop_front()?;
            for next in Dir::ALL.map(|dir| at.step(dir)) {
                if self.open.contains(&next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        let (mut corners, mut at, mut heading) = (Vec::new(), from, None);
        while at != to {
            let is_nearer = |dir: &Dir| steps.get(&at.step(*dir)) == Some(&(steps[&at] - 1));
            let dir = heading.into_iter().chain(Dir::ALL).find(is_nearer)?;
            corners.extend((heading != Some(dir)).then_some(at));
            (at, heading) = (at.step(dir), Some(dir));
        }
        Some(corners)
    }
}

/// The tiles of a round, some of them twice.
pub(super) fn tiles_of(corners: &[Point]) -> impl Iterator<Item = Point> {
    let legs = corners.iter().zip(corners.iter().cycle().skip(1));
    legs.flat_map(|(from, to)| Rect::spanning(*from, *to).points())
}
