//! Landmarks make searches smaller, and change no route.

use turnkey_grid::{Extent, Pos, Rng};
use turnkey_nav::{Length, NavMap, Tile};

use crate::reference::{any_edit, any_map, any_tile, cave, check_routes};
use crate::sketch::{CLASSES, GUARD, JAIL, PLAIN};

/// Asks for routes between random tiles, and returns the number of nodes that they visited.
fn ask_routes(map: &NavMap, count: u32, rng: &mut Rng) -> u64 {
    let before = map.work().nodes_visited;
    for _ in 0..count {
        map.route(any_tile(map.extent(), rng), any_tile(map.extent(), rng), GUARD);
    }
    map.work().nodes_visited - before
}

/// A cave in which enough routes were asked for to place every landmark.
fn well_known_cave() -> NavMap {
    let map = cave(128, &mut Rng::new(1));
    ask_routes(&map, 1000, &mut Rng::new(2));
    map
}

#[test]
fn routes_are_the_same_with_landmarks_as_without_while_walls_go_up() {
    let mut placed = 0;
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let mut map = any_map(rng);
        ask_routes(&map, 1000, rng);
        placed += map.work().landmarks_placed;
        for _ in 0..10 {
            for (pos, tile) in any_edit(map.extent(), rng) {
                if map.tile(pos) != Tile::Blocked && !matches!(tile, Tile::Open | Tile::Stairs) {
                    map.set(pos, tile);
                }
            }
            let (goal, class) = (any_tile(map.extent(), rng), *rng.pick(&CLASSES).unwrap());
            check_routes(&map, goal, class, rng);
            let from = any_tile(map.extent(), rng);
            assert_eq!(map.route(from, goal, class), map.clone().route(from, goal, class));
            assert_eq!(map.validate(), Ok(()), "seed {seed}");
        }
    }
    assert!(placed > 150, "only {placed} landmarks were tried");
}

#[test]
fn every_kind_of_short_cut_is_taken_once_it_opens() {
    // Two levels, each with a wall down the middle. Both ways round are at the far end.
    let mut known = NavMap::new(Extent::new(41, 40, 2).unwrap());
    for point in known.extent().rect().points() {
        let is_pillar = point.x % 4 == 2 && point.y % 4 == 2;
        if !is_pillar && (point.x != 20 || point.y == 39) {
            (0..2).for_each(|level| known.set(point.on(level), Tile::Open));
        }
    }
    known.set(Pos::new(0, 39, 0), Tile::Stairs);
    // The stairs go on a pillar's corner, so they join two portals that were there before.
    let (gap, foot) = (Pos::new(20, 0, 0), Pos::new(15, 1, 0));
    for (pos, tile) in [(gap, Tile::Open), (gap, PLAIN), (gap, JAIL), (foot, Tile::Stairs)] {
        let (mut map, rng) = (known.clone(), &mut Rng::new(1));
        ask_routes(&map, 500, rng);
        assert!(map.work().landmarks_placed >= 8);
        let (from, goal) = (Pos::new(13, 3, 0), Pos::new(27, 3, 0));
        let goal = if pos == foot { from.above() } else { goal };
        assert!(map.distance(from, goal, GUARD).unwrap() > Length::of_tiles(70));
        map.set(pos, tile);
        assert!(map.distance(from, goal, GUARD).unwrap() < Length::of_tiles(20));
        check_routes(&map, goal, GUARD, rng);
        assert_eq!(map.validate(), Ok(()), "{tile:?}");
    }
}

#[test]
fn no_landmark_overestimates_after_a_wall_is_opened() {
    let rng = &mut Rng::new(1);
    let known = cave(48, rng);
    let walls = known.extent().rect().points().map(|point| point.on(0));
    let is_rim = |pos: &Pos| pos.sides().into_iter().any(|side| known.passable(side, GUARD));
    for wall in walls.filter(|pos| !known.passable(*pos, GUARD)).filter(is_rim).step_by(5) {
        let mut map = known.clone();
        ask_routes(&map, 300, rng);
        assert!(map.work().landmarks_placed > 0);
        map.set(wall, Tile::Open);
        assert_eq!(map.validate(), Ok(()), "{wall}");
    }
}

#[test]
fn searches_in_a_cave_keep_to_their_budget_even_after_new_walls() {
    let (mut map, rng) = (well_known_cave(), &mut Rng::new(3));
    let (placed, before) = (map.work().landmarks_placed, ask_routes(&map, 100, &mut Rng::new(4)));
    (0..20).for_each(|_| map.set(any_tile(map.extent(), rng), Tile::Blocked));
    let after = ask_routes(&map, 100, &mut Rng::new(4));
    // Each budget is about a tenth above what was counted.
    assert!(before <= 2300 && after <= 2800, "{before} nodes before, and {after} after");
    assert_eq!(map.work().landmarks_placed, placed);
}

#[test]
fn a_map_that_keeps_changing_places_no_landmarks() {
    let (mut map, rng) = (well_known_cave(), &mut Rng::new(3));
    let placed = map.work().landmarks_placed;
    for tile in [Tile::Blocked, Tile::Open].repeat(50) {
        map.set(Pos::new(64, 64, 0), tile);
        ask_routes(&map, 10, rng);
    }
    assert_eq!(map.work().landmarks_placed, placed);
}
