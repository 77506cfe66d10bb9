//! What a map answers.

use turnkey_grid::{ChunkId, Extent, Pos};
use turnkey_nav::{Blame, Length, NavMap, Tile};

use crate::sketch::{GUARD, PRISONER, sketch};

fn length(text: &str) -> String {
    let world = sketch(text);
    format!("{:.3}", world.map.route(world.at('a'), world.at('b'), GUARD).unwrap().tiles())
}

fn assert_blames(text: &str, blame: fn(Pos) -> Blame, [x, y, z]: [i32; 3]) {
    let world = sketch(text);
    let found = world.map.blame(world.at('a'), world.at('b'), PRISONER);
    assert_eq!(found, Some(blame(Pos::new(x, y, z))));
}

#[test]
fn a_diagonal_touches_no_wall_and_no_door_and_stairs_are_three_long() {
    assert_eq!(length("a. \n .b"), "1.414");
    assert_eq!(length("a# \n .b"), "2.000");
    assert_eq!(length("a+ \n .b"), "2.000");
    assert_eq!(length("a^ #^ b."), "8.000");
}

#[test]
fn the_door_to_blame_is_not_one_that_can_be_walked_around() {
    let map = "
        a$.$b
        ...##";
    assert_blames(map, Blame::Door, [3, 0, 0]);
}

#[test]
fn one_door_on_a_long_way_is_blamed_before_two_on_a_short_one() {
    let map = "
        a$.$b
        .###.
        ...$.";
    assert_blames(map, Blame::Door, [3, 2, 0]);
    assert_blames("a$.$b", Blame::Door, [1, 0, 0]);
}

#[test]
fn the_wall_to_blame_parts_the_two_sides() {
    let map = "
        a.#...###
        ......#b#
        ......###";
    assert_blames(map, Blame::Wall, [6, 1, 0]);
    assert_blames("a^... ..#.b", Blame::Wall, [2, 0, 1]);
}

#[test]
fn missing_stairs_and_a_blocked_goal_are_blamed_as_such() {
    let mut world = sketch("a. .b");
    let (a, b) = (world.at('a'), world.at('b'));
    assert_eq!(world.map.blame(a, b, GUARD), Some(Blame::NoStairs));
    world.build("b", Tile::Blocked);
    assert_eq!(world.map.blame(a, b, GUARD), Some(Blame::Blocked(b)));
}

#[test]
fn a_toilet_six_steps_away_is_nearer_than_one_straight_overhead() {
    let world = sketch("a.....n............^ o...................");
    let (a, toilets) = (world.at('a'), [world.at('o'), world.at('n')]);
    let six = Length::of_tiles(6);
    assert_eq!(world.map.nearest_of(a, toilets, GUARD, Length::MAX), Some((1, six)));
    let is_toilet = |pos| toilets.contains(&pos);
    assert_eq!(world.map.nearest(a, GUARD, Length::MAX, is_toilet), Some((toilets[1], six)));
    assert_eq!(world.map.nearest(a, GUARD, Length::of_tiles(5), is_toilet), None);
}

#[test]
fn a_preview_names_who_would_be_shut_in_and_changes_nothing() {
    let world = sketch(
        "
        ####..
        #a.g.b
        ####.c",
    );
    let [a, b, c, gap] = ['a', 'b', 'c', 'g'].map(|mark| world.at(mark));
    let trips = [(b, c, GUARD), (a, c, GUARD), (Pos::new(0, 0, 0), c, GUARD)];
    assert_eq!(world.map.cut_off([(gap, Tile::Blocked)], trips), [1]);
    assert!(!world.map.what_if([(gap, Tile::Blocked)]).reaches_edge(a, GUARD));
    assert!(world.map.reaches_edge(a, GUARD));
}

#[test]
fn a_door_is_a_region_of_its_own_and_a_portal_with_the_tiles_beside_it() {
    let world = sketch("a.+.b");
    let regions = ['a', '+', 'b'].map(|mark| world.map.region(world.at(mark)).unwrap());
    assert_eq!(std::collections::BTreeSet::from(regions).len(), 3);
    assert_eq!(world.map.portals(ChunkId(0)), [1, 2, 3].map(|x| Pos::new(x, 0, 0)));
}

#[test]
fn cells_need_no_portals_until_a_route_can_pass_through_one() {
    let mut world = sketch(
        "
        a.g.b
        #+#+#
        .....",
    );
    let (a, b) = (world.at('a'), world.at('b'));
    world.build("g", Tile::Blocked);
    assert_eq!(world.map.portals(ChunkId(0)), []);
    assert_eq!(world.map.distance(a, b, GUARD), Some(Length::of_tiles(8)));
    world.build("g", Tile::Open);
    assert_eq!(world.map.portals(ChunkId(0)).len(), 6);
}

#[test]
fn tiles_off_the_map_are_blocked_and_cannot_be_edited() {
    let mut world = sketch("a.");
    for far in [Pos::new(2, 0, 0), Pos::new(0, -1, 0), Pos::new(i32::MIN, i32::MAX, 99)] {
        world.map.set(far, Tile::Open);
        assert_eq!(world.map.route(world.at('a'), far, GUARD), None);
        assert_eq!(world.map.blame(far, world.at('a'), GUARD), Some(Blame::Blocked(far)));
        assert_eq!(world.map.nearest_of(world.at('a'), [far], GUARD, Length::MAX), None);
    }
}

#[test]
fn on_the_largest_map_an_edit_relabels_one_chunk_and_only_when_asked() {
    let extent = Extent::new(1024, 1024, 16).unwrap();
    let (mut map, corners) = (NavMap::new(extent), [0, 1023].map(|n| Pos::new(n, n, 0)));
    map.fill(extent.rect(), 0, Tile::Open);
    assert_eq!(map.route(corners[0], corners[1], GUARD).unwrap().steps.len(), 1024);
    let before = map.work();
    map.set(Pos::new(500, 500, 0), Tile::Blocked);
    assert_eq!(map.work(), before);
    assert_eq!(map.route(corners[0], corners[1], GUARD).unwrap().steps.len(), 1026);
    assert_eq!(map.work().chunks_labelled, before.chunks_labelled + 1);
    assert_eq!(map.work().regions_joined, before.regions_joined);
}
