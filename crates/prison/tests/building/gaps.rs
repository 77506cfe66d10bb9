//! Where a room that is not enclosed leaks.

use turnkey_grid::Pos;

use crate::sketch::{Sketch, built, pos, sketch, symbols};

fn gap(prison: &Sketch) -> Vec<Pos> {
    let mut gap = prison.rooms().gap(prison.site(), &prison.rooms().all()[0]);
    gap.sort();
    gap
}

/// The gap is drawn as `!`, or as `S` where it is painted.
#[track_caller]
fn check(drawing: &str) {
    let marked = symbols(drawing).filter(|(_, symbol)| "!S".contains(*symbol));
    assert_eq!(gap(&sketch(drawing)), marked.map(|(at, _)| at).collect::<Vec<_>>());
}

#[test]
fn an_enclosed_room_has_no_gap() {
    check("### #s+ ###");
}

#[test]
fn a_hole_in_the_wall_is_the_gap_whether_or_not_it_is_painted() {
    check("#### #ss# #ss! ####");
    check("#### #ss# #ssS ####");
}

#[test]
fn a_hole_two_tiles_wide_is_shown_whole() {
    check("###### #ssss# #ssss# ##!!##");
    check("###### #ssss# #ssss# ##SS##");
}

#[test]
fn a_wide_hole_is_shown_in_the_line_of_its_wall() {
    check("######## #ssssss# #......# #......# #......# ##!!!!##");
    check("######## #ssssss# ##SSSS##");
}

#[test]
fn every_hole_is_shown_and_an_alcove_is_not() {
    check(
        "#######
         #sss..#
         #sss###
         #sss!..
         ##!##..",
    );
}

#[test]
fn a_hole_is_found_far_from_the_painted_tiles() {
    check(
        "#########
         #.......#
         #.sss...!
         #.......#
         #########",
    );
}

#[test]
fn a_hole_on_the_maps_edge_is_shown_whether_or_not_it_is_painted() {
    check("##!## #sss# #####");
    check("##S## #sss# #####");
}

#[test]
fn a_hole_is_found_across_a_large_hall() {
    let mut prison = built("wall 1,1 38,38; paint 2,2 3,3 storage");
    prison.run("demolish 38,35 38,35");
    assert_eq!(gap(&prison), [pos("38,35")]);
}

#[test]
fn a_hole_in_the_floor_is_the_gap() {
    let mut prison = built("floor 1,1,1 7,7; wall 1,1,1 7,7; fill 2,2,1 storage");
    prison.run("demolish 4,4,1 4,4 all");
    assert_eq!(gap(&prison), [pos("4,4,1")]);
}

#[test]
fn a_room_with_no_walls_is_ringed_by_its_gap() {
    for (corner, ring) in [("6,6", 8), ("10,10", 24)] {
        let mut prison = built(&format!("paint 5,5 {corner} storage"));
        let gap = gap(&prison);
        assert_eq!(gap.len(), ring);
        for at in gap {
            prison.run(&format!("door {at}"));
        }
        assert_eq!(prison.problems("5,5"), "");
    }
}
