use turnkey_dungeon::*;
use turnkey_grid::{Dir, Point};

use crate::sketch::*;

fn after(text: &str, moves: &str) -> Game {
    let mut game = sketch(text).game();
    game.go(moves);
    game
}

#[test]
fn walls_and_doors_block_from_both_sides() {
    for (room, moves) in
        [("@|", "e"), ("@+", "e"), ("@*", "e"), ("@W", "e"), ("@ -", "s"), ("@ N", "s")]
    {
        assert_eq!(after(room, moves).at(), (0, 0), "{room}");
    }
    assert_eq!(after(".|@", "ww").at(), (1, 0));
    assert_eq!(after("E@", "w").at(), (1, 0));
    assert_eq!(after(". - @", "nn").at(), (0, 1));
    assert_eq!(after("S @", "n").at(), (0, 1));
}

#[test]
fn empty_tiles_bounds_and_chests_stop_the_hero() {
    assert_eq!(after("@_.", "enws").at(), (0, 0));
    let game = after("@k.", "eee");
    assert_eq!((game.at(), game.items().collect()), ((0, 0), vec![(KEY, 1)]));
}

#[test]
fn a_slide_ends_on_firm_ground_or_against_something() {
    for (room, x) in [("@~~..", 3), ("@~~", 2), ("@~~|", 2), ("@~~_.", 2), ("@~~#", 2)] {
        assert_eq!(after(room, "e").at(), (x, 0), "{room}");
    }
}

#[test]
fn a_slide_never_opens_attacks_or_uses_a_door() {
    assert_eq!(after("@~~k", "e").items().count(), 0);
    assert_eq!(after("@~~G", "e").enemies()[0].life, 4);
    let mut game = sketch("@~~E\n\n.").door(spot(0, 3, 0), spot(1, 0, 0), open).game();
    game.go("e");
    assert_eq!(game.hero(), spot(0, 3, 0));
}

#[test]
fn a_pit_hurts_and_puts_the_hero_back_where_the_move_began() {
    for room in ["@^", "@~~^"] {
        let game = after(room, "e");
        assert_eq!((game.at(), game.life()), ((0, 0), 18));
    }
}

fn two_locks() -> Dungeon {
    sketch("k@E\n\nW.").door(spot(0, 2, 0), spot(1, 0, 0), locked).door(
        spot(1, 0, 0),
        spot(0, 2, 0),
        locked,
    )
}

#[test]
fn a_key_is_spent_on_one_door_and_not_the_one_back() {
    let mut game = two_locks().game();
    let last = game.go("ee").pop();
    assert!(matches!(last, Some(Event::Refused { dir: Dir::East, lock: Lock::Key(KEY), .. })));
    game.go("wweew");
    assert_eq!((game.hero(), game.items().count()), (spot(1, 0, 0), 0));
    assert_eq!(game.lock(spot(0, 2, 0)), None);
}

#[test]
fn a_reusable_key_is_kept() {
    let mut dungeon = two_locks();
    dungeon.items[0].reusable = true;
    let mut game = dungeon.game();
    game.go("weew");
    assert_eq!((game.hero(), game.items().count()), (spot(0, 2, 0), 1));
}

#[test]
fn a_lever_opens_and_shuts_a_door_in_another_room() {
    let gate = spot(1, 0, 0);
    let mut game = sketch("l@\n\nE").door(gate, spot(0, 1, 0), switched(true)).game();
    assert_eq!(game.lock(gate), Some(Lock::Switch));
    let switched = |event| match event {
        Event::DoorSwitched { door, open, .. } => Some((door, open)),
        _ => None,
    };
    for open in [true, false] {
        assert_eq!(game.go("w").into_iter().find_map(switched), Some((gate, open)));
    }
}

#[test]
fn a_plate_is_pressed_in_passing_and_stays_down() {
    let mut game = sketch("@~o~E").door(spot(0, 4, 0), spot(0, 0, 0), switched(true)).game();
    game.go("ewe");
    assert_eq!((game.at(), game.lock(spot(0, 4, 0))), ((4, 0), None));
}

#[test]
fn no_key_is_spent_on_a_door_that_a_switch_still_bars() {
    let door = spot(0, 2, 0);
    let mut game = sketch("k@E").door(door, door, locked).door(door, door, switched(true)).game();
    game.go("wee");
    assert_eq!(game.items().count(), 1);
}

#[test]
fn an_objective_stays_met_when_its_item_is_spent() {
    let mut dungeon = two_locks();
    dungeon.objectives = [Goal::Collect(KEY), Goal::Reach(RoomId(1))].map(Objective::new).into();
    let mut game = dungeon.game();
    game.go("wee");
    assert_eq!((game.status(), game.go("e")), (Status::Won, vec![]));
}

#[test]
fn the_hero_lands_beside_an_enemy_on_the_arrival_tile_and_never_across_a_wall() {
    let mut game = sketch("@E\n\n^G| _._").door(spot(0, 1, 0), spot(1, 1, 0), open).game();
    game.go("ee");
    assert_eq!(game.hero(), spot(1, 1, 1));
}

#[test]
fn a_click_walks_round_pits_and_uses_what_is_there_but_solves_no_ice_puzzle() {
    let route =
        |room, x, y| sketch(room).game().route_to(Point::new(x, y)).map(|way| letters(&way));
    assert_eq!(route("@^k ...", 2, 0).as_deref(), Some("seen"));
    assert_eq!(route("@.E", 2, 0).as_deref(), Some("eee"));
    assert_eq!(route("@~~~", 2, 0).as_deref(), Some("e"));
    assert_eq!(route("@~~ __~ __.", 2, 2), None);
    assert_eq!(route("@^", 1, 0), None);
}

#[test]
fn the_map_shows_visited_rooms_on_the_sides_of_their_doors() {
    let mut game = sketch("W@E\n\n.k\n\n.")
        .door(spot(0, 2, 0), spot(1, 0, 0), open)
        .door(spot(0, 0, 0), spot(2, 0, 0), locked)
        .game();
    game.go("ee");
    let map: Vec<_> = game.map().iter().map(|room| (room.cell.x, room.has_treasure)).collect();
    assert_eq!(map, [(0, false), (1, true)]);
}
