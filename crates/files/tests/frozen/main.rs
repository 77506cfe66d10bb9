//! Whatever a release stored must open whole in every later one. The folder `1` holds a busy prison, a career,
//! a dungeon with a save of it, and a blueprint, as format 1 wrote them. Never change those files.

use std::path::{Path, PathBuf};

use serde_json::Value;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_files::{Game, Save};
use turnkey_prison::{Diagnostics, Tick};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/1").join(name)
}

/// Whether `now` has all that `then` had.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, then)| keeps(&now[key], then))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn the_samples_of_format_1_give_the_answers_that_they_gave_then() {
    let read = |name| Source::read(&sample(name), u64::MAX).unwrap();
    let answers: Vec<_> =
        Runner::without_saving(Form::Json).run(&read("questions.tk"), &sample("")).collect();
    let expected = read("answers.jsonl");
    assert_eq!(answers.len(), expected.text().lines().count());
    for (answer, line) in answers.into_iter().zip(expected.text().lines()) {
        let now: Value = answer.unwrap().parse().unwrap();
        assert!(keeps(&now, &serde_json::from_str(line).unwrap()), "{now}\nwas\n{line}");
    }
}

#[test]
fn the_saved_prisons_play_on() {
    for name in ["prison.tksave", "career.tksave"] {
        let Ok(Game::Prison(mut prison)) = Save::load(&sample(name)) else {
            panic!("{name} is no prison")
        };
        (0..3 * Tick::HOUR).for_each(|_| prison.tick());
        assert_eq!(prison.validate(), Ok(()));
    }
}
