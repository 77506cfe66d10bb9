//! The lines that build.

use serde_json::{Map, json};
use turnkey_grid::Dir;
use turnkey_prison::{
    Axis, Build, DoorKind, FloorMaterial, Object, ObjectKind, Prison, RoomType, Tally, WallMaterial,
};

use crate::script::Answer;
use crate::script::words::{Frame, Words};
use crate::source::Diagnostic;

pub(super) const COMMANDS: [&str; 9] =
    ["floor", "wall", "door", "stairs", "place", "demolish", "paint", "fill", "erase"];

/// Reads the rest of a line that starts with one of [`COMMANDS`].
pub(super) fn read(command: &str, words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    let room = |words: &mut Words| words.choice("room type", RoomType::all(), RoomType::name);
    let build = match command {
        "floor" => Build::Floor {
            area: words.area(frame)?,
            material: words
                .optional_choice("floor material", FloorMaterial::all(), FloorMaterial::name)?
                .unwrap_or_default(),
        },
        "wall" => Build::Wall {
            area: words.area(frame)?,
            material: words
                .optional_choice("wall material", WallMaterial::all(), WallMaterial::name)?
                .unwrap_or_default(),
        },
        "door" => door(words, frame)?,
        "stairs" => Build::Stairs { at: words.pos(frame)? },
        "place" => place(words, frame)?,
        "demolish" => Build::Demolish {
            area: words.area(frame)?,
            floors: words.optional_choice("option", ["all"], |name| name)?.is_some(),
        },
        "paint" => Build::Paint { area: words.area(frame)?, room: room(words)? },
        "fill" => Build::Fill { at: words.pos(frame)?, room: room(words)? },
        _ => Build::Erase { area: words.area(frame)? },
    };
    words.end()?;
    Ok(build)
}

fn door(words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    let at = words.pos(frame)?;
    let axis = words.accept(Axis::ALL, Axis::name);
    let kind =
        words.optional_choice("kind of door", DoorKind::ALL.iter().copied(), DoorKind::name)?;
    let axis = match axis {
        None => words.optional_choice("axis", Axis::ALL.iter().copied(), Axis::name)?,
        given => given,
    };
    Ok(Build::Door { at, kind: kind.unwrap_or_default(), axis })
}

fn place(words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    const TO: &[&str] = &["to"];
    let at = words.pos(frame)?;
    let kind = words.choice("object", ObjectKind::all(), ObjectKind::name)?;
    let mut facing = Dir::South;
    let mut repeats = words.accept(TO, |word| word).is_some();
    if !repeats {
        let name = |dir| ["n", "e", "s", "w"][dir as usize];
        facing = words.optional_choice("direction", Dir::ALL, name)?.unwrap_or(facing);
        repeats = words.accept(TO, |word| word).is_some();
    }
    if repeats {
        return Ok(Build::PlaceMany { from: at, to: words.pos(frame)?.point(), kind, facing });
    }
    Ok(Build::Place(Object { kind, at, facing }))
}

pub(super) fn answer(tally: &Tally) -> Answer {
    let skipped: Map<_, _> =
        tally.skipped.iter().map(|(why, count)| (why.name().into(), json!(count))).collect();
    let reasons = tally.skipped.iter().map(|(why, count)| format!(", {count} skipped ({why})"));
    let mut text = format!("{} changed{}", tally.changed, reasons.collect::<String>());
    let mut json = json!({ "changed": tally.changed, "skipped": skipped });
    if let Some(cost) = tally.cost {
        json["cost"] = cost.into();
        text += &format!(", {} ${}", if cost < 0 { "returning" } else { "costing" }, cost.abs());
    }
    Answer::new(json, text)
}

/// A preview's answer, with what the build would do to people.
pub(super) fn preview(prison: &Prison, build: &Build) -> Answer {
    let plan = prison.plan(build);
    let warnings: Vec<_> = prison.consequences(&plan).warnings().collect();
    let answer = answer(plan.tally());
    if warnings.is_empty() { answer } else { answer.with_warnings(&warnings) }
}
