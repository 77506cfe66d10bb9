//! The lines that work on a prison.

mod building;
mod campaign;
mod guarding;
mod map;
mod orders;
mod people;
mod report;
mod setup;
mod stamping;
mod status;

use std::path::Path;

use serde_json::json;
use turnkey_prison::{Access, Outcome, Prison, Refusal, Tick};

pub(crate) use building::{blueprint_line, build_line};
pub(super) use map::describe;
pub use report::day_report;
pub(super) use setup::{new_line, read_scenario, read_setup, rule_set};

use super::words::{Frame, Words};
use super::{Answer, Form};
use crate::Meter;
use crate::source::Diagnostic;

type Survey = fn(&Prison, Form) -> String;

pub(super) const MAX_TICKS: u64 = 10_000_000;
const OWN: [&str; 8] = ["copy", "level", "tick", "rewind", "preview", "room", "tile", "path"];
/// The lines that ask about the whole prison, and take no more words.
const SURVEYS: [(&str, Survey); 13] = [
    ("rooms", map::rooms),
    ("people", people::people),
    ("status", status::status),
    ("ledger", status::ledger),
    ("incidents", status::incidents),
    ("work", people::work),
    ("patrols", guarding::beats),
    ("riots", guarding::riots),
    ("networks", campaign::networks),
    ("topics", campaign::topics),
    ("programmes", campaign::programmes),
    ("contraband", campaign::contraband),
    ("events", campaign::events),
];

pub(super) fn commands() -> impl Iterator<Item = &'static str> {
    OWN.into_iter()
        .chain(SURVEYS.map(|(name, _)| name))
        .chain(building::COMMANDS)
        .chain(orders::COMMANDS)
}

pub(super) fn survey(command: &str) -> Option<Survey> {
    SURVEYS.iter().find(|(name, _)| *name == command).map(|(_, survey)| *survey)
}

/// The ticks that a line will let pass, if it is sound.
pub(super) fn ticks_in(words: &mut Words) -> Option<u64> {
    words.accept(&["tick"], |word| word)?;
    ticks(words).ok()
}

/// Runs any line but a [`survey`].
pub(super) fn run(
    prison: &mut Prison,
    level: &mut i32,
    meter: &Meter,
    command: &str,
    words: &mut Words,
    folder: &Path,
) -> Result<Answer, Diagnostic> {
    let frame = Frame { extent: prison.site().extent(), level: *level, content: prison.content() };
    match command {
        "level" => {
            let chosen = words.number("a level of this map", 0..=frame.extent.levels() - 1)?;
            words.end()?;
            *level = chosen;
            Ok(Answer::new(json!({ "level": chosen }), format!("level {chosen}")))
        }
        "tick" | "rewind" => pass_time(prison, meter, command == "rewind", words),
        "preview" => {
            let command = words.choice("build command", building::COMMANDS, |name| name)?;
            Ok(building::preview(prison, &building::read(command, words, frame, folder)?))
        }
        "copy" => stamping::copy(prison, words, frame, folder),
        "room" | "tile" => {
            let pos = words.pos(frame)?;
            words.end()?;
            Ok(if command == "room" { map::room(prison, pos) } else { map::tile(prison, pos) })
        }
        "path" => {
            let (from, to) = (words.pos(frame)?, words.pos(frame)?);
            let access = match words.optional_choice("option", ["as"], |name| name)? {
                Some(_) => {
                    words.choice("kind of walker", Access::ALL.iter().copied(), Access::name)?
                }
                None => Access::Guard,
            };
            words.end().map(|()| map::path(prison, from, to, access))
        }
        _ => {
            let command = match building::COMMANDS.contains(&command) {
                true => building::read(command, words, frame, folder)?.into(),
                false => orders::read(command, words, frame)?,
            };
            prison.execute(command).map(outcome).map_err(|refusal| refused(words, &refusal))
        }
    }
}

/// `tick N` goes forward by N ticks, and `rewind N` goes back by N.
fn pass_time(
    prison: &mut Prison,
    meter: &Meter,
    backward: bool,
    words: &mut Words,
) -> Result<Answer, Diagnostic> {
    let ticks = ticks(words)?;
    if backward {
        let to = prison.now().0.checked_sub(ticks).ok_or(Refusal::OutOfReach(prison.earliest()));
        to.and_then(|to| prison.rewind_with(Tick(to), turnkey_platform::give_way))
            .map_err(|refusal| refused(words, &refusal))?;
    } else {
        (0..ticks).take_while(|_| meter.step()).for_each(|_| prison.tick());
    }
    let now = prison.now();
    Ok(Answer::new(json!({ "tick": now.0 }), format!("tick {}: day {}, {now}", now.0, now.day())))
}

fn ticks(words: &mut Words) -> Result<u64, Diagnostic> {
    let ticks = words.number("the number of ticks", 0..=MAX_TICKS)?;
    words.end().map(|()| ticks)
}

fn refused(words: &Words, refusal: &Refusal) -> Diagnostic {
    words.error_on_line(refusal.to_string())
}

fn outcome(outcome: Outcome) -> Answer {
    match outcome {
        Outcome::Built(tally) => building::answer(&tally),
        Outcome::Changed(count) => {
            Answer::new(json!({ "changed": count }), format!("{count} changed"))
        }
        Outcome::Added(ids) => {
            let text = match ids[..] {
                [] => "nobody added".into(),
                [only] => format!("added person {only}"),
                [first, .., last] => format!("added people {first} to {last}"),
            };
            Answer::new(json!({ "ids": ids }), text)
        }
        Outcome::Patrol(id) => Answer::new(json!({ "id": id }), format!("added patrol {id}")),
        _ => Answer::new(json!({}), "done"),
    }
}
