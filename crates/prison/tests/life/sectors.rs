//! Rule set 2: who goes where, and when.

use turnkey_prison::{
    Access, Activity, AlertKind, Command, Diagnostics, PersonId, Refusal, Risk, Tick,
};

use crate::game::{Game, career_wing, new_field, new_wing, pos, second_rules};

fn are_all_admitted(game: &Game) -> bool {
    game.prisoners().all(|it| game.site().tile(it.at()).sector.admits(it.risk().unwrap()))
}

#[test]
fn each_risk_routes_round_the_sectors_of_others_and_staff_do_not() {
    let game = new_field("sector 10,0 12,20 high");
    let length = |access| game.route(pos("5,5"), pos("15,5"), access).map(|it| it.steps.len());
    assert_eq!(
        [Access::High, Access::Guard, Access::Low].map(length),
        [Some(11), Some(11), Some(37)]
    );
}

#[test]
fn a_sector_in_the_way_is_named() {
    let game = new_field("sector 10,0 12,29 staff");
    let cause = game.inquiry().no_route(pos("5,5"), pos("15,5"), Access::Low).unwrap();
    assert_eq!(cause.what, "no route: the staff sector at 10,5");
}

#[test]
fn prisoners_keep_to_their_sectors_for_a_whole_day() {
    let mut game = new_wing(
        "sector 30,15 high; sector 3,14 low; sector 12,9 20,9 staff; hire cook 23,5
         spawn prisoner 30,10 3 low; spawn prisoner 30,10 3 high",
    );
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..Tick::DAY / 2 {
        game.wait(1);
        assert!(are_all_admitted(&game), "{}", game.roll_call());
        seen.extend(game.prisoners().map(|it| (it.risk().unwrap(), game.room_of(it.id().0))));
    }
    assert!(seen.contains(&(Risk::High, "yard")) && seen.contains(&(Risk::Low, "common_room")));
}

#[test]
fn someone_who_is_painted_over_walks_out_and_gives_up_their_bed() {
    let mut game = new_wing("regime 0-24 sleep; spawn prisoner 9,6 2 low; tick 200");
    assert_eq!(game.warnings("sector 9,6 high"), ["this keeps 2 prisoners from their bed"]);
    let before = game.who(1).at();
    game.run("sector 9,6 high");
    assert_eq!(game.who(1).at(), before);
    game.until(Tick::HOUR, |game| {
        game.prisoners().all(|it| game.room_of(it.id().0) == "holding_cell")
    });
    assert_eq!((game.record(1).bed, game.validate()), (None, Ok(())));
    let refusal = game.0.execute(Command::AssignBed(PersonId(1), pos("2,2")));
    assert_eq!(refusal, Err(Refusal::WrongSector(pos("2,2"))));
    game.run("risk 1 high");
    game.until(2 * Tick::HOUR, |game| game.room_of(1) == "dormitory");
    assert_eq!((game.record(1).risk, game.record(1).admitted_as), (Risk::High, Risk::Low));
}

#[test]
fn someone_with_no_way_out_of_a_sector_is_stuck_and_told_why() {
    let game = new_field("spawn prisoner 5,5 1 low; sector 0,0 39,29 high; tick 20");
    assert_eq!(
        game.why_stuck(1).unwrap(),
        "no route out of the high sector, which is closed to them"
    );
}

#[test]
fn the_preview_counts_those_whom_a_sector_cuts_off_and_an_alert_agrees() {
    let mut game = new_wing(
        "hire cook 23,5; spawn prisoner 9,6 4 low; spawn prisoner 9,6 2 high; regime 0-9 lockup; tick 200",
    );
    assert_eq!(game.warnings("sector 14,3 high"), ["this cuts 4 prisoners off from every canteen"]);
    game.run("sector 14,3 high");
    game.until(5 * Tick::HOUR, |game| game.status().stuck == 4);
    let alert = game.alert(AlertKind::Stuck).unwrap();
    assert_eq!((alert.count, alert.cause.what.starts_with("no route: the high sector")), (4, true));
}

#[test]
fn each_risk_follows_its_own_timetable() {
    let mut game = new_wing(
        "regime 0-24 yard low; regime 0-24 lockup high; spawn prisoner 20,10 1 low; spawn prisoner 20,10 1 high; tick 400",
    );
    assert_eq!([game.room_of(1), game.room_of(2)], ["yard", "dormitory"]);
    assert_eq!(game.regime_for(Risk::Medium).at(game.now()), Activity::Eat);
    game.run("regime 0-24 work");
    assert_eq!(game.regime_for(Risk::Low), game.regime_for(Risk::High));
}

#[test]
fn a_lockdown_of_one_sector_leaves_the_others_be() {
    let game = new_wing(
        "regime 0-24 yard; lockdown on high; spawn prisoner 20,10 1 low; spawn prisoner 20,10 1 high; tick 400",
    );
    assert_eq!([game.room_of(1), game.room_of(2)], ["yard", "dormitory"]);
}

fn in_each_yard(lines: &str) -> [u32; 2] {
    let game = new_field(&format!(
        "wall 0,0 13,13; door 13,6; fill 1,1 yard; wall 26,0 39,13; door 26,6; fill 27,1 yard; regime 0-24 yard; {lines}; tick 600"
    ));
    ["1,1", "27,1"].map(|at| game.stats(at).occupants)
}

#[test]
fn a_crowd_spreads_over_equal_rooms() {
    let [near, far] = in_each_yard("spawn prisoner 15,6 40");
    assert!(near + far == 40 && far >= 14, "{near} and {far}");
}

#[test]
fn prisoners_prefer_the_rooms_of_their_own_sector() {
    assert_eq!(in_each_yard("sector 27,1 high; spawn prisoner 15,6 10 high"), [0, 10]);
}

#[test]
fn someone_who_is_let_out_of_solitary_behind_a_staff_sector_walks_home() {
    let mut game = new_wing(
"wall 27,20 29,22; door 28,20 jail; fill 28,21 solitary; sector 30,15 staff; policy fight 1; policy meals basic
         hire cook 23,5; hire guard 5,10; spawn prisoner 9,6 10 high");
    let offender = game.until_someone_is(4 * Tick::DAY, "in solitary");
    game.until(2 * Tick::HOUR, |game| game.who(offender).at().y < 12);
}

#[test]
fn rule_set_1_takes_no_sector_from_a_restore_line() {
    let tiles = vec![(pos("1,1"), "-/-/-/sector:low".parse().unwrap())];
    assert_eq!(
        crate::game::field("").0.execute(Command::Restore { tiles, cost: 0 }),
        Err(Refusal::NeedsUpgrade)
    );
}

#[test]
fn the_bus_brings_only_the_risks_that_have_a_free_bed() {
    let game = career_wing(second_rules(), "sector 2,2 medium; intake beds low medium; tick 7200");
    assert_eq!(game.prisoners().map(|it| it.risk()).collect::<Vec<_>>(), [Some(Risk::Medium); 6]);
    let game = career_wing(second_rules(), "sector 2,2 high; intake beds low medium; tick 7200");
    assert_eq!(game.prisoners().count(), 0);
}

#[test]
fn a_workbench_in_a_closed_sector_leaves_its_workers_stuck_with_a_reason() {
    let mut game = new_wing("regime 0-24 work; sector 33,2 37,6 staff; spawn prisoner 35,7 1 low");
    game.until(Tick::HOUR, |game| game.why_stuck(1).is_some_and(|why| why.contains("sector")));
}
