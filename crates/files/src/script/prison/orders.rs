//! The lines that send a command other than building.

use turnkey_prison::{Activity, Command, Intake, Lock, PersonId, Risk, Role, Tile, Who};

use crate::script::words::{Frame, Words};
use crate::source::{Diagnostic, quoted};

pub(super) const COMMANDS: [&str; 16] = [
    "undo", "redo", "restore", "lock", "spawn", "hire", "fire", "send", "release", "regime",
    "search", "lockdown", "intake", "name", "bed", "upgrade",
];
const MAX_SPAWN: u32 = 200_000;

/// Reads the rest of a line that starts with one of [`COMMANDS`].
pub(super) fn read(command: &str, words: &mut Words, frame: Frame) -> Result<Command, Diagnostic> {
    let command = match command {
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "restore" => restore(words, frame)?,
        "lock" => Command::Lock(
            words.pos(frame)?,
            words.choice("lock", Lock::ALL.iter().copied(), Lock::name)?,
        ),
        "spawn" => Command::Spawn {
            role: words.choice("role", Role::ALL.iter().copied(), Role::name)?,
            at: words.pos(frame)?,
            count: if words.is_done() {
                1
            } else {
                words.number("the number of people", 0..=MAX_SPAWN)?
            },
        },
        "hire" => Command::Hire {
            role: words.choice("staff role", Role::STAFF.iter().copied(), Role::name)?,
            at: words.pos(frame)?,
        },
        "fire" => Command::Fire(id(words)?),
        "send" => Command::Send(who(words)?, words.pos(frame)?),
        "release" => Command::Release(who(words)?),
        "search" => Command::Search(who(words)?),
        "regime" => regime(words)?,
        "lockdown" => {
            Command::Lockdown(words.choice("setting", ["on", "off"], |name| name)? == "on")
        }
        "intake" => intake(words)?,
        "name" => Command::Rename(id(words)?, words.word("a name in double quotes")?.into()),
        "bed" => Command::AssignBed(id(words)?, words.pos(frame)?),
        "upgrade" => Command::Upgrade,
        _ => return Err(words.error(format!("there is no command {}", quoted(command)))),
    };
    words.end()?;
    Ok(command)
}

fn id(words: &mut Words) -> Result<PersonId, Diagnostic> {
    words.number("a person's id", 1..=u32::MAX).map(PersonId)
}

/// `all`, an id, or ids joined by `+`.
fn who(words: &mut Words) -> Result<Who, Diagnostic> {
    let word = words.word("a person's id, or `all`,")?;
    if word.eq_ignore_ascii_case("all") {
        return Ok(Who::All);
    }
    let ids =
        word.split('+').map(|id| words.parse(id, "a person's id", 1..=u32::MAX).map(PersonId));
    ids.collect::<Result<_, _>>().map(Who::These)
}

fn regime(words: &mut Words) -> Result<Command, Diagnostic> {
    let word = words.word("the hours, such as 22-6,")?;
    let not_hours = || {
        words
            .error(format!("{} is not a span of hours", quoted(word)))
            .with_hint("write FROM-TO, such as 22-6")
    };
    let (from, to) = word.split_once(['-', '–']).ok_or_else(not_hours)?;
    let (from, to) = (words.parse(from, "an hour", 0..=24)?, words.parse(to, "an hour", 0..=24)?);
    Ok(Command::Regime {
        from,
        to,
        activity: words.choice("activity", Activity::ALL.iter().copied(), Activity::name)?,
    })
}

/// `beds` or a number, and then the risks. With none named, they are low and medium.
fn intake(words: &mut Words) -> Result<Command, Diagnostic> {
    let mut intake = Intake::default();
    if words.accept(&["beds"], |word| word).is_none() {
        intake.limit = Some(words.number("`beds` or the most prisoners", 0..=u32::MAX)?);
    }
    if !words.is_done() {
        Risk::ALL.iter().for_each(|risk| intake.set_accepts(*risk, false));
        words.accept(&["none"], |word| word);
    }
    while let Some(risk) = words.optional_choice("risk", Risk::ALL.iter().copied(), Risk::name)? {
        intake.set_accepts(risk, true);
    }
    Ok(Command::Intake(intake))
}

/// A cost, and then rectangles, each with the tile that fills it.
fn restore(words: &mut Words, frame: Frame) -> Result<Command, Diagnostic> {
    let cost = words.number("the cost", -(1 << 40)..=1 << 40)?;
    let most = frame.extent.rect().area() * 2;
    let mut tiles = Vec::new();
    while !words.is_done() {
        let area = words.area(frame)?;
        if tiles.len() as u64 + area.rect.area() > most {
            return Err(words.error("one line restores at most two whole levels"));
        }
        let tile = Tile::read(words.word("a tile's content")?, frame.content);
        let tile = tile.map_err(|refusal| words.error(refusal.to_string()))?;
        tiles.extend(area.rect.points().map(|point| (point.on(area.level), tile)));
    }
    Ok(Command::Restore { tiles, cost })
}
