//! Whatever a release stored must open whole in every later one, and play on as it did.
//!
//! Each numbered folder holds what was written and answered in that format. Never change those files.
//! Each script in `1/played` has its answers beside it, hashes included.

mod answers;
mod contents;

use std::path::{Path, PathBuf};

use answers::check;
use turnkey_files::model::of_object;
use turnkey_files::{Game, Save};
use turnkey_prison::{Diagnostics, Tick, WorkKind};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen").join(name)
}

#[test]
fn the_samples_of_format_1_give_the_answers_that_they_gave_then() {
    check(&sample("1/questions.tk"), &sample("1/answers.jsonl"));
}

#[test]
fn a_save_of_the_built_in_world_plays_on_in_that_world_as_it_was() {
    check(&sample("1/world/walkthrough.tk"), &sample("1/world/walkthrough.jsonl"));
}

#[test]
fn the_sample_of_format_2_gives_the_answers_that_it_gave_then() {
    check(&sample("2/questions.tk"), &sample("2/format_2.jsonl"));
}

#[test]
fn a_mod_and_a_save_that_carries_it_give_the_answers_that_they_gave_then() {
    check(&sample("2/modded.tk"), &sample("2/modded.jsonl"));
}

#[test]
fn saves_with_utilities_research_courses_and_events_give_the_answers_that_they_gave_then() {
    check(&sample("2/campaign.tk"), &sample("2/campaign.jsonl"));
}

#[test]
fn a_dungeon_with_every_key_of_format_2_and_its_save_give_the_answers_that_they_gave_then() {
    check(&sample("2/dungeon.tk"), &sample("2/dungeon.jsonl"));
}

#[test]
fn the_lines_of_rule_set_2_give_the_answers_that_they_gave_then() {
    check(&sample("2/lines.tk"), &sample("2/lines.jsonl"));
}

#[test]
fn the_modded_save_has_its_models_and_plays_on() {
    let Ok(Game::Prison(mut prison)) = Save::load(&sample("2/modded.tksave")) else {
        panic!("it is no prison")
    };
    let height =
        |name| of_object(prison.content().object_named(name).unwrap()).bounds().unwrap().1.z;
    assert_eq!([height("piano"), height("gong")], [1.25, 1.5]);
    (0..3 * Tick::HOUR).for_each(|_| prison.tick());
    assert_eq!(prison.validate(), Ok(()));
}

macro_rules! played {
    ($($name:ident),*) => {
        mod plays_as_released {
            $(#[test]
            fn $name() {
                let script = super::sample(concat!("1/played/", stringify!($name), ".tk"));
                super::check(&script, &script.with_extension("jsonl"));
            })*
        }
    };
}

played!(building, career, explanations, neglect, old_exports, old_saves, sandbox);

#[test]
fn the_migration_to_format_2_puts_the_waiting_work_on_the_board() {
    let Ok(Game::Prison(prison)) = Save::load(&sample("1/stored/arriving.tksave")) else {
        panic!("it is no prison")
    };
    let work = prison.inquiry().work();
    let count = |kind| work.iter().filter(|order| order.kind == kind).count();
    assert_eq!([WorkKind::Escort, WorkKind::Search].map(count), [6, 6]);
}

#[test]
fn the_saved_prisons_open_with_every_cache_right() {
    for name in ["prison", "career", "stored/arriving", "stored/starving"] {
        let Ok(Game::Prison(mut prison)) = Save::load(&sample(&format!("1/{name}.tksave"))) else {
            panic!("{name} is no prison")
        };
        assert_eq!(prison.validate(), Ok(()), "{name}");
        (0..3 * Tick::HOUR).for_each(|_| prison.tick());
        assert_eq!(prison.validate(), Ok(()), "{name}");
    }
}
