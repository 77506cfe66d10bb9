//! The world that comes with the program.

use std::path::Path;

use turnkey_dungeon::*;
use turnkey_files::dungeon::{Adventure, Verdict};

use crate::desk::run;
use crate::player::play_through;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dungeon-files/content/world");

fn built_in() -> Game {
    Adventure::built_in(0).unwrap().game
}

#[test]
fn each_dungeon_can_be_won_and_has_no_dead_end_alone_or_in_the_world() {
    for part in ["", "crypt", "caves", "keep"] {
        let verdict = Verdict::of(&Path::new(FOLDER).join(part));
        assert_eq!((verdict.errors, verdict.warnings), (vec![], vec![]));
        assert_eq!((verdict.winnable, verdict.can_be_lost), (Some(true), Some(false)), "{part}");
    }
}

/// The checker leaves enemies out, but on ice they let the hero stop where nothing else would.
#[test]
fn wherever_a_fight_leaves_the_hero_there_is_a_way_out_of_the_room() {
    for dungeon in built_in().world().dungeons() {
        for (id, room) in dungeon.each_room().filter(|(_, room)| !room.enemies.is_empty()) {
            let mut trial = dungeon.clone();
            let back = room.doors.values().find(|door| door.key.is_none() && door.links.is_empty());
            trial.objectives = vec![Objective::new(Goal::Reach(back.unwrap().to.room))];
            for at in room.rect().points().filter(|at| room.can_stand(*at)) {
                trial.start = Spot::new(id, at);
                let outcome = check(&World::single(trial.clone()), 2000).outcome;
                assert_eq!(outcome.winnable, Some(true), "{} at {at}", room.name);
            }
        }
    }
}

#[test]
fn the_caves_have_no_plain_floor() {
    let game = built_in();
    for room in &game.world().dungeons()[1].rooms {
        assert!(room.rect().points().all(|at| room.tile(at).kind != Some(TileType::Floor)));
    }
}

#[test]
fn the_recorded_script_wins_each_dungeon_in_turn() {
    let answers = run(include_str!("walkthrough.tk"), Path::new(FOLDER));
    let mut stages: Vec<_> =
        answers.iter().map(|answer| (&answer["dungeon"], &answer["state"])).collect();
    stages.dedup();
    let expected =
        [("crypt", "playing"), ("caves", "playing"), ("keep", "playing"), ("keep", "won")];
    assert_eq!(serde_json::json!(stages), serde_json::json!(expected));
}

#[test]
fn a_player_who_never_dodges_is_hurt_but_usually_wins() {
    let world = built_in().world().clone();
    let mut wins = 0;
    for seed in 0..4 {
        let mut game = Game::new(world.clone(), seed);
        let commands = play_through(&mut game);
        let potions =
            commands.iter().filter(|command| matches!(command, Command::Drink(_))).count();
        assert!(potions >= 6, "seed {seed} is too easy");
        wins += usize::from(game.status() == Status::Won);
    }
    assert!(wins >= 3, "only {wins} wins");
}
