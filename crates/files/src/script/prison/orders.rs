//! The lines that send a command other than building.

use turnkey_prison::{
    Activity, Command, Condition, Crisis, Intake, Lock, MealQuality, Offence, PersonId, Policy,
    PolicyChange, Response, Risk, Role, Searches, Tile, Topic, Who,
};

use crate::script::words::{Frame, Words};
use crate::source::{Diagnostic, quoted};

pub(super) const COMMANDS: [&str; 25] = [
    "undo",
    "redo",
    "restore",
    "lock",
    "spawn",
    "hire",
    "fire",
    "send",
    "release",
    "regime",
    "search",
    "lockdown",
    "intake",
    "name",
    "bed",
    "upgrade",
    "post",
    "patrol",
    "risk",
    "policy",
    "quell",
    "research",
    "informant",
    "event",
    "damage",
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
        "spawn" => spawn(words, frame)?,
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
            let is_on = words.choice("setting", ["on", "off"], |name| name)? == "on";
            optional_risk(words)?
                .map_or(Command::Lockdown(is_on), |risk| Command::LockSector(risk, is_on))
        }
        "intake" => intake(words)?,
        "name" => Command::Rename(id(words)?, words.word("a name in double quotes")?.into()),
        "bed" => Command::AssignBed(id(words)?, words.pos(frame)?),
        "upgrade" => Command::Upgrade,
        "research" => {
            let stops = words.accept(&["stop"], |word| word).is_some();
            let topic = words.choice("topic", frame.content.topics(), Topic::name)?;
            if stops { Command::StopResearch(topic) } else { Command::Research(topic) }
        }
        "informant" => Command::Inform(
            id(words)?,
            words.choice("setting", ["on", "off"], |name| name)? == "on",
        ),
        "event" => Command::Announce(
            words.choice("event", frame.content.crises(), Crisis::name)?,
            (!words.is_done()).then(|| words.pos(frame)).transpose()?,
        ),
        "damage" => Command::Damage(
            words.pos(frame)?,
            words.choice("condition", [Condition::Worn, Condition::Broken], Condition::name)?,
        ),
        "post" => Command::Post {
            at: words.pos(frame)?,
            guards: words.number("the number of guards", 0..=100)?,
        },
        "patrol" => patrol(words, frame)?,
        "risk" => Command::Classify(
            who(words)?,
            words.choice("risk", Risk::ALL.iter().copied(), Risk::name)?,
        ),
        "policy" => Command::Policy(policy(words)?),
        "quell" => Command::Quell(words.choice(
            "response",
            Response::ALL.iter().copied(),
            Response::name,
        )?),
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
    let activity = words.choice("activity", Activity::ALL.iter().copied(), Activity::name)?;
    Ok(match optional_risk(words)? {
        Some(risk) => Command::RegimeFor { risk, from, to, activity },
        None => Command::Regime { from, to, activity },
    })
}

fn optional_risk(words: &mut Words) -> Result<Option<Risk>, Diagnostic> {
    words.optional_choice("risk", Risk::ALL.iter().copied(), Risk::name)
}

/// `ROLE A [N]`, and for prisoners a risk.
fn spawn(words: &mut Words, frame: Frame) -> Result<Command, Diagnostic> {
    let (role, at) =
        (words.choice("role", Role::ALL.iter().copied(), Role::name)?, words.pos(frame)?);
    let is_counted = if role == Role::Prisoner { words.is_number_at(0) } else { !words.is_done() };
    let count = if is_counted { words.number("the number of people", 0..=MAX_SPAWN)? } else { 1 };
    let risk = if role == Role::Prisoner { optional_risk(words)? } else { None };
    Ok(risk.map_or(Command::Spawn { role, at, count }, |risk| Command::SpawnPrisoners {
        at,
        count,
        risk,
    }))
}

/// `A B…`, or `end ID`.
fn patrol(words: &mut Words, frame: Frame) -> Result<Command, Diagnostic> {
    if words.accept(&["end"], |word| word).is_some() {
        return words.number("the id of a post or a patrol", 1..=u32::MAX).map(Command::EndBeat);
    }
    let mut stops = vec![words.pos(frame)?, words.pos(frame)?];
    while !words.is_done() {
        stops.push(words.pos(frame)?);
    }
    Ok(Command::Patrol(stops))
}

/// `OFFENCE HOURS`, `searches HOW`, `meals HOW` or `parole CHANCE`.
fn policy(words: &mut Words) -> Result<PolicyChange, Diagnostic> {
    let points =
        Offence::ALL.iter().map(|offence| offence.name()).chain(["searches", "meals", "parole"]);
    let point = words.choice("point of policy", points, |name| name)?;
    Ok(match Offence::ALL.iter().find(|offence| offence.name() == point) {
        Some(offence) => PolicyChange::Punishment(
            *offence,
            words.number("the hours of punishment", 0..=Policy::MAX_HOURS)?,
        ),
        None if point == "parole" => {
            PolicyChange::Parole(words.number("the highest chance of offending again", 0..=100)?)
        }
        None if point == "meals" => PolicyChange::Meals(words.choice(
            "kind of meal",
            MealQuality::ALL.iter().copied(),
            MealQuality::name,
        )?),
        None => PolicyChange::Searches(words.choice(
            "rate of searching",
            Searches::ALL.iter().copied(),
            Searches::name,
        )?),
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
    while let Some(risk) = optional_risk(words)? {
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
