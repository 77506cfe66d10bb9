//! An explanation is true if the trouble eases when the player does as it says.

use turnkey_prison::{Alert, AlertKind, Need, Severity, Tick};

use crate::game::{Game, field, pos, reloaded, wing};
use crate::scenes::{Shape, shaped};

/// Plays until an alert has these words in its cause.
#[track_caller]
fn wait_for(game: &mut Game, words: &str) -> Alert {
    for _ in 0..2 * Tick::DAY / (10 * Tick::MINUTE) {
        if let Some(alert) = game.alerts().into_iter().find(|it| it.cause.what.contains(words)) {
            return alert;
        }
        game.wait(10 * Tick::MINUTE);
    }
    panic!("no alert says {words:?}: {:#?}", game.alerts());
}

/// How many have a need over 60, added up over each ten minutes of so many hours.
fn suffering(game: &mut Game, need: Need, hours: u64) -> usize {
    let sample = |_| {
        game.wait(10 * Tick::MINUTE);
        game.prisoners().filter(|it| it.record().unwrap().needs[need as usize].1 > 60).count()
    };
    (0..6 * hours).map(sample).sum()
}

/// The fix at least halves the suffering, against the same hours without it.
#[track_caller]
fn assert_eases(game: &Game, need: Need, hours: u64, fix: &str) {
    let [mut left, mut fixed] = [game.clone(), game.clone()];
    fixed.run(fix);
    let [before, after] = [&mut left, &mut fixed].map(|game| suffering(game, need, hours));
    assert!(2 * after < before, "{before} without the fix, and {after} with it");
}

/// The number in "Add 12 more toilets".
#[track_caller]
fn number_to_add(alert: &Alert) -> i32 {
    alert.cause.fix.split(' ').nth(1).and_then(|it| it.parse().ok()).expect(&alert.cause.fix)
}

/// One dormitory of 120, whose top row is free for toilets.
const BARRACKS: &str = "
    wall 0,0 39,14; door 20,14 jail; door 21,14 jail; fill 1,1 dormitory; place 1,1 toilet
    place 1,4 bed to 38,4; place 1,7 bed to 38,7; place 1,10 bed to 38,10
    wall 0,14 39,29; spawn prisoner 20,12 110";

#[test]
fn a_shortage_of_toilets_says_how_many_more_it_takes() {
    let mut game = field(&format!("{BARRACKS}; regime 0-24 lockup"));
    let more = number_to_add(&wait_for(&mut game, "too few toilets"));
    assert_eases(&game, Need::Toilet, 12, &format!("place 2,1 toilet to {},1", 1 + more));
}

/// A working block of 280 on the usual timetable, whose north-west corner is at 4,4.
fn block(lines: &str) -> Game {
    let mut game = Game(shaped(Shape::Blocks, 280));
    game.run(&format!("regime 8-9 eat; regime 9-12 work; {lines}"));
    game
}

#[test]
fn a_shortage_of_showers_says_how_many_more_it_takes() {
    let mut game = block("demolish 6,5,1 30,11,1; demolish 5,6,1 5,11,1");
    let more = number_to_add(&wait_for(&mut game, "too few showers"));
    let showers =
        (0..more).map(|it| format!("place {},{},1 shower;", 6 + it % 24, 5 + it / 24 * 3));
    assert_eases(&game, Need::Hygiene, 48, &showers.collect::<String>());
}

#[test]
fn a_shortage_of_seats_says_how_many_more_it_takes() {
    let mut game = block("demolish 5,15,0 31,22,0; demolish 11,13,0 31,14,0");
    let more = number_to_add(&wait_for(&mut game, "too few seats"));
    let benches = (0..more).map(|it| format!("place {},{},0 bench;", 6 + it % 5 * 5, 16 + it / 5));
    assert_eases(&game, Need::Food, 24, &benches.collect::<String>());
}

