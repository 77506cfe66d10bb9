//! Rule set 2: posts, patrols and what guards see.

use turnkey_prison::{AlertKind, Command, Outcome, Refusal, Role, Tick};

use crate::game::{Game, new_wing, pos};
use crate::scenes::lines::command;

fn guards_in(game: &Game, room: &str) -> usize {
    game.people().filter(|it| it.role() == Role::Guard && game.room_of(it.id().0) == room).count()
}

#[test]
fn a_post_keeps_its_guards_in_its_space_and_a_vacancy_is_filled() {
    let mut game = new_wing(
        "hire cook 23,5; spawn guard 5,10 4; spawn prisoner 9,6 6; post 30,15 2; tick 300",
    );
    for _ in 0..12 * 60 {
        game.wait(Tick::MINUTE);
        assert!(guards_in(&game, "yard") >= 2, "{}", game.roll_call());
    }
    let fired = game.beats()[0].guards[0];
    game.run(&format!("fire {fired}; tick 40"));
    assert_eq!(game.beats()[0].guards.len(), 2);
    game.run("post 35,17 1; tick 40");
    assert_eq!((game.beats().len(), game.beats()[0].guards.len()), (1, 1));
    game.run("post 28,14 0");
    assert!(game.beats().is_empty() && game.all_who_are("keeping post").is_empty());
}

#[test]
fn a_patrol_passes_its_stops_in_turn_and_goes_round_again() {
    let mut game = new_wing("hire guard 5,10");
    assert_eq!(game.0.execute(command("patrol 9,6 30,15 15,3")), Ok(Outcome::Patrol(1)));
    for stop in ["9,6", "30,15", "15,3", "9,6"] {
        game.until(Tick::HOUR / 2, |game| game.who(1).at() == pos(stop));
    }
    assert_eq!(game.0.execute(command("patrol 9,6 1,1")), Err(Refusal::NotWalkable(pos("1,1"))));
    assert_eq!(game.0.execute(Command::EndBeat(2)), Err(Refusal::NoBeat(2)));
}

#[test]
fn a_beat_that_is_not_kept_says_why_and_is_taken_up_again() {
    let why = |game: &Game| game.alert(AlertKind::Beats).map(|alert| alert.cause.what);
    let mut game = new_wing("hire guard 5,10; lock 32,12 shut; patrol 9,6 30,15; tick 400");
    assert_eq!(
        why(&game).unwrap(),
        "the guards have no route: the plain door at 32,12 is locked shut"
    );
    game.run("lock 32,12 normal");
    game.until(Tick::HOUR, |game| game.room_of(1) == "yard");
    game.run("post 15,3 1; tick 40");
    assert_eq!(why(&game).unwrap(), "no guard is free to go to 15,3");
    game.run("hire guard 5,10; tick 40");
    assert_eq!(why(&game), None);
}

#[test]
fn the_overlay_of_sight_is_the_rule_itself() {
    let game = new_wing("hire guard 30,15; hire guard 5,10; wall 33,13 33,19 fence");
    let seen = game.watched(0);
    for at in game.site().extent().rect().points().map(|point| point.on(0)) {
        assert_eq!(seen.get(at), game.is_watched(at), "{at}");
    }
    assert_eq!(["36,15", "15,3", "20,10"].map(|at| seen.get(pos(at))), [true, false, true]);
}

#[test]
fn a_patrol_whose_first_stop_is_shut_off_is_walked_all_the_same() {
    let mut game = new_wing("hire guard 5,10; lock 32,12 shut; patrol 30,15 9,6 15,3");
    game.until(Tick::HOUR, |game| game.who(1).at() == pos("15,3"));
}
