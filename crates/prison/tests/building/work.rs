//! Work follows change.

use turnkey_prison::{Diagnostics, Prison, Setup};

use crate::sketch::{Sketch, build, built};

const CELL: &str = "wall 2,2 9,9; fill 3,3 cell";

fn chunks_surveyed(change: impl FnOnce(&mut Sketch)) -> u64 {
    let mut prison = built(CELL);
    let before = prison.chunks_surveyed();
    change(&mut prison);
    prison.chunks_surveyed() - before
}

fn chunks_surveyed_by(commands: &str) -> u64 {
    chunks_surveyed(|prison| drop(prison.run(commands)))
}

#[test]
fn ticks_previews_and_commands_that_change_no_room_survey_nothing() {
    assert_eq!(chunks_surveyed(|prison| (0..100).for_each(|_| prison.tick())), 0);
    assert_eq!(chunks_surveyed(|prison| drop(prison.plan(&build("wall 0,0 39,39")))), 0);
    assert_eq!(chunks_surveyed_by(CELL), 0);
    assert_eq!(chunks_surveyed_by("floor 0,0 39,39 wood"), 0);
}

#[test]
fn one_wall_surveys_its_chunk_and_those_that_it_touches() {
    assert_eq!(["wall 5,5 5,5", "wall 20,20 20,20"].map(chunks_surveyed_by), [1, 1]);
    assert_eq!(["wall 15,5 15,5", "wall 16,16 16,16"].map(chunks_surveyed_by), [2, 3]);
}

#[test]
fn a_cell_in_the_open_is_stitched_to_the_chunks_around_and_not_to_the_whole_map() {
    let mut prison = Prison::new(Setup::new(512, 512)).unwrap();
    // The first door that opens on the outdoors changes all of it.
    prison.build_all([build("wall 1,1 5,5"), build("door 3,5")]);
    for line in ["wall 100,100 104,104", "door 102,104", "fill 101,101 cell", "place 101,101 bed"] {
        let before = prison.chunks_stitched();
        prison.build_all([build(line)]);
        assert_eq!(prison.chunks_stitched() - before, 9, "{line}");
    }
}

#[test]
fn stairs_survey_one_chunk_on_each_of_their_levels() {
    assert_eq!(chunks_surveyed_by("stairs 5,5"), 2);
}

#[test]
fn a_wall_changes_the_shape_of_one_chunk_and_paint_of_none() {
    let reshaped = |command| {
        let prison = built(command);
        let site = prison.site();
        site.extent().chunks().filter(|chunk| site.chunk_version(*chunk) > 0).count()
    };
    assert_eq!(["wall 15,15 15,15", "paint 0,0 39,39 yard"].map(reshaped), [1, 0]);
}

#[test]
fn a_plan_stays_current_until_something_near_it_changes() {
    let mut prison = built(CELL);
    let plan = prison.plan(&build("door 2,5"));
    prison.run("wall 35,35 38,38");
    assert!(prison.is_current(&plan));
    prison.run("demolish 2,4 2,4");
    assert!(!prison.is_current(&plan));
}
