use std::sync::Arc;

use turnkey_dungeon::*;

use crate::sketch::*;

fn cellar(second_room: &str) -> Dungeon {
    sketch(&format!("k@E ^..\n\n{second_room}")).door(spot(0, 2, 0), spot(1, 0, 0), open).door(
        spot(1, 0, 0),
        spot(0, 2, 0),
        open,
    )
}

#[test]
fn a_room_remembers_its_enemies_and_chests() {
    let mut game = cellar("WG").game();
    game.go("weeewwwee");
    assert_eq!((game.enemies()[0].life, game.items().collect()), (2, vec![(KEY, 1)]));
}

#[test]
fn a_retry_after_death_goes_back_to_the_door_with_at_least_half_life() {
    let mut game = cellar("W.H").game();
    game.go("wswwwwwwwwene");
    assert_eq!((game.hero(), game.life()), (spot(1, 0, 0), 4));
    game.go("e.");
    assert_eq!((game.status(), game.go("e")), (Status::Dead, vec![]));
    game.play(Command::Retry);
    assert_eq!((game.life(), game.enemies()[0].life, game.items().count()), (10, 4, 1));
    game.play(Command::Restart);
    assert_eq!((game.hero(), game.life(), game.items().count()), (spot(0, 1, 0), 20, 0));
}

#[test]
fn the_hero_takes_life_and_items_to_the_next_dungeon() {
    let (first, mut second) = (sketch("_^_ k@g"), sketch("@.."));
    second.id = "second".into();
    second.items.swap(0, 1);
    second.objectives = vec![Objective::new(Goal::Collect(POTION))];
    let mut game = Game::new(World::new("Two", vec![first, second]).unwrap().into(), 0);
    game.go("nwe");
    assert_eq!(game.status(), Status::Cleared);
    game.play(Command::Continue);
    let names: Vec<_> = game.items().map(|held| &*game.dungeon().item(held.0).name).collect();
    assert_eq!((game.stage(), game.life(), names), (1, 18, vec!["gold", "key"]));
}

#[test]
fn an_edit_keeps_the_heros_place_and_what_was_done() {
    let mut game = cellar("W.G").game();
    game.go("weeee");
    let mut edited = cellar("W.G. ...G");
    edited.kinds[1].life = 9..=9;
    let game = game.carried_over(World::single(edited).into());
    let lives: Vec<_> = game.enemies().iter().map(|enemy| enemy.life).collect();
    assert_eq!((game.hero(), lives), (spot(1, 1, 0), vec![7, 9]));
    assert!(game.is_worked(spot(0, 0, 0)) && game.items().eq([(KEY, 1)]));
}

#[test]
fn a_hero_whose_tile_or_room_is_edited_away_lands_nearby_or_at_the_start() {
    let mut game = cellar("W...").game();
    game.go("eeeee");
    assert_eq!(game.carried_over(World::single(cellar("W..^")).into()).hero(), spot(1, 2, 0));
    assert_eq!(game.carried_over(World::single(sketch(".@")).into()).hero(), spot(0, 1, 0));
}

#[test]
fn a_game_can_start_in_any_room_at_the_door_nearest_the_start() {
    let dungeon = sketch("W\n\nW.E\n\n@E")
        .door(spot(0, 0, 0), spot(1, 2, 0), open)
        .door(spot(1, 2, 0), spot(0, 0, 0), open)
        .door(spot(2, 1, 0), spot(1, 0, 0), open);
    let world = Arc::new(World::single(dungeon));
    assert_eq!(Game::in_room(world.clone(), 0, "room1").unwrap().hero(), spot(1, 0, 0));
    assert_eq!(Game::in_room(world, 0, "attic"), None);
}

#[test]
fn a_rooms_title_is_its_name_with_spaces_and_a_capital_in_any_alphabet() {
    let titles = ["great_hall", "église", ""].map(|name| Room::new(name, 1, Vec::new()).title);
    assert_eq!(titles, ["Great hall", "Église", ""]);
}

#[test]
fn an_edit_that_puts_a_block_on_a_plate_turns_its_switch_on() {
    let edited = sketch("@.\n\n.4").game().carried_over(World::single(sketch("@.\n\nb1")).into());
    assert!(!edited.is_on(SwitchId(1)));
    assert!(edited.carried_over(World::single(sketch("@.\n\n.4")).into()).is_on(SwitchId(1)));
}
