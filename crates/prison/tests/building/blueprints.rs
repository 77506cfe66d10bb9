//! Copying, turning and stamping.

use turnkey_grid::{Dir, Point, Rect};
use turnkey_prison::{
    Area, Axis, Blueprint, Build, Command, CopyError, Diagnostics, Lock, Prison, Setup, Skip,
    Tally, Tick,
};

use crate::random::{Dice, on_random_maps};
use crate::sketch::{build, built, execute, pos, sketch};

const CELL: &str = "floor 0,0 4,4; wall 0,0 4,4; door 2,4 jail; place 1,1 bed s; place 3,1 toilet w; fill 2,2 cell";

fn drawn(lines: &str) -> Blueprint {
    Blueprint::drawn(&lines.split(';').map(build).collect::<Vec<_>>()).unwrap()
}

fn stamp(prison: &mut Prison, blueprint: &Blueprint, from: &str, to: &str) -> Tally {
    let (blueprint, from, to) = (blueprint.clone(), pos(from), pos(to).point());
    execute(prison, Build::Stamp { blueprint, from, to }.into())
}

fn copy(prison: &Prison, a: &str, b: &str) -> Result<Blueprint, CopyError> {
    let area = Area::new(Rect::spanning(pos(a).point(), pos(b).point()), pos(a).z);
    Blueprint::copy(prison.site(), area)
}

fn valid_rooms(prison: &Prison) -> usize {
    prison.rooms().all().iter().filter(|room| room.problems().next().is_none()).count()
}

fn career() -> Prison {
    let mut setup = Setup::new(128, 64);
    setup.career = true;
    Prison::new(setup).unwrap()
}

/// Checks a property for blueprints copied from random maps.
fn on_random_copies(check: impl Fn(&mut Prison, Blueprint, &mut Dice)) {
    on_random_maps(21, |prison, dice| {
        for _ in 0..6 {
            let at = dice.pos();
            let far = at.point() + Point::new(dice.pick(-9..=9), dice.pick(-9..=9));
            let area = Area::new(Rect::spanning(at.point(), far), at.z);
            if let Ok(blueprint) = Blueprint::copy(prison.site(), area) {
                check(prison, blueprint, dice);
            }
        }
    });
}

#[test]
fn forty_cells_share_their_walls_and_are_one_step_of_undo() {
    let mut prison = Prison::new(Setup::new(200, 16)).unwrap();
    let (empty, cell) = (prison.hash(), drawn(CELL));
    assert_eq!(stamp(&mut prison, &cell, "1,1", "161,1").skipped, []);
    assert_eq!(valid_rooms(&prison), 40);
    assert_eq!(copy(&prison, "0,0", "199,15").unwrap().rect().width(), 40 * 4 + 1);
    execute(&mut prison, Command::Undo);
    assert_eq!(prison.hash(), empty);
}

#[test]
fn a_door_in_a_common_wall_is_kept_whichever_neighbour_has_it() {
    for cell in [drawn(CELL), drawn(CELL).turned().turned()] {
        let mut prison = sketch("");
        assert_eq!(stamp(&mut prison, &cell, "9,9", "9,6").skipped, []);
        assert!(prison.site().tile(pos("11,9")).door().is_some());
    }
}

#[test]
fn only_sides_that_both_have_a_wall_are_shared() {
    let open_to_the_east = drawn("wall 0,0 3,0; wall 0,0 0,4; wall 0,4 3,4");
    assert_eq!(open_to_the_east.pitch(), Point::new(4, 4));
    assert_eq!(drawn("wall 0,0 0,4").pitch(), Point::new(1, 5));
    assert_eq!(drawn("wall 0,0 0,1; wall 3,0 3,1; place 3,2 toilet").pitch().x, 4);
}

#[test]
fn doors_facings_and_footprints_follow_a_turn_and_a_mirror() {
    let turned = drawn(CELL).turned();
    let by_hand = "floor 0,0 4,4; wall 0,0 4,4; door 0,2 jail; place 2,1 bed w; place 3,3 toilet n; fill 2,2 cell";
    assert_eq!(turned, drawn(by_hand));
    assert_eq!(turned.tile(Point::new(0, 2)).door().unwrap().axis, Axis::Y);
    let mirrored = turned.mirrored();
    let bed = mirrored.objects().next().unwrap();
    assert_eq!((bed.at, bed.facing), (pos("1,1"), Dir::East));
    assert_eq!(mirrored.tile(Point::new(4, 2)).door().unwrap().axis, Axis::Y);
}

#[test]
fn a_copy_leaves_out_cut_objects_locks_and_empty_margins() {
    let mut prison = built("place 5,5 table s; door 5,7; place 6,8 toilet");
    prison.execute(Command::Lock(pos("5,7"), Lock::Shut)).unwrap();
    assert_eq!(copy(&prison, "-9,-9", "7,20"), Ok(drawn("door 0,0; place 1,1 toilet")));
    assert_eq!(copy(&prison, "5,5", "7,5"), Err(CopyError::Empty));
}

