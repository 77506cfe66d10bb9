//! The enemies and weapons of format 2.

use turnkey_dungeon::*;
use turnkey_grid::Dir;

use crate::sketch::*;

/// The tile along x of the first enemy, after each move.
fn track(game: &mut Game, moves: &str) -> Vec<i32> {
    let mut after = |letter: char| {
        game.go(&letter.to_string());
        game.enemies()[0].at.x
    };
    moves.chars().map(&mut after).collect()
}

fn lives(game: &Game) -> Vec<u32> {
    game.enemies().iter().map(|enemy| enemy.life).collect()
}

#[test]
fn a_patrol_walks_its_round_and_pauses_at_each_end() {
    let hall = sketch("P... ____ @___").with(|one| {
        one.rooms[0].posts.entry(at(0, 0)).or_default().round = vec![at(2, 0)];
        one.kinds[4].pause = 0;
    });
    assert_eq!(track(&mut hall.game(), "........"), [1, 2, 2, 1, 0, 0, 1, 2]);
}

#[test]
fn a_charge_hits_a_hero_who_stays_and_dazes_the_charger_if_they_step_aside() {
    let mut stayed = sketch(".@..C .....").game();
    assert_eq!((track(&mut stayed, ".."), stayed.life()), (vec![4, 2], 17));
    let mut dodged = sketch(".@..C .....").game();
    assert_eq!(
        (track(&mut dodged, ".s"), dodged.life(), dodged.enemies()[0].dazed()),
        (vec![4, 0], 20, 2)
    );
}

#[test]
fn a_charger_can_be_lured_into_a_pit_or_into_another_enemy() {
    let mut game = sketch("^@..C _.___").with(|one| one.kinds[5].drops = vec![KEY]).game();
    game.go(".s");
    assert_eq!((lives(&game), game.lying(RoomId(0)).collect()), (vec![], vec![(at(1, 0), KEY)]));
    let mut game = sketch("G.@.C __.__").game();
    game.go(".s");
    assert_eq!(lives(&game), [1, 4]);
}

#[test]
fn a_runner_keeps_away_but_must_rest() {
    let mut game = sketch("@.F.......").game();
    assert_eq!((track(&mut game, "eeee"), game.life()), (vec![3, 4, 5, 5], 20));
}

#[test]
fn a_summoner_keeps_up_its_number_and_its_minions_go_with_it() {
    let mut game = sketch("@w^.U..").with(|one| one.kinds[7].life = 2..=2).game();
    game.go(&".".repeat(12));
    assert_eq!(game.enemies().iter().filter(|enemy| enemy.is_summoned()).count(), 2);
    let mut game = sketch("w@_ .U. ___")
        .with(|one| (one.kinds[7].life, one.kinds[0].strength) = (2..=2, 0..=0))
        .game();
    game.go("...");
    assert_eq!(game.enemies().len(), 2);
    game.go("s");
    assert_eq!(game.enemies(), []);
}

#[test]
fn a_shield_covers_the_front_until_its_bearer_misses() {
    let mut game = sketch("_B .@")
        .with(|one| (one.kinds[3].shield, one.kinds[3].daze) = (Some(Shield::Front), 2))
        .game();
    game.go("n");
    assert_eq!(lives(&game), [4]);
    game.go("wen");
    assert_eq!((lives(&game), game.life()), (vec![2], 20));
}

#[test]
fn a_sweep_covers_the_corners_too() {
    let life = |moves| {
        let mut game = sketch(".@G ...").with(|one| one.kinds[1].sweeps = true).game();
        game.go(moves);
        game.life()
    };
    assert_eq!([life(".s"), life(".w")], [17, 20]);
}

#[test]
fn a_phase_changes_how_an_enemy_fights_and_turns_on_its_switch() {
    let mut game = sketch("@G...")
        .with(|one| {
            let mut later = one.kinds[1].clone();
            (later.behaviour, later.strength, later.blinks) = (Behaviour::Shoot, 5..=5, true);
            let mut phase = Phase::new(2, later);
            phase.switch = Some(SwitchId(1));
            one.kinds[1].phases.push(phase);
            one.rooms[0].posts.entry(at(1, 0)).or_default().round = vec![at(4, 0)];
        })
        .game();
    game.go("e.");
    assert_eq!((game.enemies()[0].at, game.is_on(SwitchId(1)), game.life()), (at(4, 0), true, 15));
}

#[test]
fn an_arrow_flies_over_pits_to_the_first_enemy_and_uses_its_ammunition() {
    let mut game = sketch("@wc^GG").with(|one| one.items[6].ammo = Some(COIN)).game();
    game.go("e");
    assert_eq!(game.play(Command::Shoot(Dir::East)), []);
    game.go("e");
    game.play(Command::Shoot(Dir::East));
    assert_eq!((lives(&game), game.bow()), (vec![2, 4], None));
}

#[test]
fn a_bomb_hurts_all_beside_it_and_clears_rubble() {
    let mut game = sketch("___G_ @m..r ___G_").game();
    game.go("e");
    assert_eq!(game.reach_of(Command::Throw(Dir::East)).len(), 5);
    game.play(Command::Throw(Dir::East));
    assert_eq!((lives(&game), game.fixture(spot(0, 4, 1)), game.life()), (vec![1, 1], None, 20));
    let mut game = sketch("@m").game();
    game.go("e");
    game.play(Command::Throw(Dir::East));
    assert_eq!(game.life(), 17);
}

#[test]
fn a_cone_widens_and_things_cast_shadows_in_it() {
    let seen = |room| {
        let game = sketch(room).game();
        let cone = game.watched_by(&game.enemies()[0]);
        let row = |y| {
            (0..5).map(|x| if cone.contains(&at(x, y)) { '*' } else { '.' }).collect::<String>()
        };
        [1, 2, 3].map(row).join(" ")
    };
    assert_eq!(seen("@.V.. ..... ..... ....."), "..*.. .***. *****");
    assert_eq!(seen("@.V.. ..... ..#.. ....."), "..*.. .*.*. **.**");
    assert_eq!(seen("@.V.. ..b.. ..... ....."), "..... ..... .....");
}

#[test]
fn an_unseen_hero_picks_a_pocket_and_a_seen_one_is_caught() {
    let yard = sketch("@.V ...")
        .with(|one| (one.kinds[8].drops, one.alarm_switch) = (vec![KEY], Some(SwitchId(0))));
    let mut game = yard.game();
    game.go("ee");
    assert_eq!((game.items().collect(), game.life(), game.alarm()), (vec![(KEY, 1)], 20, 0));
    game.go("se");
    assert_eq!((game.alarm(), game.is_on(SwitchId(0))), (8, true));
    game.go(".");
    assert_eq!(
        (game.at(), game.life(), game.alarm(), game.is_on(SwitchId(0))),
        ((0, 0), 17, 0, false)
    );
}

#[test]
fn the_alarm_stops_some_turns_after_the_hero_was_last_seen() {
    let mut game = sketch("__V_ __._ @...").game();
    game.go("ew......");
    assert_eq!(game.alarm(), 1);
    assert!(matches!(game.go(".")[..], [Event::Calmed { .. }]));
}
