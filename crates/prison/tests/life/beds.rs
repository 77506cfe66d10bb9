//! Beds, and the other places that people hold.

use turnkey_grid::Pos;
use turnkey_prison::{PersonId, Tick};

use crate::game::{Game, field, pos, wing};

/// A cell for two, across the chunk border at x = 16.
const WIDE_CELL: &str = "wall 11,1 21,5; door 13,5; door 19,5; fill 12,2 cell
    place 12,2 bed; place 14,2 toilet; place 20,2 bed; place 18,2 toilet";

fn beds(game: &Game) -> Vec<Option<Pos>> {
    game.prisoners().map(|person| person.record().unwrap().bed).collect()
}

fn places_held_by(game: &Game, id: u32) -> Vec<Pos> {
    let tiles = game.site().extent().rect().points().map(|point| point.on(0));
    tiles.filter(|pos| game.holder(*pos) == Some(PersonId(id))).collect()
}

#[test]
fn each_keeps_their_bed_when_a_wall_on_a_chunk_border_comes_and_goes() {
    let mut game = field(&format!("{WIDE_CELL}; spawn prisoner 15,3 2; tick 5"));
    let before = beds(&game);
    assert!(before.iter().all(Option::is_some) && before[0] != before[1]);
    for (edit, rooms) in
        [("wall 16,1 16,5", 2), ("demolish 16,2 16,4", 1), ("demolish 16,1 16,1", 1)]
    {
        game.run(&format!("{edit}; tick 1500"));
        assert_eq!((beds(&game), game.rooms().all().len()), (before.clone(), rooms));
    }
}

#[test]
fn someone_put_in_a_cell_takes_its_bed() {
    let mut game = field("");
    for x in [1, 5, 9] {
        let (east, bed, toilet) = (x + 4, x + 1, x + 3);
        game.run(&format!("wall {x},1 {east},5; door {toilet},5; fill {bed},2 cell"));
        game.run(&format!("place {bed},2 bed; place {toilet},2 toilet"));
    }
    game.run("spawn prisoner 8,3; spawn prisoner 4,3; tick 2");
    assert_eq!(beds(&game), [Some(pos("6,2")), Some(pos("2,2"))]);
}

#[test]
fn those_without_a_bed_sleep_in_the_holding_cell_and_the_player_is_told() {
    let game = wing("regime 0-24 sleep; spawn prisoner 20,10 9; tick 400");
    assert_eq!(game.all_who_are("sleeping in the holding cell"), [7, 8, 9]);
    assert_eq!((game.all_who_are("sleeping").len(), game.status().bedless), (9, 3));
    let told = "3 prisoners are without a bed: there is no free bed.";
    assert!(game.alerts().iter().any(|alert| alert.to_string().starts_with(told)));
}

#[test]
fn a_sleeper_whose_bed_is_demolished_finds_another() {
    let mut game = wing("regime 0-24 sleep; spawn prisoner 6,10; tick 200");
    let old = game.record(1).bed.unwrap();
    game.run(&format!("demolish {old} {old}; tick 100"));
    assert_eq!(game.holder(old), None);
    assert_eq!(
        (game.who(1).doing().as_str(), Some(game.who(1).at())),
        ("sleeping", game.record(1).bed)
    );
}

#[test]
fn a_bed_behind_a_locked_door_is_given_up_only_for_one_within_reach() {
    let mut game = field(&format!("{WIDE_CELL}; wall 16,1 16,5; regime 0-24 sleep"));
    game.run("spawn prisoner 13,8; tick 1; lock 13,5 shut; lock 19,5 shut; tick 50");
    assert_eq!(beds(&game), [Some(pos("12,2"))]);
    assert_eq!(game.why_stuck(1).unwrap(), "no route: the plain door at 13,5 is locked shut");
    game.run("lock 19,5 normal; tick 400");
    assert_eq!((beds(&game), game.who(1).at()), (vec![Some(pos("20,2"))], pos("20,2")));
}

#[test]
fn a_reservation_ends_with_its_task_its_object_or_its_room() {
    for ending in ["send 1 5,10", "regime 0-24 lockup", "demolish 28,2 30,2", "erase 28,2 31,7"] {
        let mut game = wing("regime 0-24 shower; spawn prisoner 5,10; tick 2");
        let shower = game.who(1).goal().unwrap();
        assert_eq!(game.holder(shower), Some(PersonId(1)));
        game.run(&format!("{ending}; tick 101"));
        assert_eq!(game.holder(shower), None, "{ending}");
    }
}

#[test]
fn someone_who_is_fired_holds_nothing() {
    let mut game = wing("hire cook 23,5; tick 5");
    assert_eq!(places_held_by(&game, 1), [pos("22,3")]);
    game.run("fire 1");
    assert_eq!(places_held_by(&game, 1), []);
}

#[test]
fn nobody_shares_a_shower_and_everyone_gets_a_turn() {
    let mut game = wing("regime 0-24 shower; spawn prisoner 29,10 12");
    let mut washed = std::collections::BTreeSet::new();
    for _ in 0..Tick::HOUR + Tick::HOUR / 2 {
        game.wait(1);
        let washing = game.all_who_are("showering");
        assert!(washing.iter().all(|id| game.holder(game.who(*id).at()) == Some(PersonId(*id))));
        washed.extend(washing);
    }
    assert_eq!(washed.len(), 12);
}

#[test]
fn undo_restores_the_hash_with_people_using_what_was_removed() {
    let mut game = wing("hire cook 23,5; spawn prisoner 20,10 8; tick 700");
    let before = game.hash();
    for edit in ["demolish 2,2 37,7", "erase 0,0 39,29", "wall 2,22 9,25", "demolish 16,8 16,8"] {
        let mut twin = game.clone();
        twin.run(&format!("{edit}; undo"));
        assert_eq!(twin.hash(), before, "{edit}");
        twin.wait(50);
        let mut untouched = game.clone();
        untouched.wait(50);
        assert_eq!(twin.hash(), untouched.hash(), "{edit}");
    }
    game.run("demolish 2,2 37,7");
    assert_ne!(game.hash(), before);
}
