//! What power, water and light do to the day.

use turnkey_prison::{AlertKind, Diagnostics, Need, Tick, Utility};

use crate::game::{Game, pos, wired_wing};
use crate::scenes;

fn has_meals(game: &Game) -> bool {
    game.meals_on(pos("12,2")) > 0
}

#[test]
fn a_cooker_without_power_is_not_used_and_the_hunger_is_traced_to_the_cable() {
    let mut game = wired_wing("spawn prisoner 20,10 4; demolish 10,21 10,21 cable");
    game.until(2 * Tick::DAY, |game| game.need(Need::Food) > 70);
    assert!(!has_meals(&game));
    let hungry =
        |it: &turnkey_prison::Alert| it.kind == AlertKind::Needs && it.headline.contains("hungry");
    let cause = game.alerts().into_iter().find(hungry).unwrap().cause;
    assert!(cause.what.ends_with("has no power: the cable ends at 10,22"), "{cause}");
    assert_eq!(cause.at, Some(pos("10,22")));
    game.run("connect 23,5");
    game.until(2 * Tick::HOUR, has_meals);
}

#[test]
fn a_toilet_without_water_is_not_used() {
    let [mut wet, mut dry] = ["", "demolish 15,21 15,21 pipe"]
        .map(|cut| wired_wing(&format!("spawn prisoner 9,6 4; {cut}")));
    [&mut wet, &mut dry].into_iter().for_each(|game| game.wait(Tick::DAY));
    assert!(wet.need(Need::Toilet) < 60 && dry.need(Need::Toilet) > 90);
    assert_eq!(dry.alert_about("the toilet has no water").cause.at, Some(pos("15,22")));
}

#[test]
fn a_broken_generator_is_named_and_a_repair_brings_the_power_back() {
    let mut game = wired_wing("place 10,21 battery; damage 10,23 broken");
    game.alert_about("has no power: the generator at 10,23 is broken");
    game.run("repair all");
    assert!(
        game.alerts().iter().all(|it| !it.cause.what.contains("has no")),
        "{:#?}",
        game.alerts()
    );
}

#[test]
fn at_night_a_guard_sees_four_tiles_unless_a_lamp_is_lit() {
    let mut game = wired_wing("hire guard 27,15; send 2 27,15");
    let seen = |game: &Game| ["30,15", "36,15"].map(|at| game.is_watched(pos(at)));
    assert_eq!(seen(&game), [true, true]);
    game.wait(13 * Tick::HOUR);
    assert_eq!((seen(&game), game.is_dark(pos("36,15"))), ([true, false], true));
    game.run("place 35,14 lamp");
    assert_eq!(seen(&game), [true, true]);
    game.run("demolish 10,21 10,21 cable");
    assert_eq!(seen(&game), [true, false]);
}

#[test]
fn a_room_with_no_window_is_dark_by_day() {
    let mut game = wired_wing("");
    assert!(game.is_dark(pos("9,4")));
    game.run("place 9,2 window");
    assert!(!game.is_dark(pos("9,4")));
}

#[test]
fn a_block_with_its_own_mains_lacks_nothing_and_time_wires_nothing_up_again() {
    let mut game = Game(scenes::blocks_wired(280));
    assert!(Utility::ALL.iter().all(|it| game.site().lacking(*it).next().is_none()));
    let before = game.wiring_work();
    game.wait(2 * Tick::HOUR - 1);
    assert!(game.wiring_work() == before && game.status().attending > 250);
}

#[test]
fn rooms_that_the_pipe_stops_short_of_share_one_alert_and_a_spare_stub_is_not_short() {
    let mut game = wired_wing("demolish 1,1 38,12 pipe; pipe 26,5 27,5");
    let dry: Vec<_> = game.alerts().into_iter().filter(|it| it.kind == AlertKind::Supply).collect();
    assert_eq!(
        dry.iter().map(|it| it.count).collect::<Vec<_>>(),
        [game.site().lacking(Utility::Water).count()]
    );
    assert!(game.network_at(Utility::Water, pos("27,5")).unwrap().is_short);
    game.run("connect 29,4");
    assert!(!game.network_at(Utility::Water, pos("27,5")).unwrap().is_short);
}
