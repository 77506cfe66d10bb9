//! The lines that work on a prison.

use serde_json::{Value, json};
use turnkey_grid::Pos;
use turnkey_prison::{Command, Lock, Outcome, Prison, Problem, Room, Structure};

use super::words::{Frame, Words};
use super::{Answer, building};
use crate::source::Diagnostic;

const MAX_TICKS: u64 = 10_000_000;

pub(super) fn commands() -> impl Iterator<Item = &'static str> {
    ["level", "preview", "undo", "redo", "rooms", "room", "tile", "tick", "lock"]
        .into_iter()
        .chain(building::COMMANDS)
}

pub(super) fn run(
    prison: &mut Prison,
    level: &mut i32,
    command: &str,
    words: &mut Words,
) -> Result<Answer, Diagnostic> {
    let frame = Frame { extent: prison.site().extent(), level: *level };
    match command {
        "level" => {
            let chosen = words.number("a level of this map", 0..=frame.extent.levels() - 1)?;
            words.end()?;
            *level = chosen;
            Ok(Answer::new(json!({ "level": chosen }), format!("level {chosen}")))
        }
        "tick" => {
            let ticks = words.number("the number of ticks", 0..=MAX_TICKS)?;
            words.end()?;
            (0..ticks).for_each(|_| prison.tick());
            let now = prison.now();
            Ok(Answer::new(
                json!({ "tick": now.0 }),
                format!("tick {}: day {}, {now}", now.0, now.day()),
            ))
        }
        "preview" => {
            let command = words.choice("build command", building::COMMANDS, |name| name)?;
            Ok(building::answer(prison.plan(&building::read(command, words, frame)?).tally()))
        }
        "rooms" => words.end().map(|()| rooms(prison)),
        "room" | "tile" => {
            let pos = words.pos(frame)?;
            words.end()?;
            Ok(if command == "room" { room(prison, pos) } else { tile(prison, pos) })
        }
        _ => {
            let command = read_command(command, words, frame)?;
            words.end()?;
            prison.execute(command).map(outcome).map_err(|refusal| words.error(refusal.to_string()))
        }
    }
}

fn read_command(command: &str, words: &mut Words, frame: Frame) -> Result<Command, Diagnostic> {
    Ok(match command {
        "undo" => Command::Undo,
        "redo" => Command::Redo,
        "lock" => Command::Lock(
            words.pos(frame)?,
            words.choice("lock", Lock::ALL.iter().copied(), Lock::name)?,
        ),
        _ => building::read(command, words, frame)?.into(),
    })
}

fn outcome(outcome: Outcome) -> Answer {
    match outcome {
        Outcome::Built(tally) => building::answer(&tally),
        Outcome::Changed(count) => {
            Answer::new(json!({ "changed": count }), format!("{count} changed"))
        }
        _ => Answer::new(json!({}), "done"),
    }
}

pub(super) fn describe(prison: &Prison) -> Answer {
    let extent = prison.site().extent();
    let (width, height, levels) = (extent.width(), extent.height(), extent.levels());
    let text = format!(
        "a prison of {width}x{height} tiles on {levels} level{}",
        if levels == 1 { "" } else { "s" }
    );
    Answer::new(json!({ "size": [width, height], "levels": levels }), text)
}

fn rooms(prison: &Prison) -> Answer {
    let rooms = prison.rooms().all();
    let json = json!({ "rooms": rooms.iter().map(room_json).collect::<Vec<_>>() });
    Answer::listing(json, rooms.iter().map(room_text), "no rooms")
}

fn room(prison: &Prison, pos: Pos) -> Answer {
    let room = prison.rooms().at(pos);
    Answer::listing(
        json!({ "room": room.as_ref().map(room_json) }),
        room.iter().map(room_text),
        "no room",
    )
}

fn room_json(room: &Room) -> Value {
    let problems: Vec<_> = room.problems().map(Problem::name).collect();
    json!({ "type": room.kind.name(), "at": room.at, "tiles": room.tiles, "problems": problems })
}

fn room_text(room: &Room) -> String {
    let problems: String =
        room.problems().map(|problem| format!("; {}", room.complaint(problem))).collect();
    format!("{} at {}, {} tiles{problems}", room.kind, room.at, room.tiles)
}

fn tile(prison: &Prison, pos: Pos) -> Answer {
    let (site, tile) = (prison.site(), prison.site().tile(pos));
    let (structure, material) = match tile.structure {
        Some(Structure::Wall(material)) => (Some("wall"), Some(material.name())),
        Some(Structure::Door(_)) => (Some("door"), None),
        Some(Structure::Stairs) => (Some("stairs"), None),
        _ => (None, None),
    };
    let json = json!({
        "floor": tile.floor.map(|floor| floor.name()),
        "structure": structure,
        "axis": tile.door().map(|door| door.axis.name()),
        "object": site.object_at(pos).map(|object| object.kind.name()),
        "room": tile.room.map(|room| room.name()),
        "walkable": site.is_walkable(pos),
        "material": material,
        "door": tile.door().map(|door| door.kind.name()),
        "lock": tile.door().map(|door| door.lock.name()),
    });
    let fields = json.as_object().into_iter().flatten();
    let facts = fields.filter_map(|(key, value)| Some(format!("{key} {}, ", value.as_str()?)));
    let text =
        facts.collect::<String>() + if site.is_walkable(pos) { "walkable" } else { "not walkable" };
    Answer::new(json, text)
}
