//! Taking something away produces the right need, and the right explanation.

use turnkey_prison::{AlertKind, Need, Tick};

use crate::game::{Game, pos, wing};
use crate::scenes::lines::build;

/// A working wing, whose first prisoner has the id 2.
fn working() -> Game {
    wing("hire cook 23,5; spawn prisoner 20,10 4")
}

/// After the lines, a need rises past 60 and is put down to a cause, in an alert too.
#[track_caller]
fn check(lines: &str, need: Need, cause: &str) {
    let mut game = working();
    game.run(lines);
    game.until(2 * Tick::DAY, |game| game.record(2).needs[need as usize].1 > 60);
    let troubles: Vec<_> =
        game.inquiry().troubles(game.who(2)).iter().map(ToString::to_string).collect();
    assert!(troubles.contains(&format!("{}: {cause}", need.def().feeling)), "{troubles:#?}");
    assert!(game.alerts().iter().any(|alert| alert.cause.what == cause), "{:#?}", game.alerts());
}

#[test]
fn hunger_is_traced_from_the_seat_back_to_the_cook() {
    let cases = [
        ("erase 12,2 20,7", "there is no canteen"),
        ("demolish 13,6 13,6", "the canteen at 12,2 has no table"),
        ("door 16,8 staff", "no route: the staff door at 16,8"),
        ("floor 12,2 17,3 water", "nobody can get at the serving table in the canteen"),
        ("erase 22,2 26,7", "there is no kitchen"),
        ("demolish 25,2 25,2", "the kitchen at 22,2 has no fridge"),
        ("lock 24,8 shut", "no route: the staff door at 24,8 is locked shut"),
        ("fire 1", "there is no cook"),
        ("regime 7-22 yard", "the regime has no `eat` hour"),
    ];
    cases.into_iter().for_each(|(lines, cause)| check(lines, Need::Food, cause));
}

#[test]
fn other_needs_name_what_is_lacking() {
    check("demolish 28,2 30,2", Need::Hygiene, "the showers at 28,2 have no shower");
    check("erase 28,2 31,7", Need::Hygiene, "there are no showers");
    check("lock 29,8 shut", Need::Hygiene, "no route: the plain door at 29,8 is locked shut");
    check("demolish 4,19 4,19", Need::Recreation, "there is no TV in a valid room");
    check("erase 27,13 37,19", Need::Exercise, "there is no yard");
    check("regime 22-7 lockup", Need::Sleep, "the regime has no `sleep` hour");
    check(
        "lock 6,8 shut; lock 23,12 shut",
        Need::Toilet,
        "no route: the jail door at 6,8 is locked shut",
    );
}

#[test]
fn furniture_in_a_doorway_is_blamed_and_not_the_wall_beside_it() {
    let mut game = working();
    game.run("place 23,7 cooker; place 24,7 cooker; send 1 20,10; tick 5");
    let cause = game.inquiry().stuck(game.who(1)).unwrap();
    assert_eq!(cause.what, "no route: the cooker at 24,7");
}

#[test]
fn a_fix_points_at_the_gap_to_another_room_and_at_furniture_off_the_paint() {
    let fixes = |lines| {
        let mut game = working();
        game.run(lines);
        game.alerts().iter().map(|alert| alert.cause.fix.clone()).collect::<Vec<_>>().join("\n")
    };
    let opened = fixes("demolish 21,4 21,5; place 21,4 metal_detector");
    assert!(opened.contains("The gap is at 21,4 and 21,5; move the metal detector"), "{opened}");
    let unpainted = fixes("erase 25,2 26,2");
    assert!(unpainted.contains("The one at 25,2 is off its paint"), "{unpainted}");
}

#[test]
fn an_alert_whose_cause_lies_nowhere_leads_to_someone_who_suffers() {
    let mut game = working();
    game.run("fire 1");
    let alert = game.alerts().into_iter().find(|it| it.cause.what == "there is no cook").unwrap();
    assert!(game.people().any(|person| Some(person.at()) == alert.cause.at));
}

#[test]
fn those_who_cannot_reach_the_hours_room_are_stuck_until_the_door_opens() {
    let mut game = working();
    game.run("regime 0-24 yard; door 32,12 staff; tick 20");
    assert_eq!(game.status().stuck, 4);
    let alert = game.alerts().into_iter().find(|alert| alert.kind == AlertKind::Stuck).unwrap();
    assert_eq!((alert.count, alert.cause.at), (4, Some(pos("32,12"))));
    game.run("lock 32,12 open; tick 200");
    assert_eq!((game.status().stuck, game.status().attending), (0, 4));
}

#[test]
fn too_many_mouths_are_put_down_to_a_shortage() {
    let mut game = working();
    game.run("spawn prisoner 20,10 200; spawn guard 20,10 20");
    let is_explained = |game: &Game| {
        let causes = ["the cooks cannot keep up", "there are too few seats or mealtimes"];
        game.now().0.is_multiple_of(Tick::HOUR)
            && game.alerts().iter().any(|alert| causes.contains(&alert.cause.what.as_str()))
    };
    game.until(Tick::DAY, is_explained);
}

#[test]
fn previews_and_questions_change_nothing() {
    let mut game = working();
    game.run("hire guard 5,10; lock 29,8 shut");
    let mut unasked = game.clone();
    for _ in 0..200 {
        for line in
            ["wall 10,0 10,29", "demolish 0,0 39,29 all", "door 16,8 staff", "fill 3,10 cell"]
        {
            game.consequences(&game.plan(&build(line)));
        }
        let mut inquiry = game.inquiry();
        for person in game.people() {
            _ = (person.doing(), person.pose(), person.record(), person.route(), person.name());
            _ = (inquiry.stuck(person), inquiry.troubles(person));
        }
        _ = (game.status(), game.alerts());
        game.wait(97);
        unasked.wait(97);
    }
    assert_eq!(game.hash(), unasked.hash());
}

#[test]
fn a_cook_who_was_sent_away_is_not_taken_for_a_shortage_of_cooks() {
    check("send 1 20,10", Need::Food, "the cooks do nothing but wait where you sent them");
}

#[test]
fn visits_alone_leave_prisoners_homesick_however_much_free_time_they_have() {
    let mut game = working();
    game.run("demolish 7,19 7,19; regime 8-22 free");
    let is_said = |game: &Game| game.alerts().iter().any(|it| it.cause.what.contains("no phone"));
    game.until(6 * Tick::DAY, |game| game.now().0.is_multiple_of(Tick::HOUR) && is_said(game));
}

#[test]
fn a_solitary_cell_that_is_locked_is_reported() {
    let mut game = working();
    game.run("wall 1,20 8,26; door 2,20 jail; fill 2,21 solitary; tick 100");
    let alert = |game: &Game| game.alerts().into_iter().find(|it| it.headline.contains("solitary"));
    assert_eq!(alert(&game), None);
    game.run("lock 6,8 shut");
    assert_eq!(alert(&game), None, "whoever is locked out of their bed can still be taken there");
    game.run("lock 6,8 normal; lock 2,20 shut");
    assert_eq!(alert(&game).unwrap().cause.at, Some(pos("2,20")));
}
