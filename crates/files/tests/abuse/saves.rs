//! Saves whose checksum is right and whose content is not, as a bug or a tinkerer would make them.

use std::path::Path;

use turnkey_files::dungeon::{Adventure, write_starter};
use turnkey_files::{Game, Save, sample_prison};
use turnkey_grid::Rng;
use turnkey_prison::{Prison, Setup, Tick};

use crate::busy::Busy;
use crate::mutate::{fuzz, lossy, spoil};
use crate::shared::checks::exercise;
use crate::shared::tamper::{seal, tamper, unseal};

#[test]
fn a_prison_with_impossible_values_is_refused_or_runs() {
    let mut prison = sample_prison();
    (0..700).for_each(|_| prison.tick());
    tamper_with(&prison.into(), 300, 220);
}

#[test]
fn a_career_with_impossible_values_is_refused_or_runs() {
    let mut setup = Setup::new(8, 8);
    setup.career = true;
    let mut prison = Prison::new(setup).unwrap();
    (0..1100).for_each(|_| prison.tick());
    tamper_with(&prison.into(), 500, 220);
}

#[test]
fn a_dungeon_with_impossible_values_is_refused_or_runs() {
    let folder = tempfile::tempdir().unwrap();
    write_starter(folder.path()).unwrap();
    tamper_with(&Game::Dungeon(Box::new(Adventure::open(folder.path(), 1).unwrap())), 150, 220);
}

#[test]
fn so_is_one_with_blocks_drops_phases_and_turns_to_take_back() {
    tamper_with(&frozen("dungeon"), 150, 220);
}

#[test]
fn so_is_a_prison_with_a_mod() {
    tamper_with(&frozen("modded"), 40, 220);
}

/// Each is played into a new day, as much of rule set 2 happens only on the hour or at midnight.
#[test]
fn so_is_a_career_with_every_option_of_rule_set_2() {
    let mut busy = Busy::new();
    assert!(busy.run(&format!("tick {}", 2 * Tick::DAY - 9 * Tick::HOUR)));
    tamper_with(&busy.prison().clone().into(), 60, 2 * Tick::HOUR as u32);
}

fn frozen(name: &str) -> Game {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/2");
    Save::load(&folder.join(name).with_extension("tksave")).unwrap()
}

fn tamper_with(game: &Game, rounds: u32, steps: u32) {
    let bytes = game.to_save().to_bytes().unwrap();
    let tree = unseal(&bytes).unwrap();
    let make = |rng: &mut Rng| {
        let mut changed = tree.clone();
        let route = tamper(&mut changed, rng, |text, rng| spoil(&(lossy(&text) + " "), rng));
        (route, changed)
    };
    let mut accepted = 0;
    fuzz(
        rounds,
        make,
        |(route, _)| route.clone(),
        |(_, changed)| {
            if let Ok(game) = Save::load_bytes("tampered", &seal(&bytes, changed)) {
                accepted += 1;
                exercise(game, steps);
            }
        },
    );
    assert!(accepted > rounds / 10, "only {accepted} got as far as being played");
}
