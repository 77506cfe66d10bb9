//! Rooms that put their watchers back, doors that the alarm shuts, and the search for an unseen win.

use turnkey_dungeon::*;
use turnkey_grid::Dir;

use crate::sketch::*;

const WATCHER: usize = 8;

/// Gives the watcher on a tile of the first room a round.
fn patrolling(mut dungeon: Dungeon, from: (i32, i32), to: (i32, i32)) -> Dungeon {
    (dungeon.kinds[WATCHER].behaviour, dungeon.kinds[WATCHER].watch) = (Behaviour::Patrol, 3);
    dungeon.rooms[0].posts.entry(at(from.0, from.1)).or_default().round = vec![at(to.0, to.1)];
    dungeon
}

fn route(dungeon: &Dungeon) -> Vec<Dir> {
    check(&World::single(dungeon.clone()), MAX_STATES).outcome.route.unwrap()
}

fn is_seen(dungeon: &Dungeon, commands: impl IntoIterator<Item = Command>) -> bool {
    let mut game = dungeon.clone().game();
    let mut events = commands.into_iter().flat_map(|command| game.play(command));
    events.any(|event| matches!(event, Event::Spotted { .. }))
}

#[test]
fn a_room_that_resets_puts_its_watchers_back() {
    for (resets, found) in [(true, at(2, 0)), (false, at(5, 0))] {
        let mut game = patrolling(sketch("@.V..... W.......\n\n.E"), (2, 0), (7, 0))
            .door(spot(0, 0, 1), spot(1, 1, 0), open)
            .door(spot(1, 1, 0), spot(0, 0, 1), open)
            .with(|one| one.rooms[0].resets = resets)
            .game();
        game.go("s..we");
        // It has taken one more step since the hero came back.
        assert_eq!(game.enemies()[0].at, found.step(Dir::East));
    }
}

#[test]
fn the_alarm_tells_once_of_all_the_doors_that_it_shuts() {
    let mut game = sketch("_V_ @.E W..\n\nWE")
        .door(spot(0, 2, 1), spot(1, 0, 0), switched(false))
        .door(spot(0, 0, 2), spot(1, 1, 0), switched(false))
        .door(spot(1, 0, 0), spot(0, 2, 1), switched(false))
        .with(|one| one.alarm_switch = Some(SwitchId(0)))
        .game();
    let events = game.go("e");
    let told: Vec<_> = events.iter().filter_map(|event| game.describe(event)).collect();
    assert!(matches!(&told[..], [one] if one.ends_with("alarm! Doors lock.")), "{told:?}");
}

#[test]
fn the_playthrough_times_a_crossing_that_the_route_would_be_seen_on() {
    let yard = sketch("___V___ ___.___ ___.___ ___.___ @.....g ___.___ ___.___");
    let yard = patrolling(yard, (3, 0), (3, 6));
    assert!(is_seen(&yard, route(&yard).into_iter().map(Command::Move)));
    let world = World::single(yard.clone());
    let playthrough = prove(&world, 0, MAX_STATES).outcome.playthrough.unwrap();
    assert_eq!(replay(&world, 0, &playthrough).status(), Status::Won);
    assert!(!is_seen(&yard, playthrough));
}

#[test]
fn an_unseen_win_picks_the_pocket_of_a_guard_who_walks() {
    let yard = patrolling(sketch("@.V.... ....... ......E\n\n.g"), (2, 0), (6, 0))
        .door(spot(0, 6, 2), spot(1, 0, 0), locked)
        .with(|one| one.kinds[WATCHER].drops = vec![KEY]);
    let Sneaked::Unseen(commands) = sneak(&yard, 0, &route(&yard), &|| false) else {
        panic!("none found")
    };
    assert_eq!(replay(&World::single(yard.clone()), 0, &commands).status(), Status::Won);
    assert!(!is_seen(&yard, commands));
}

#[test]
fn a_watcher_that_bars_every_unseen_way_is_named_and_does_not_make_a_win_impossible() {
    let hall =
        sketch("V__V__ ___.__ @....g").with(|one| one.kinds[WATCHER].behaviour = Behaviour::Still);
    assert_eq!(sneak(&hall, 0, &route(&hall), &|| false), Sneaked::Barred(spot(0, 3, 0)));
    assert_eq!(prove(&World::single(hall), 0, MAX_STATES).outcome.proof, Proof::Played);
}