#[test]
fn upstairs_a_blueprint_needs_a_floor_of_its_own_or_the_map_s() {
    let mut prison = sketch("");
    let tally = stamp(&mut prison, &drawn("wall 0,0 2,2"), "1,1,1", "1,1");
    assert_eq!((tally.changed, tally.skipped), (0, vec![(Skip::NoFloor, 8)]));
    stamp(&mut prison, &drawn(CELL), "1,1,1", "1,1");
    assert_eq!(prison.rooms().at(pos("3,3,1")).unwrap().tiles, 9);
}

#[test]
fn a_short_purse_buys_whole_cells_first_and_undo_returns_it() {
    let (mut prison, cell) = (career(), drawn(CELL));
    let money = |prison: &Prison| prison.career().unwrap().money();
    let before = money(&prison);
    let one = stamp(&mut career(), &cell, "0,0", "0,0").cost.unwrap();
    let tally = stamp(&mut prison, &cell, "0,0", "120,60");
    assert!(matches!(tally.skipped[..], [(Skip::NoMoney, _)]));
    assert_eq!(money(&prison), before - tally.cost.unwrap());
    assert!(money(&prison) >= 0 && valid_rooms(&prison) as i64 >= before / one);
    execute(&mut prison, Command::Undo);
    assert_eq!(money(&prison), before);
}

#[test]
fn millions_of_copies_off_the_map_are_only_counted() {
    let tally = stamp(&mut sketch(""), &drawn("floor 0,0 0,0"), "-4000,-4000", "3999,3999");
    assert_eq!((tally.changed, tally.skipped), (1600, vec![(Skip::OutsideMap, 64_000_000 - 1600)]));
}

#[test]
fn a_stamp_survives_a_rewind() {
    let mut prison = sketch("");
    prison.tick();
    stamp(&mut prison, &drawn(CELL), "1,1", "20,1");
    prison.tick();
    let hash = prison.hash();
    prison.tick();
    prison.rewind(Tick(2)).unwrap();
    assert_eq!((prison.hash(), valid_rooms(&prison)), (hash, 5));
}

#[test]
fn four_turns_or_two_mirrors_give_the_original() {
    on_random_copies(|_, blueprint, _| {
        assert_eq!(blueprint.turned().turned().turned().turned(), blueprint);
        assert_eq!(blueprint.mirrored().mirrored(), blueprint);
        assert_eq!(blueprint.turned().mirrored().turned().mirrored(), blueprint);
        let turned = blueprint.turned();
        assert_eq!(Blueprint::drawn(&turned.pieces().collect::<Vec<_>>()), Ok(turned));
    });
}

#[test]
fn one_copy_does_what_its_single_commands_do() {
    on_random_copies(|prison, blueprint, dice| {
        let (mut by_hand, from) = (prison.clone(), Point::default().on(dice.pick(0..3)));
        let raised = |mut piece: Build| {
            match &mut piece {
                Build::Floor { area, .. }
                | Build::Wall { area, .. }
                | Build::Line { area, .. }
                | Build::Paint { area, .. } => {
                    area.level = from.z;
                }
                Build::Door { at, .. } | Build::Stairs { at } => at.z = from.z,
                Build::Place(object) => object.at.z = from.z,
                other => panic!("{other:?} is no piece"),
            }
            piece
        };
        let singles = by_hand.build_all(blueprint.pieces().map(raised));
        let tally = execute(prison, Build::Stamp { blueprint, from, to: from.point() }.into());
        assert_eq!(tally.changed, singles.iter().map(|single| single.changed).sum::<u64>());
        assert_eq!(prison.hash(), by_hand.hash());
    });
}

#[test]
fn any_stamp_equals_its_preview_can_be_saved_and_is_undone_whole() {
    on_random_copies(|prison, blueprint, dice| {
        let from = dice.pos();
        let to = from.point() + Point::new(dice.reach(), dice.reach());
        let build = Build::Stamp { blueprint: blueprint.turned(), from, to };
        let (before, plan) = (prison.hash(), prison.plan(&build));
        assert_eq!(&execute(prison, build.into()), plan.tally());
        assert!(plan.results().all(|(at, tile)| prison.site().tile(at) == tile));
        assert_eq!(prison.validate(), Ok(()));
        let saved = rmp_serde::to_vec_named(&prison.snapshot()).unwrap();
        let loaded = Prison::restore(rmp_serde::from_slice(&saved).unwrap()).unwrap();
        assert_eq!(loaded.hash(), prison.hash());
        if plan.tally().changed > 0 {
            execute(prison, Command::Undo);
        }
        assert_eq!(prison.hash(), before);
    });
}
