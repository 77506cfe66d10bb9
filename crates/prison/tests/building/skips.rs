//! What each command does, and the first reason for which it skips a tile.

use turnkey_prison::{Axis, Structure};

use crate::sketch::{built, pos, sketch};

/// A wall at 1,1, a door at 2,1, stairs at 3,1, a bed from 4,1 to 4,2, and a wall at 6,1,1.
const SCENE: &str = "wall 1,1 1,1; door 2,1 x; stairs 3,1; place 4,1 bed; \
                     floor 6,1,1 6,1; wall 6,1,1 6,1";

#[track_caller]
fn check(commands: &str, counts: &str) {
    assert_eq!(built(SCENE).run(commands), counts);
}

#[test]
fn a_floor_goes_anywhere_on_the_map_unless_it_is_there() {
    check("floor 1,1 4,1", "4 changed");
    check("floor 2,1,1 3,1", "1 changed, 1 already_there");
    check("floor 3,1,1 3,1 wood", "1 changed");
    check("floor -4096,-4096 4096,4096", "1600 changed, 67123649 outside_map");
}

#[test]
fn a_wall_needs_a_floor_and_replaces_only_other_walls() {
    check("wall -1,0,1 0,0", "0 changed, 1 outside_map, 1 no_floor");
    check("wall 1,1 1,1 fence", "1 changed");
    check("wall 3,1,1 3,1", "0 changed, 1 occupied");
}

#[test]
fn a_wall_dragged_either_way_over_things_and_off_the_map_gives_the_same_counts() {
    for drag in ["wall -2,1 5,1", "wall 5,1 -2,1"] {
        check(drag, "2 changed, 2 outside_map, 1 already_there, 3 occupied");
    }
}

#[test]
fn a_door_replaces_walls_and_other_doors() {
    check("door 40,0,1", "0 changed, 1 outside_map");
    check("door 0,0,1", "0 changed, 1 no_floor");
    check("door 2,1 x", "0 changed, 1 already_there");
    for taken in ["door 3,1", "door 3,1,1", "door 4,2"] {
        check(taken, "0 changed, 1 occupied");
    }
    for replacing in ["door 1,1", "door 2,1 y", "door 2,1 jail x"] {
        check(replacing, "1 changed");
    }
}

#[test]
fn a_door_follows_the_walls_beside_it_and_lies_along_x_in_a_tie() {
    let axis = |drawing| {
        let mut prison = sketch(drawing);
        prison.run("door 1,1");
        prison.site().tile(pos("1,1")).door().unwrap().axis
    };
    assert_eq!(axis("... #.# ..."), Axis::X);
    assert_eq!(axis(".#. #.. .+."), Axis::Y);
    assert_eq!(axis(".#. #.. ..."), Axis::X);
}

#[test]
fn stairs_need_room_on_both_levels() {
    check("stairs -1,0,2", "0 changed, 1 outside_map");
    check("stairs 0,0,2", "0 changed, 1 no_level_above");
    check("stairs 0,0,1", "0 changed, 1 no_floor");
    check("stairs 3,1", "0 changed, 1 already_there");
    for taken in ["stairs 1,1", "stairs 2,1", "stairs 4,2", "stairs 6,1"] {
        check(taken, "0 changed, 1 occupied");
    }
    check("stairs 3,1,1", "1 changed");
    check("floor 9,9,1 9,9; stairs 9,9,1; stairs 9,9", "1 changed");
}

#[test]
fn stairs_lay_a_floor_only_on_a_void_landing() {
    let prison = built("floor 2,2,1 2,2 wood; stairs 1,1; stairs 2,2");
    let floor = |at| prison.site().tile(pos(at)).floor.unwrap().name();
    assert_eq!([floor("1,1,1"), floor("2,2,1")], ["concrete", "wood"]);
}

#[test]
fn an_object_is_skipped_whole_for_any_tile_of_its_footprint() {
    check("place 37,0,1 table", "0 changed, 1 outside_map");
    check("place 3,1,1 table", "0 changed, 1 no_floor");
    check("place 1,2 table", "0 changed, 1 occupied");
    check("place 3,1,1 toilet", "0 changed, 1 occupied");
    check("place 1,2 table e", "1 changed");
    check("place 0,2 bed to 5,2", "5 changed, 1 occupied");
}

#[test]
fn demolition_takes_floors_only_when_told() {
    check("demolish -1,1 4,1", "4 changed, 1 outside_map, 1 nothing_there");
    check("floor 0,0 1,0; demolish 0,0 2,0", "0 changed, 3 nothing_there");
    check("floor 0,0 1,0; demolish 0,0 2,0 all", "2 changed, 1 nothing_there");
}

#[test]
fn demolishing_one_tile_removes_the_whole_object() {
    let prison = built("place 14,3 table; demolish 16,3 16,3");
    assert_eq!(prison.hash(), sketch("").hash());
}

#[test]
fn demolishing_a_landing_removes_the_stairs_to_it_and_from_it() {
    let mut prison = built("stairs 1,1; stairs 1,1,1");
    assert_eq!(prison.site().tile(pos("1,1,1")).structure, Some(Structure::Stairs));
    assert_eq!(prison.run("demolish 1,1,1 1,1"), "1 changed");
    assert_eq!(["1,1", "1,1,1"].map(|at| prison.site().tile(pos(at)).structure), [None, None]);
}

#[test]
fn paint_goes_under_walls_and_outlasts_demolition() {
    check("paint 1,1 2,1 cell", "2 changed");
    check("paint -1,1,1 3,1 cell", "1 changed, 1 outside_map, 3 no_floor");
    check(
        "paint 1,1 2,1 cell; demolish 0,0 9,9 all; paint 1,1 2,1 cell",
        "0 changed, 2 already_there",
    );
    check(
        "paint 3,1,1 3,1 cell; demolish 3,1,1 3,1 all; paint 3,1,1 3,1 cell",
        "0 changed, 1 no_floor",
    );
}

#[test]
fn fill_needs_an_open_tile_in_an_enclosed_space() {
    check("fill 0,40,1 cell", "0 changed, 1 outside_map");
    check("fill 0,0,1 cell", "0 changed, 1 no_floor");
    check("fill 1,1 cell", "0 changed, 1 occupied");
    check("fill 2,1 cell", "0 changed, 1 occupied");
    check("fill 9,9 yard", "0 changed, 1 not_enclosed");
    check(
        "wall 14,14 18,18; paint 15,15 17,15 cell; fill 16,16 cell",
        "6 changed, 3 already_there",
    );
}

#[test]
fn erase_clears_types_wherever_they_are_stored() {
    check("paint 1,1 2,1 cell; erase -1,1 2,1", "2 changed, 1 outside_map, 1 nothing_there");
}

#[test]
fn walls_water_voids_and_solid_objects_block_walking() {
    let mut prison = built(SCENE);
    prison.run("floor 9,9 9,9 water; place 9,10 table");
    let walkable = |at| prison.site().is_walkable(pos(at));
    assert_eq!(["0,0", "2,1", "3,1", "3,1,1", "4,1"].map(walkable), [true; 5]);
    assert_eq!(["-1,0", "1,1", "0,0,1", "9,9", "12,10"].map(walkable), [false; 5]);
}
