use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_dungeon::*;
use turnkey_grid::Point;

use crate::sketch::*;

/// The hero's life, and where the first enemy is, after some moves.
fn after(text: &str, moves: &str) -> (u32, Option<(i32, i32)>) {
    let mut game = sketch(text).game();
    game.go(moves);
    (game.life(), game.enemies().first().map(|enemy| (enemy.at.x, enemy.at.y)))
}

#[test]
fn blows_are_traded_until_one_falls() {
    assert_eq!(after("@G", "e"), (17, Some((1, 0))));
    assert_eq!(after("@G", "ee"), (17, None));
}

#[test]
fn armour_softens_blows_but_never_stops_them_and_a_weapon_adds() {
    let mut dungeon = sketch("_x__ a@.G");
    dungeon.items[3].armour = 9;
    let mut game = dungeon.game();
    game.go("nwee");
    assert_eq!((game.life(), game.enemies()[0].life), (18, 1));
}

#[test]
fn a_guard_stays_put_and_nobody_strikes_through_a_wall() {
    assert_eq!(after("@.G", "..."), (20, Some((2, 0))));
    assert_eq!(after("@|H", "..."), (20, Some((2, 0))));
}

#[test]
fn a_hunter_goes_round_pits_and_strikes_on_the_turn_after_it_arrives() {
    assert_eq!(after("@^H ...", "..."), (20, Some((0, 1))));
    assert_eq!(after("@^H ...", "....").0, 17);
}

#[test]
fn a_hunter_slides_as_the_hero_does_and_plans_for_it() {
    assert_eq!(after("@~~~H", "."), (20, Some((1, 0))));
    assert_eq!(after("^~~H _@_. _...", "...."), (20, Some((1, 2))));
}

#[test]
fn a_hunter_waits_until_the_hero_is_in_sight() {
    let mut dungeon = sketch("@...H");
    dungeon.kinds[0].sight = 3;
    let mut game = dungeon.game();
    assert_eq!(game.go("."), []);
    game.go("e");
    assert_eq!(game.enemies()[0].at.x, 3);
}

#[test]
fn an_archer_aims_and_then_shoots_so_that_a_step_aside_dodges() {
    assert_eq!(after("@...A .....", ".").0, 20);
    assert_eq!(after("@...A .....", "..").0, 17);
    assert_eq!(after("@...A .....", ".s").0, 20);
    for out_of_line in ["@....A", "@.#.A", "@.|.A", "@.G.A"] {
        assert_eq!(after(out_of_line, "....").0, 20, "{out_of_line}");
    }
}

#[test]
fn a_slow_enemy_shows_its_blow_and_misses_one_who_steps_away() {
    let mut game = sketch(".@B").game();
    game.go("e");
    assert_eq!(game.threatened_by(&game.enemies()[0]), [Point::new(1, 0)]);
    assert!(matches!(game.go("w")[..], [Event::Moved { .. }, Event::Missed { .. }]));
    assert_eq!(after(".@B", "e.").0, 17);
}

#[test]
fn rolls_cover_their_range_differ_between_enemies_and_repeat_with_the_seed() {
    let mut dungeon = sketch("@.GG");
    dungeon.kinds[1].life = 4..=7;
    let world = Arc::new(World::single(dungeon));
    let rolls = |seed| {
        let game = Game::new(world.clone(), seed);
        (game.enemies()[0].life, game.enemies()[1].life)
    };
    let seen: BTreeSet<_> = (0..200).map(rolls).collect();
    assert_eq!((seen.len(), seen.first(), seen.last()), (16, Some(&(4, 4)), Some(&(7, 7))));
    assert_eq!(rolls(5), rolls(5));
}

#[test]
fn a_potion_heals_up_to_full_life_and_is_not_wasted() {
    let mut game = sketch("p@^").game();
    game.go("w");
    assert_eq!(game.play(Command::Drink(POTION)), []);
    game.go("e");
    let events = game.play(Command::Drink(POTION));
    assert!(matches!(events[..], [Event::Drank { item: POTION, healed: 2, .. }]), "{events:?}");
    assert_eq!((game.life(), game.best_potion()), (20, None));
}

#[test]
fn defeat_needs_every_enemy_of_the_kind_in_every_room() {
    let mut dungeon = sketch("G@E\n\n.G").door(spot(0, 2, 0), spot(1, 0, 0), open);
    dungeon.objectives = vec![Objective::new(Goal::Defeat(KindId(1)))];
    let mut game = dungeon.game();
    game.go("wweee");
    assert_eq!(game.status(), Status::Playing);
    game.go("e");
    assert_eq!(game.status(), Status::Won);
}
