//! The building rules of rule set 2: support, fences, moving, shells and sketches.

use turnkey_grid::{Dir, Pos, Rect};
use turnkey_prison::{Command, Diagnostics, Prison, Refusal, RuleSet, Rules, Structure, Tile};

use crate::random::on_maps_under;
use crate::sketch::{built, built_anew, execute, pos};

#[test]
fn a_floor_needs_a_wall_or_a_column_within_six_tiles() {
    for (bearer, laid) in [
        ("wall 10,10 10,10", 169),
        ("place 10,10 column", 169),
        ("wall 10,10 10,10 fence", 0),
        ("door 10,10", 0),
    ] {
        let tally = built_anew(bearer).run("floor 0,0,1 20,20");
        assert_eq!(tally, format!("{laid} changed, {} no_support", 441 - laid), "{bearer}");
    }
    assert_eq!(built("wall 1,1 1,1").run("floor 20,20,1 20,20"), "1 changed");
}

#[test]
fn what_a_floor_still_needs_cannot_be_taken_away_by_any_means() {
    let mut prison = built_anew("wall 10,10 12,10; floor 11,16,1 11,16");
    assert_eq!(prison.run("demolish 10,10 12,10"), "2 changed, 1 load_bearing");
    for line in ["door 12,10", "wall 12,10 12,10 fence"] {
        assert_eq!(prison.run(line), "0 changed, 1 load_bearing", "{line}");
    }
    let by_hand = Command::Restore { tiles: vec![(pos("12,10"), Tile::default())], cost: 0 };
    assert_eq!(prison.execute(by_hand), Err(Refusal::Unbuildable(pos("11,16,1"))));
    assert_eq!(prison.run("place 11,20 column; demolish 12,10 12,10"), "1 changed");
    assert_eq!(prison.run("move 11,20 11,23"), "0 changed, 1 load_bearing");
    assert_eq!(prison.run("move 11,20 11,22"), "1 changed");
}

#[test]
fn a_landing_needs_nothing_but_its_stairs() {
    let mut prison = built_anew("stairs 5,5; floor 5,5,1 5,5 wood");
    for line in ["demolish 5,5 5,5 all", "demolish 5,5,1 5,5"] {
        assert_eq!(prison.run(line), "0 changed, 1 load_bearing", "{line}");
    }
    assert_eq!(prison.run("demolish 5,5,1 5,5 all"), "1 changed");
}

#[test]
fn one_demolition_cannot_take_both_the_stairs_and_the_column_of_a_landing() {
    assert_eq!(
        built_anew("stairs 10,10; place 11,10 column").run("demolish 10,10 11,10"),
        "1 changed, 1 load_bearing"
    );
}

fn is_held_up(prison: &Prison, at: Pos) -> bool {
    let bears = |below: Pos| match prison.site().tile(below).structure {
        Some(Structure::Wall(material)) => !material.def().fence,
        Some(Structure::Object(part)) => part.kind().name() == "column",
        _ => false,
    };
    prison.site().is_landing(at)
        || Rect::at(at.point()).grown(6).points().any(|it| bears(it.on(at.z - 1)))
}

#[test]
fn no_commands_leave_a_floor_in_the_air_or_a_cache_wrong() {
    on_maps_under(Rules::new(RuleSet::Two), 25, &|prison, dice| {
        for _ in 0..60 {
            let command = if dice.pick(0..8) == 0 { Command::Undo } else { dice.build().into() };
            execute(prison, command.clone());
            let upstairs = [1, 2]
                .into_iter()
                .flat_map(|z| prison.site().extent().rect().points().map(move |it| it.on(z)));
            let mut floors = upstairs.filter(|at| !prison.site().is_void(*at));
            assert_eq!(floors.find(|at| !is_held_up(prison, *at)), None, "after {command:?}");
        }
        assert_eq!(prison.validate(), Ok(()));
    });
}

#[test]
fn a_fence_makes_no_indoor_room_and_is_shown_as_its_gap() {
    let lines = "wall 12,12 17,17; wall 17,15 17,16 fence; door 13,12; fill 13,13 storage";
    let (old, mut new) = (built(lines), built_anew(lines));
    assert_eq!([old.problems("13,13"), new.problems("13,13")], ["", "not_enclosed"]);
    let room = new.rooms().at(pos("13,13")).unwrap();
    assert_eq!(new.rooms().gap(new.site(), &room), ["17,15", "17,16"].map(pos));
    new.run("wall 17,15 17,16; wall 20,1 30,9 fence; fill 21,2 yard");
    assert_eq!([new.problems("13,13"), new.problems("21,2")], ["", ""]);
}

#[test]
fn an_object_is_moved_and_turned_over_its_own_tiles_and_no_others() {
    let mut prison = built_anew("place 5,5 bench; place 5,9 toilet");
    assert_eq!(prison.run("move 7,5 6,5"), "1 changed");
    assert_eq!(prison.run("move 6,5 5,6 e"), "0 changed, 1 occupied");
    assert_eq!(prison.run("move 6,5 6,5"), "0 changed, 1 already_there");
    assert_eq!(prison.run("move 1,1 2,2"), "0 changed, 1 nothing_there");
    assert_eq!(prison.run("move 6,5 6,5 e"), "1 changed");
    let bench = prison.site().object_at(pos("6,8")).unwrap();
    assert_eq!(
        (bench.at, bench.facing, prison.site().object_at(pos("7,5"))),
        (pos("6,5"), Dir::East, None)
    );
}

#[test]
fn a_shell_floors_only_what_has_no_floor_and_is_one_step_of_undo() {
    let mut prison = built_anew("floor 3,3 3,3 wood");
    let before = prison.hash();
    assert_eq!(prison.run("wall 1,1 5,5 floor"), "24 changed, 1 already_there");
    let floor = |at| prison.site().tile(pos(at)).floor.unwrap().name();
    assert_eq!([floor("1,1"), floor("2,2"), floor("3,3")], ["concrete", "concrete", "wood"]);
    prison.run("undo");
    assert_eq!(prison.hash(), before);
}

#[test]
fn a_sketch_is_in_nobodys_way_and_sectors_need_rule_set_2() {
    let mut prison = built_anew("plan 1,1 5,5 wall");
    assert!(
        prison.site().is_walkable(pos("1,1")) && prison.site().tile(pos("1,1")).sketch.is_some()
    );
    assert_eq!(prison.run("plan 1,1 5,5 clear"), "16 changed, 9 nothing_there");
    assert_eq!(built("plan 1,1 1,1 door").run("sector 1,1 2,2 low"), "0 changed, 4 not_in_rules");
}
