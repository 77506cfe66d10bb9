//! Breaking out as a game: who is in the way, and how that follows from the prison.

use turnkey_dungeon::{Command, Event, Game};
use turnkey_files::convert::{Bundle, break_out};
use turnkey_files::sample_prison;
use turnkey_grid::Point;

use crate::break_out::built;
use crate::desk::{assert_is_a_fair_escape, game, text, verdict};

/// A cell, a hall, a canteen and a lobby in a row, with a store and an office off the hall.
const JAIL: &str = "new 48 rules 2 without utilities; wall 1,8 5,12; wall 5,6 17,14; wall 17,6 29,14; wall 29,6 41,14; \
    wall 5,1 17,6; wall 5,14 17,19; fill 2,9 cell; fill 18,7 canteen; fill 6,2 storage; fill 6,15 office; \
    door 5,10 jail; door 17,10; door 29,10; door 41,10 staff; door 11,6; door 11,14; \
    spawn prisoner 3,10 6; hire guard 8,8; hire guard 8,8";

fn escape(more: &str) -> Bundle {
    break_out(&built(&format!("{JAIL}; {more}")), "test").unwrap()
}

fn turns(more: &str) -> usize {
    assert_is_a_fair_escape(&escape(more)).len()
}

fn count(game: &Game, title: &str) -> usize {
    let placed = game.dungeon().rooms.iter().flat_map(|room| room.enemies.values());
    placed.filter(|kind| game.dungeon().kind(**kind).title == title).count()
}

fn is_caught(game: &mut Game, commands: impl IntoIterator<Item = Command>) -> bool {
    let mut events = commands.into_iter().flat_map(|command| game.play(command));
    events.any(|event| matches!(event, Event::Caught { .. }))
}

#[test]
fn the_sample_prison_takes_two_pockets_a_trade_and_some_waiting() {
    let bundle = break_out(&sample_prison(), "sample").unwrap();
    let commands = assert_is_a_fair_escape(&bundle);
    let mut game = game(&bundle);
    let events: Vec<_> = commands.iter().flat_map(|command| game.play(*command)).collect();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Robbed { .. })).count(), 2);
    assert!(events.iter().any(|event| matches!(event, Event::Talked { traded: true, .. })));
    assert!(commands.contains(&Command::Wait));
    assert!(bundle.summary().unwrap().ends_with(&format!("Par is {} turns.", commands.len())));
    assert_eq!(bundle.notes(), [""; 0]);
}

#[test]
fn a_hero_who_walks_the_shortest_route_is_caught_and_is_back_in_the_cell() {
    for bundle in [escape(""), break_out(&sample_prison(), "sample").unwrap()] {
        let (mut game, route) = (game(&bundle), verdict(&bundle).route.unwrap());
        assert!(is_caught(&mut game, route.into_iter().map(Command::Move)));
        assert_eq!(game.hero(), game.dungeon().start);
    }
}

#[test]
fn each_improvement_to_the_prison_makes_the_escape_longer() {
    let cameras = "place 23,7 camera s; place 35,13 camera n; place 11,2 camera s";
    let watched = format!("{cameras}; hire operator 45,45");
    // Each key takes a guard to carry it, so a lock tells only where there are guards to spare.
    let staffed = "hire guard 8,8; hire guard 8,8";
    for (worse, better) in [
        ("", &*"hire guard 8,8; ".repeat(6)),
        (cameras, &watched),
        (staffed, &format!("{staffed}; door 29,10 jail")),
        (staffed, &format!("{staffed}; door 29,10 remote")),
        (staffed, &format!("{staffed}; sector 35,10 high")),
        ("", "policy searches daily"),
        ("tick 28800", ""),
    ] {
        let turns = [worse, better].map(turns);
        assert!(turns[0] < turns[1], "{turns:?} turns with `{worse}` and `{better}`");
    }
}

#[test]
fn guards_keep_the_posts_and_patrols_that_the_prison_has() {
    let game = game(&escape("hire guard 8,8; post 35,10 1; patrol 20,8 26,8 26,12"));
    let duty = |name: &str| {
        let room = game.dungeon().rooms.iter().find(|room| room.name == name).unwrap();
        let mut posts = room.posts.iter().filter(|(_, post)| post.drops.is_empty());
        posts.next().map(|(at, post)| [&[*at][..], &post.round].concat()).unwrap()
    };
    // The rooms' corners are at 17,6 and 29,6.
    let stops = [[3, 2], [9, 2], [9, 6]].map(Point::from);
    assert!(stops.iter().all(|stop| duty("canteen").contains(stop)), "{:?}", duty("canteen"));
    let beside_the_way = Point::new(6, 3);
    assert_eq!(duty("corridor_2"), [beside_the_way]);
}

#[test]
fn a_camera_counts_only_with_an_operator_and_calls_a_guard() {
    let unwatched = escape("place 11,2 camera s");
    assert_eq!(count(&game(&unwatched), "camera"), 0);
    assert!(unwatched.summary().unwrap().contains("No operator"));
    let world = game(&escape("place 11,2 camera s; hire operator 45,45")).world().clone();
    let mut game = Game::in_room(world, 0, "storage").unwrap();
    assert_eq!((count(&game, "camera"), game.enemies().len()), (1, 1));
    assert!(is_caught(&mut game, [Command::Wait; 30]));
}

#[test]
fn a_guard_who_cannot_be_passed_is_left_out_and_a_note_says_so() {
    let passage = "new 24 rules 2; wall 1,1 5,5; wall 5,2 20,4; fill 2,2 cell; door 5,3 jail; \
        door 20,3 staff; hire guard 9,3; patrol 9,3 16,3";
    let bundle = break_out(&built(passage), "test").unwrap();
    assert_is_a_fair_escape(&bundle);
    assert!(
        matches!(bundle.notes(), [note] if note.contains("guard in the corridor was left out"))
    );
    assert!(!text(&bundle, "rooms/corridor.toml").contains("[[enemy]]"));
}
