//! Spaces, rooms and their problems.

use crate::sketch::{built, pos, sketch};

#[test]
fn a_wall_splits_a_room_in_two() {
    let mut prison = sketch(
        "#######
         #ccccc#
         ##+#+##",
    );
    prison.run("wall 3,0 3,2");
    assert_eq!(prison.room_sizes(), [2, 2]);
}

#[test]
fn a_wall_on_either_side_of_a_chunk_border_splits_a_cell_until_it_is_removed() {
    let walls = ["15,13 15,18", "16,13 16,18", "13,15 18,15", "13,16 18,16"];
    for (wall, sizes) in walls.into_iter().zip([[12, 18], [18, 12], [12, 18], [18, 12]]) {
        let mut prison = built(&format!("wall 12,12 19,19; fill 13,13 cell; wall {wall}"));
        assert_eq!(prison.room_sizes(), sizes);
        prison.run(&format!("demolish {wall}"));
        assert_eq!(prison.room_sizes(), [36]);
    }
}

#[test]
fn tiles_of_one_type_in_one_space_are_one_room_though_they_do_not_touch() {
    let prison = built("paint 35,2 35,2 yard; paint 1,30 2,30 yard");
    assert_eq!(prison.room_sizes(), [3]);
    assert_eq!(prison.rooms().at(pos("1,30")).unwrap().at, pos("35,2"));
}

#[test]
fn doors_divide_spaces_and_corners_do_not_join_them() {
    let prison = sketch(
        "######
         #s+s##
         ####s#
         ######",
    );
    assert_eq!(prison.room_sizes(), [1, 1, 1]);
}

#[test]
fn stairs_objects_and_water_never_split_a_space() {
    let mut prison = sketch(
        "#########
         #sssssss#
         #########",
    );
    prison.run("stairs 2,1; place 3,1 desk; floor 6,1 6,1 water");
    assert_eq!(prison.room_sizes(), [7]);
}

#[test]
fn a_type_under_a_wall_or_on_a_void_is_kept_and_ignored() {
    let mut prison = built("floor 1,1,1 3,1; paint 1,1,1 3,1 yard; wall 1,1,1 1,1");
    prison.run("demolish 3,1,1 3,1 all");
    assert_eq!((prison.room_sizes(), prison.rooms().at(pos("1,1,1"))), (vec![1], None));
    prison.run("demolish 1,1,1 1,1; floor 3,1,1 3,1");
    assert_eq!(prison.room_sizes(), [3]);
}

#[test]
fn an_invalid_room_has_all_of_its_problems() {
    let all = "not_enclosed shared_space too_small no_door missing:bed missing:toilet";
    assert_eq!(sketch("c.y").problems("0,0"), all);
}

#[test]
fn an_outdoor_type_needs_only_its_size() {
    let mut prison = built("paint 0,0 5,3 yard; paint 9,9 9,9 cell");
    assert_eq!(prison.problems("0,0"), "too_small");
    prison.run("paint 0,4 0,4 yard");
    assert_eq!(prison.problems("0,0"), "");
}

#[test]
fn the_maps_edge_is_no_wall() {
    let prison = built("wall 36,36 40,39; door 36,37; paint 37,37 39,38 storage");
    assert_eq!(prison.problems("37,37"), "not_enclosed");
}

#[test]
fn a_door_beside_the_space_stairs_or_a_landing_is_a_way_in_and_a_door_in_a_corner_is_not() {
    let room = "floor 15,15,1 18,18; wall 15,15,1 18,18; fill 16,16,1 storage";
    let after = |command| built(&format!("{room}; {command}")).problems("16,16,1");
    assert_eq!(after("door 15,15,1"), "no_door");
    assert_eq!(["door 15,16,1", "stairs 17,17,1", "stairs 17,17"].map(after), [""; 3]);
}

#[test]
fn a_required_object_must_stand_on_one_of_the_rooms_tiles() {
    let mut prison = sketch(
        "#######
         #ccc..#
         #ccc..#
         ##+####",
    );
    prison.run("place 3,1 bed e; place 5,2 toilet");
    assert_eq!(prison.problems("1,1"), "missing:toilet");
    prison.run("place 1,1 toilet");
    assert_eq!(prison.problems("1,1"), "");
}

#[test]
fn a_label_stays_on_a_room_whose_middle_is_not_its_own() {
    let prison = sketch("yyy y.y y.y");
    assert_eq!(prison.rooms().centre(&prison.rooms().all()[0]), pos("1,0"));
}
