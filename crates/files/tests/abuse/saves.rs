//! Saves whose checksum is right and whose content is not, as a bug or a tinkerer would make them.

use rmpv::Value;
use turnkey_dungeon::Command;
use turnkey_files::dungeon::{Adventure, write_starter};
use turnkey_files::{Game, Save, sample_prison};
use turnkey_grid::{Dir, Rng};
use turnkey_prison::{Diagnostics, Prison, Setup};

use crate::mutate::fuzz;

const HEADER: usize = 20;
const INTEGERS: [i128; 12] =
    [0, 1, -1, 2, 16, 100, 255, 65_535, 1 << 31, (1 << 32) - 1, i64::MAX as i128, u64::MAX as i128];

/// Plays a while, asks everything, and checks that the game can be saved and loaded again.
pub(crate) fn exercise(mut game: Game, steps: u32) {
    match &mut game {
        Game::Prison(prison) => {
            (0..steps).for_each(|_| prison.tick());
            let mut inquiry = prison.inquiry();
            for person in prison.people() {
                _ = (person.name(), person.doing(), person.pose(), person.record(), person.route());
                _ = (inquiry.stuck(person), inquiry.troubles(person));
            }
            _ = (prison.status(), prison.alerts(), prison.goals());
            prison.validate().unwrap();
        }
        Game::Dungeon(adventure) => {
            let mut rng = Rng::new(0);
            let aimed =
                [Command::Move, Command::Move, Command::Move, Command::Shoot, Command::Throw];
            let commands: Vec<_> =
                aimed.iter().flat_map(|aim| Dir::ALL.map(aim)).chain([Command::Back; 3]).collect();
            for _ in 0..steps {
                let events = adventure.game.play(*rng.pick(&commands).unwrap());
                events.iter().for_each(|event| _ = adventure.game.describe(event));
            }
        }
    }
    let loaded = Save::load_bytes("again", &game.to_save().to_bytes().unwrap()).unwrap();
    assert_eq!(loaded.hash(), game.hash());
}

#[test]
fn a_prison_with_impossible_values_is_refused_or_runs() {
    let mut prison = sample_prison();
    (0..700).for_each(|_| prison.tick());
    tamper_with(&prison.into(), 300);
}

#[test]
fn a_career_with_impossible_values_is_refused_or_runs() {
    let mut setup = Setup::new(8, 8);
    setup.career = true;
    let mut prison = Prison::new(setup).unwrap();
    (0..1100).for_each(|_| prison.tick());
    tamper_with(&prison.into(), 500);
}

#[test]
fn a_dungeon_with_impossible_values_is_refused_or_runs() {
    let folder = tempfile::tempdir().unwrap();
    write_starter(folder.path()).unwrap();
    tamper_with(&Game::Dungeon(Box::new(Adventure::open(folder.path(), 1).unwrap())), 150);
}

#[test]
fn so_is_one_with_blocks_drops_phases_and_turns_to_take_back() {
    let sample =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/2/dungeon.tksave");
    tamper_with(&Save::load(&sample).unwrap(), 150);
}

fn tamper_with(game: &Game, rounds: u32) {
    let bytes = game.to_save().to_bytes().unwrap();
    let plain = lz4_flex::decompress_size_prepended(&bytes[HEADER..]).unwrap();
    let tree = rmpv::decode::read_value(&mut &plain[..]).unwrap();
    let make = |rng: &mut Rng| {
        let mut changed = tree.clone();
        let route = tamper(&mut changed, &mut tree.clone(), rng);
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
                exercise(game, 220);
            }
        },
    );
    assert!(accepted > rounds / 10, "only {accepted} got as far as being played");
}

/// Walks down the tree at random and changes what it ends on, and tells the way. `twin` follows it
/// through other items of the same lists, so that one person can be given another's task.
fn tamper(value: &mut Value, twin: &mut Value, rng: &mut Rng) -> String {
    if value != twin && rng.chance(1, 4) {
        std::mem::swap(value, twin);
        return format!(" = {:.200}", value.to_string());
    }
    let mut unrelated = Value::Nil;
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            let index = rng.below(fields.len() as u32) as usize;
            let twin = if let Value::Map(others) = twin {
                others.get_mut(index).map(|(_, other)| other)
            } else {
                None
            };
            format!("/{}", fields[index].0)
                + &tamper(&mut fields[index].1, twin.unwrap_or(&mut unrelated), rng)
        }
        Value::Array(items) if !items.is_empty() && rng.chance(7, 8) => {
            let [index, other] = [(); 2].map(|()| rng.below(items.len() as u32) as usize);
            let twin = if let Value::Array(others) = twin { others.get_mut(other) } else { None };
            format!("/{index}") + &tamper(&mut items[index], twin.unwrap_or(&mut unrelated), rng)
        }
        Value::Array(items) => format!(" lost {:?}", items.pop().is_some()),
        _ => {
            let integer = *rng.pick(&INTEGERS).unwrap();
            *value = match value {
                Value::Boolean(flag) => Value::Boolean(!*flag),
                _ => u64::try_from(integer).map_or(Value::from(integer as i64), Value::from),
            };
            format!(" = {value}")
        }
    }
}

/// A save with the header of `model` and this content.
fn seal(model: &[u8], content: &Value) -> Vec<u8> {
    let mut plain = Vec::new();
    rmpv::encode::write_value(&mut plain, content).unwrap();
    let body = [&model[16..HEADER], &lz4_flex::compress_prepend_size(&plain)].concat();
    [&model[..8], &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes(), &body].concat()
}
