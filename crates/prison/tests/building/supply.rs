//! Who gets power and water, case by case, and what the game says of those who go without.

use turnkey_prison::{Area, Blueprint, Build, Utility};

use crate::sketch::{Sketch, build, built, built_anew, execute, pos};

/// A kitchen from 11,11 to 15,15, and a generator well away from it.
const KITCHEN: &str = "wall 10,10 16,16; door 13,16; fill 11,11 kitchen; place 11,11 cooker; place 14,11 fridge; place 30,12 generator";

fn kitchen(lines: &str) -> Sketch {
    built_anew(&format!("{KITCHEN}; {lines}"))
}

/// Why the object on a tile goes without, or nothing if it has all that it needs.
fn lack(prison: &Sketch, at: &str) -> String {
    let site = prison.site();
    let object = site.object_at(pos(at)).or(site.fitting_at(pos(at))).unwrap();
    let causes = Utility::ALL.iter().filter_map(|it| prison.inquiry().no_supply(object, *it));
    causes.map(|cause| cause.what).collect()
}

#[test]
fn a_line_under_a_wall_supplies_the_room_and_one_under_its_corner_or_beside_it_does_not() {
    assert_eq!(lack(&kitchen("cable 16,12 30,12"), "11,11"), "");
    assert_ne!(lack(&kitchen("cable 17,12 30,12"), "11,11"), "");
    assert_ne!(lack(&kitchen("cable 30,10 30,12; cable 16,10 30,10"), "11,11"), "");
}

#[test]
fn in_the_open_a_line_supplies_what_is_within_three_tiles() {
    let prison = kitchen("cable 30,12 30,25; place 33,28 floodlight; place 34,25 floodlight");
    assert_eq!(
        [lack(&prison, "33,28").is_empty(), lack(&prison, "34,25").is_empty()],
        [true, false]
    );
}

#[test]
fn a_line_straight_above_another_joins_it() {
    let upstairs =
        "floor 10,10,1 16,16,1; wall 10,10,1 16,16,1; place 12,12,1 lamp; cable 16,12 30,12";
    assert_ne!(lack(&kitchen(&format!("{upstairs}; cable 16,13,1 16,13,1")), "12,12,1"), "");
    assert_eq!(lack(&kitchen(&format!("{upstairs}; cable 16,12,1 16,12,1")), "12,12,1"), "");
}

#[test]
fn the_cause_leads_to_where_the_supply_stops_and_the_room_stays_valid() {
    let mut prison = kitchen("cable 20,12 30,12");
    let cooker = prison.site().object_at(pos("11,11")).unwrap();
    let cause = prison.inquiry().no_supply(cooker, Utility::Power).unwrap();
    assert_eq!(
        (cause.what.as_str(), cause.at),
        ("the cooker has no power: the cable ends at 20,12", Some(pos("20,12")))
    );
    assert_eq!(prison.problems("11,11"), "");
    prison.run("demolish 0,0 39,39 cable");
    assert_eq!(
        lack(&prison, "11,11"),
        "the cooker has no power: no cable runs under the generator at 30,12"
    );
    prison.run("demolish 30,12 30,12");
    assert_eq!(lack(&prison, "11,11"), "the cooker has no power: no generator feeds it");
}

#[test]
fn a_pump_needs_power_and_one_connect_sees_to_both_and_is_one_undo() {
    let mut prison = kitchen("place 11,14 sink; place 30,30 pump; pipe 16,14 30,30");
    assert!(lack(&prison, "11,14").starts_with("the sink has no water: the pump has no power"));
    let before = prison.hash();
    prison.run("connect 13,13");
    assert_eq!(lack(&prison, "11,14") + &lack(&prison, "11,11"), "");
    assert_eq!(prison.run("connect 13,13"), "0 changed, 1 needs_nothing");
    prison.run("undo");
    assert_eq!(prison.hash(), before);
}

#[test]
fn connect_says_which_source_is_missing() {
    assert_eq!(kitchen("demolish 30,12 30,12").run("connect 13,13"), "0 changed, 1 no_generator");
    assert_eq!(kitchen("place 11,14 sink").run("connect 13,13"), "15 changed, 1 no_pump");
}

#[test]
fn an_overload_sheds_comforts_then_work_then_light_and_another_source_ends_it() {
    let mut prison = built_anew(
        "wall 1,1 20,9; cable 2,2 19,2; place 2,2 solar_panel; place 5,5 tv; place 7,5 workbench; place 11,5 lamp; place 13,5 cooker",
    );
    let shed =
        |prison: &Sketch| ["5,5", "7,5", "11,5", "13,5"].map(|at| !lack(prison, at).is_empty());
    assert_eq!(shed(&prison), [false; 4]);
    prison.run("place 13,7 cooker");
    assert_eq!(shed(&prison), [true, false, false, false]);
    prison.run("place 16,7 fridge");
    assert_eq!(shed(&prison), [true, true, false, false]);
    assert!(lack(&prison, "5,5").ends_with("overloaded, with 24 asked of 20"));
    prison.run("place 18,2 solar_panel");
    assert_eq!(shed(&prison), [false; 4]);
}

#[test]
fn without_the_option_nothing_needs_a_supply() {
    let prison = built(KITCHEN);
    assert_eq!(
        prison.is_supplied(prison.site().object_at(pos("11,11")).unwrap(), Utility::Power),
        None
    );
}

#[test]
fn a_blueprint_carries_its_lines() {
    let mut prison = kitchen("cable 10,10 16,16; pipe 10,12 16,12");
    let rect = turnkey_grid::Rect::spanning(pos("10,10").point(), pos("16,16").point());
    let blueprint = Blueprint::copy(prison.site(), Area::new(rect, 0)).unwrap();
    execute(
        &mut prison,
        Build::Stamp { blueprint, from: pos("10,25"), to: pos("10,25").point() }.into(),
    );
    assert_eq!(
        Utility::ALL.iter().map(|it| prison.networks(*it).len()).collect::<Vec<_>>(),
        [2, 2]
    );
}

#[test]
fn a_pump_that_takes_the_place_of_a_dry_toilet_in_one_step_feeds_its_pipe() {
    let mut prison =
        kitchen("cable 30,12 30,20; pipe 25,20 30,20; place 30,20 toilet; place 24,21 shower");
    prison.build_all(["demolish 30,20 30,20", "place 30,20 pump"].map(build));
    assert_eq!(lack(&prison, "24,21"), "");
}