#[test]
fn a_queue_at_the_one_stair_is_blamed_and_more_stairs_help() {
    let mut game = field(
        "floor 0,0,1 39,29,1; paint 0,0,1 39,29,1 yard; regime 0-24 yard; stairs 20,2,0
         wall 0,0,0 39,29,0; paint 1,1,0 38,28,0 storage; place 1,6,0 toilet to 38,25,0
         spawn prisoner 20,15,1 2400",
    );
    assert_eq!(wait_for(&mut game, "queue at the stairs").cause.at, Some(pos("20,2")));
    assert!(game.alerts().iter().all(|it| !it.cause.what.contains("too few toilets")));
    assert_eases(&game, Need::Toilet, 4, "stairs 18,2,0; stairs 19,2,0; stairs 21,2,0");
}

#[test]
fn a_far_block_of_toilets_is_blamed_for_its_distance_and_nearer_ones_help() {
    let mut game = Game(shaped(Shape::CentralToilets, 4096));
    let alert = wait_for(&mut game, "too far away");
    assert!(alert.headline.contains("toilet"), "{alert}");
    assert!(game.alerts().iter().all(|it| !it.cause.what.contains("too few toilets")));
    let dormitories = game.rooms().all().into_iter().filter(|room| room.kind.name() == "dormitory");
    let toilets = dormitories
        .map(|room| room.at)
        .map(|at| format!("place {},{y} toilet to {},{y};", at.x + 1, at.x + 6, y = at.y + 5));
    assert_eases(&game, Need::Toilet, 3, &toilets.collect::<String>());
}

#[test]
fn beds_in_a_wing_that_nobody_needs_to_reach_raise_no_alert() {
    let cell = |x: i32| {
        format!(
            "wall {x},1 {},8; door {},8 staff; fill {},2 cell; place {2},2 bed; place {2},6 toilet
             spawn prisoner {1},4;",
            x + 6,
            x + 3,
            x + 1
        )
    };
    let game = field(&format!("{}{} tick 1200", cell(1), cell(20)));
    assert!(game.prisoners().all(|it| it.record().unwrap().bed.is_some()));
    assert!(game.alerts().iter().all(|it| it.kind != AlertKind::Beds), "{:#?}", game.alerts());
}

#[test]
fn a_gap_in_the_wall_outranks_every_need() {
    let mut game = wing("spawn prisoner 20,10 12; regime 0-24 yard");
    wait_for(&mut game, "there is no cook");
    game.until(Tick::DAY, |game| game.need(Need::Food) > 60);
    game.run("demolish 38,13 38,19");
    assert_eq!(game.alerts()[0].kind, AlertKind::Insecure);
}

fn rioting(lines: &str) -> Game {
    let mut game = wing(&format!("spawn prisoner 20,10 30; {lines}"));
    game.until(4 * Tick::DAY, |game| !game.all_who_are("rioting").is_empty());
    game
}

#[test]
fn a_guard_who_was_sent_away_is_called_for_in_a_riot_and_goes_once_released() {
    let mut game = rioting("hire guard 0,10; send 31 0,12");
    let reminder = |game: &Game| game.alerts().into_iter().find(|it| it.kind == AlertKind::Sent);
    let alert = reminder(&game).unwrap();
    assert_eq!((alert.severity, alert.cause.at), (Severity::Emergency, Some(pos("0,12"))));
    game.run("release 31");
    assert!(reminder(&game).is_none());
    game.until_someone_is(Tick::HOUR, "chasing");
}

#[test]
fn a_riot_that_began_before_the_game_was_loaded_says_why_it_cannot_be_rewound() {
    let mut game = rioting("");
    game.wait(Tick::MINUTE);
    let riot =
        |alerts: Vec<Alert>| alerts.into_iter().find(|it| it.kind == AlertKind::Riot).unwrap();
    let [played, loaded] = [game.alerts(), reloaded(&game).alerts()].map(riot);
    assert!(played.rewind_to.is_some() && played.no_rewind.is_none());
    assert!(loaded.rewind_to.is_none() && loaded.no_rewind.unwrap().contains("was loaded"));
}
