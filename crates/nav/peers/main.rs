//! Routes and edits on the large Moving AI maps, beside other Rust pathfinders.
//!
//! `cargo run --release --manifest-path crates/nav/peers/Cargo.toml [-- MAP]`

#![expect(clippy::disallowed_types, reason = "a benchmark needs a clock")]

#[path = "../tests/scenes/moving_ai.rs"]
mod moving_ai;

use std::hint::black_box;
use std::time::Instant;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use hierarchical_pathfinding::prelude::{MooreNeighborhood, PathCache, PathCacheConfig};
use moving_ai::Scenario;
use turnkey_grid::{Pos, Rect};
use turnkey_nav::{Class, Length, NavMap, Tile};

const ANYONE: Class = Class::new(0);
const TRIPS: usize = 200;
/// On smaller maps a route takes too little time to measure this way.
const LEAST_WIDTH: i32 = 192;

type Trip = (Pos, Pos);

fn main() {
    let filter = std::env::args().nth(1).unwrap_or_default();
    println!(
        "µs each | ours, cold | ours | grid | hierarchical | A* | lead | edit: ours | theirs | lead"
    );
    for Scenario { name, map, trips } in moving_ai::all() {
        if map.extent().width() >= LEAST_WIDTH && name.contains(&filter) {
            let spread = trips.iter().step_by(trips.len() / TRIPS);
            compare(&name, &map, &spread.map(|trip| (trip.0, trip.1)).collect::<Vec<_>>());
        }
    }
}

fn compare(name: &str, map: &NavMap, trips: &[Trip]) {
    let tiles = Tiles::of(map);
    let route = |(from, to)| map.route(from, to, ANYONE).unwrap().steps.len();
    // The first round pays for all our preparation. The peers' is never timed.
    let (cold, warm) = (time(trips, route), time(trips, route));
    assert_eq!(map.work().fields_built, 0, "each route should be a search of its own");
    let grid = jump_points(&tiles, trips);
    let (hierarchical, their_edit) = hierarchy(tiles.clone(), trips);
    let a_star =
        time(&trips.iter().step_by(5).copied().collect::<Vec<_>>(), |trip| tiles.a_star(trip));
    let our_edit = edits(map.clone(), trips);
    let (lead, edit_lead) = (grid.min(hierarchical) / warm, their_edit / our_edit);
    print!(
        "{name} | {cold:.0} | {warm:.0} | {grid:.0} | {hierarchical:.0} | {a_star:.0} | {lead:.1}× | "
    );
    println!("{our_edit:.0} | {their_edit:.0} | {edit_lead:.1}×");
}

/// The mean microseconds for an item.
fn time<T: Copy>(items: &[T], mut work: impl FnMut(T) -> usize) -> f64 {
    let start = Instant::now();
    black_box(items.iter().map(|item| work(*item)).sum::<usize>());
    start.elapsed().as_secs_f64() * 1e6 / items.len() as f64
}

/// Each trip with a tile to wall up first: the middle of its shortest route.
fn with_walls(map: &NavMap, trips: &[Trip]) -> Vec<(Pos, Trip)> {
    let mut map = map.clone();
    let wall = |&(from, to): &Trip| {
        let steps = map.route(from, to, ANYONE).filter(|route| route.steps.len() > 2)?.steps;
        let wall = steps[steps.len() / 2];
        map.cut_off([(wall, Tile::Blocked)], [(from, to, ANYONE)]).is_empty().then(|| {
            map.set(wall, Tile::Blocked);
            (wall, (from, to))
        })
    };
    trips.iter().filter_map(wall).collect()
}

fn edits(mut map: NavMap, trips: &[Trip]) -> f64 {
    let walls = with_walls(&map, trips);
    time(trips, |(from, to)| map.route(from, to, ANYONE).unwrap().steps.len());
    time(&walls, |(wall, (from, to))| {
        map.set(wall, Tile::Blocked);
        map.route(from, to, ANYONE).unwrap().steps.len()
    })
}

fn jump_points(tiles: &Tiles, trips: &[Trip]) -> f64 {
    let mut grid = PathingGrid::new(tiles.side, tiles.side, false);
    for point in tiles.map.extent().rect().points() {
        grid.set(point.x, point.y, !tiles.is_open(point.on(0)));
    }
    grid.generate_components();
    let point = |pos: Pos| grid_util::point::Point::new(pos.x, pos.y);
    let route =
        |(from, to)| grid.get_path_single_goal(point(from), point(to), false).unwrap().len();
    time(trips, route).min(time(trips, route))
}

/// The best times for a route and for an edit with a route, of its default and its fast setting.
fn hierarchy(tiles: Tiles, trips: &[Trip]) -> (f64, f64) {
    let walls = with_walls(&tiles.map, trips);
    let point = |pos: Pos| (pos.x as usize, pos.y as usize);
    let [default, fast] =
        [PathCacheConfig::default(), PathCacheConfig::HIGH_PERFORMANCE].map(|config| {
            let (mut tiles, side) = (tiles.clone(), tiles.side);
            let neighbours = MooreNeighborhood::new(side, side);
            let mut cache = PathCache::new((side, side), tiles.costs(), neighbours, config);
            let route = |cache: &PathCache<_>, tiles: &Tiles, (from, to): Trip| {
                let path = cache.find_path(point(from), point(to), tiles.costs());
                path.map_or(0, |path| path.resolve(tiles.costs()).len())
            };
            let routing = time(trips, |trip| route(&cache, &tiles, trip));
            let editing = time(&walls, |(wall, trip)| {
                tiles.open[wall.y as usize * side + wall.x as usize] = false;
                cache.tiles_changed(&[point(wall)], tiles.costs());
                route(&cache, &tiles, trip)
            });
            (routing, editing)
        });
    (default.0.min(fast.0), default.1.min(fast.1))
}

/// A square map as the flat array that suits the peers.
#[derive(Clone)]
struct Tiles {
    map: NavMap,
    side: usize,
    open: Vec<bool>,
}

impl Tiles {
    fn of(map: &NavMap) -> Self {
        let open = map.extent().rect().points().map(|point| map.passable(point.on(0), ANYONE));
        Self { map: map.clone(), side: map.extent().width() as usize, open: open.collect() }
    }

    fn is_open(&self, pos: Pos) -> bool {
        let (x, y) = (pos.x as usize, pos.y as usize);
        x < self.side && y < self.side && self.open[y * self.side + x]
    }

    fn costs(&self) -> impl Fn((usize, usize)) -> isize + Sync {
        |(x, y)| if self.open[y * self.side + x] { 1 } else { -1 }
    }

    fn a_star(&self, (from, goal): Trip) -> usize {
        let steps = |&at: &Pos| {
            let around = Rect::at(at.point()).grown(1).points().map(|point| point.on(0));
            let square = move |to: Pos| [to, Pos { x: to.x, ..at }, Pos { y: to.y, ..at }];
            let free =
                move |to: &Pos| *to != at && square(*to).iter().all(|pos| self.is_open(*pos));
            around.filter(free).map(move |to| (to, Length::unobstructed(at, to).0))
        };
        let estimate = |at: &Pos| Length::unobstructed(*at, goal).0;
        pathfinding::prelude::astar(&from, steps, estimate, |at| *at == goal).unwrap().0.len()
    }
}
