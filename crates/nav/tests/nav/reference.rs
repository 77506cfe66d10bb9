//! The step rule and Dijkstra's algorithm, written plainly, and random maps to try them on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use turnkey_grid::{Extent, Layer, Point, Pos, Rect, Rng};
use turnkey_nav::{Class, Length, NavMap, Tile};

use crate::sketch::{JAIL, PLAIN, SHUT, STAFF};

/// The length of a step, if the rule allows it.
pub(crate) fn step(map: &NavMap, from: Pos, to: Pos, class: Class) -> Option<u32> {
    let plain = |x, y, z| {
        let at = Pos::new(x, y, z);
        matches!(map.tile(at), Tile::Open | Tile::Stairs) && map.passable(at, class)
    };
    let (allowed, length) = match ((to.x - from.x).abs(), (to.y - from.y).abs(), to.z - from.z) {
        (1, 0, 0) | (0, 1, 0) => (true, Length::STRAIGHT),
        (1, 1, 0) => {
            let columns = [from.x, to.x].map(|x| plain(x, from.y, to.z) && plain(x, to.y, to.z));
            (columns == [true; 2], Length::DIAGONAL)
        }
        (0, 0, 1) => (map.tile(from) == Tile::Stairs && plain(to.x, to.y, to.z), Length::STAIRS),
        (0, 0, -1) => (map.tile(to) == Tile::Stairs && plain(to.x, to.y, from.z), Length::STAIRS),
        _ => return None,
    };
    (allowed && map.passable(to, class)).then_some(length.0)
}

/// The length of a walk, if every step of it is allowed.
pub(crate) fn walk(map: &NavMap, steps: &[Pos], class: Class) -> Option<Length> {
    steps.windows(2).map(|pair| step(map, pair[0], pair[1], class)).sum::<Option<_>>().map(Length)
}

/// The distance from one tile to all others.
pub(crate) fn dijkstra(map: &NavMap, from: Pos, class: Class) -> Layer<Option<Length>> {
    let mut lengths = Layer::<Option<Length>>::new(map.extent());
    let mut open = BinaryHeap::from_iter(map.passable(from, class).then_some(Reverse((0, from))));
    while let Some(Reverse((length, pos))) = open.pop() {
        if lengths.get(pos).is_none() {
            lengths.set(pos, Some(Length(length)));
            let around = Rect::at(pos.point()).grown(1).points().map(|point| point.on(pos.z));
            for next in around.chain([pos.above(), pos.below()]) {
                let step = step(map, pos, next, class).filter(|_| lengths.get(next).is_none());
                open.extend(step.map(|step| Reverse((length + step, next))));
            }
        }
    }
    lengths
}

pub(crate) fn any_tile(extent: Extent, rng: &mut Rng) -> Pos {
    let [x, y, z] =
        [extent.width(), extent.height(), extent.levels()].map(|n| rng.within(0..=n - 1));
    Pos::new(x, y, z)
}

/// A rectangular room with one door.
fn any_cell(corner: Pos, rng: &mut Rng) -> Vec<(Pos, Tile)> {
    let side = *rng.pick(&[4, 4, 6, 18]).unwrap();
    let size = Point::new(rng.within(2..=side), rng.within(2..=side));
    let rect = Rect::spanning(corner.point(), corner.point() + size);
    let door = *rng.pick(&rect.outline().collect::<Vec<_>>()).unwrap();
    let floor = rect.grown(1).points().map(|point| (point, Tile::Open));
    let walls = rect.outline().map(|point| (point, Tile::Blocked));
    let mut within = |min: i32, max: i32| rng.within(min + 1..=max - 1);
    let (min, max) = (rect.min(), rect.max());
    let furniture: Vec<_> = (0..(size.x + size.y) % 3)
        .map(|_| (Point::new(within(min.x, max.x), within(min.y, max.y)), Tile::Obstacle))
        .collect();
    let tiles =
        floor.chain(walls).chain(furniture).chain([(door, *rng.pick(&[PLAIN, JAIL]).unwrap())]);
    tiles.map(|(point, tile)| (point.on(corner.z), tile)).collect()
}

/// A wall, a clearing, a cell, a door or stairs.
pub(crate) fn any_edit(extent: Extent, rng: &mut Rng) -> Vec<(Pos, Tile)> {
    let pos = any_tile(extent, rng);
    let (size, tile) = match rng.below(13) {
        12 => (Point::new(0, 1), Tile::Obstacle),
        10 | 11 => return any_cell(pos, rng),
        0 => (Point::new(rng.within(0..=20), 0), Tile::Blocked),
        1 => (Point::new(0, rng.within(0..=20)), Tile::Blocked),
        2 => (Point::new(rng.within(0..=4), rng.within(0..=4)), Tile::Blocked),
        3 | 4 => (Point::new(rng.within(0..=7), rng.within(0..=7)), Tile::Open),
        5 => (Point::default(), Tile::Blocked),
        6 => (Point::default(), Tile::Stairs),
        _ => (Point::default(), *rng.pick(&[PLAIN, JAIL, STAFF, SHUT]).unwrap()),
    };
    let rect = Rect::spanning(pos.point(), pos.point() + size);
    rect.points().map(|point| (point.on(pos.z), tile)).collect()
}

/// Up to three levels of any size from one tile to several chunks, bare or cluttered.
pub(crate) fn any_map(rng: &mut Rng) -> NavMap {
    let extent = Extent::new(rng.within(1..=70), rng.within(1..=40), rng.within(1..=3)).unwrap();
    let mut map = NavMap::new(extent);
    (0..extent.levels()).for_each(|level| map.fill(extent.rect(), level, Tile::Open));
    for _ in 0..rng.below(extent.rect().area() as u32 * extent.levels() as u32 / 5) {
        any_edit(extent, rng).into_iter().for_each(|(pos, tile)| map.set(pos, tile));
    }
    map
}

/// Noise, smoothed into caverns by majority.
pub(crate) fn cave(side: i32, rng: &mut Rng) -> NavMap {
    let extent = Extent::new(side, side, 1).unwrap();
    let mut map = NavMap::new(extent);
    for point in extent.rect().points().filter(|_| rng.chance(56, 100)) {
        map.set(point.on(0), Tile::Open);
    }
    for _ in 0..3 {
        let rough = map.clone();
        for point in extent.rect().points() {
            let around = Rect::at(point).grown(1).points();
            let open = around.filter(|near| rough.tile(near.on(0)) == Tile::Open).count();
            map.set(point.on(0), if open >= 5 { Tile::Open } else { Tile::Blocked });
        }
    }
    map
}

/// Checks routes from some tiles to one goal against Dijkstra's algorithm. Returns how many exist.
pub(crate) fn check_routes(map: &NavMap, goal: Pos, class: Class, rng: &mut Rng) -> usize {
    let lengths = dijkstra(map, goal, class);
    let check = |from: &Pos| {
        let (expected, route) = (lengths.get(*from), map.route(*from, goal, class));
        assert_eq!(map.reachable(*from, goal, class), expected.is_some(), "{from} to {goal}");
        assert_eq!(map.distance(*from, goal, class), expected, "{from} to {goal}");
        assert_eq!(map.blame(*from, goal, class).is_none(), expected.is_some());
        assert_eq!(route.as_ref().map(|route| route.length), expected, "{from} to {goal}");
        route.is_some_and(|route| {
            assert_eq!((route.steps.first(), route.steps.last()), (Some(from), Some(&goal)));
            assert_eq!(walk(map, &route.steps, class), expected, "{from} to {goal}");
            true
        })
    };
    (0..20).map(|_| any_tile(map.extent(), rng)).filter(check).count()
}
