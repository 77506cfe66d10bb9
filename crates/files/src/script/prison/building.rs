//! The lines that build.

use std::path::Path;
use turnkey_prison::{
    Area, Axis, Build, Content, DoorKind, FloorMaterial, Object, ObjectKind, Prison, RoomType,
    Sector, Sketch, Tally, Utility, WallMaterial,
};

use serde_json::{Map, json};
use turnkey_grid::{Dir, Extent};

use super::stamping;
use crate::script::Answer;
use crate::script::words::{Frame, Words};
use crate::source::{Diagnostic, Source, quoted, suggest};

pub(super) const COMMANDS: [&str; 17] = [
    "floor", "wall", "door", "stairs", "place", "demolish", "paint", "fill", "erase", "stamp",
    "move", "repair", "sector", "plan", "cable", "pipe", "connect",
];
/// The commands that a blueprint may hold: those that only add things, and name no file.
const IN_BLUEPRINTS: [&str; 9] =
    ["floor", "wall", "door", "stairs", "place", "paint", "fill", "cable", "pipe"];

/// Reads the rest of a line that starts with one of [`COMMANDS`].
pub(super) fn read(
    command: &str,
    words: &mut Words,
    frame: Frame,
    folder: &Path,
) -> Result<Build, Diagnostic> {
    let room = |words: &mut Words| words.choice("room type", frame.content.rooms(), RoomType::name);
    let build = match command {
        "floor" => Build::Floor {
            area: words.area(frame)?,
            material: words
                .optional_choice("floor material", frame.content.floors(), FloorMaterial::name)?
                .unwrap_or_default(),
        },
        "wall" => wall(words, frame)?,
        "door" => door(words, frame)?,
        "stairs" => Build::Stairs { at: words.pos(frame)? },
        "place" => place(words, frame)?,
        "demolish" => demolish(words, frame)?,
        "cable" => Build::Line { area: words.area(frame)?, utility: Utility::Power },
        "pipe" => Build::Line { area: words.area(frame)?, utility: Utility::Water },
        "connect" => Build::Connect { at: words.pos(frame)? },
        "paint" => Build::Paint { area: words.area(frame)?, room: room(words)? },
        "fill" => Build::Fill { at: words.pos(frame)?, room: room(words)? },
        "stamp" => stamping::stamp(words, frame, folder)?,
        "erase" => Build::Erase { area: words.area(frame)? },
        "move" => Build::Move {
            from: words.pos(frame)?,
            to: words.pos(frame)?,
            facing: words.optional_choice("direction", Dir::ALL, direction)?,
        },
        "repair" if words.accept(&["all"], |word| word).is_some() => Build::Repair { at: None },
        "repair" => Build::Repair { at: Some(words.pos(frame)?) },
        "sector" => sector(words, frame)?,
        "plan" => {
            let marks = Sketch::ALL.iter().copied().map(Some).chain([None]);
            Build::Sketch { area: words.area(frame)?, sketch: words.choice("mark", marks, mark)? }
        }
        _ => return Err(words.error(format!("there is no command {}", quoted(command)))),
    };
    words.end()?;
    Ok(build)
}

/// Reads one line of a blueprint, which may be blank or a comment.
pub(crate) fn blueprint_line(
    text: &Source,
    line: &str,
    content: Content,
) -> Result<Option<Build>, Diagnostic> {
    let mut words = Words::split(text, line)?;
    let Some(word) = words.next_word() else { return Ok(None) };
    let Some(command) = IN_BLUEPRINTS.into_iter().find(|it| it.eq_ignore_ascii_case(word)) else {
        let error =
            words.error(format!("a blueprint can only build, and {} does not", quoted(word)));
        return Err(error.with_hint(suggest(word, IN_BLUEPRINTS)));
    };
    // Any level is read, so that the blueprint can say why it has only one.
    let extent = Extent::new(8, 8, 16).map_err(|error| words.error(error.to_string()))?;
    read(command, &mut words, Frame { extent, level: 0, content }, Path::new("")).map(Some)
}

/// `A B [MATERIAL] [floor [MATERIAL]]`.
fn wall(words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    let lays_floor = |words: &mut Words| words.accept(&["floor"], |word| word).is_some();
    let (area, mut wall) = (words.area(frame)?, WallMaterial::default());
    if !lays_floor(words) {
        wall = words
            .optional_choice("wall material", frame.content.walls(), WallMaterial::name)?
            .unwrap_or(wall);
        if !lays_floor(words) {
            return Ok(Build::Wall { area, material: wall });
        }
    }
    let floor =
        words.optional_choice("floor material", frame.content.floors(), FloorMaterial::name)?;
    Ok(Build::Shell { area, wall, floor: floor.unwrap_or_default() })
}

/// `A B [all|cable|pipe]`.
fn demolish(words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    let area = words.area(frame)?;
    let option = words.optional_choice("option", ["all", "cable", "pipe"], |name| name)?;
    Ok(match Utility::ALL.iter().find(|utility| Some(utility.line()) == option) {
        Some(utility) => Build::RemoveLine { area, utility: *utility },
        None => Build::Demolish { area, floors: option.is_some() },
    })
}

/// `A KIND` or `A B KIND`.
fn sector(words: &mut Words, frame: Frame) -> Result<Build, Diagnostic> {
    let kind =
        |words: &mut Words| words.choice("sector", Sector::ALL.iter().copied(), Sector::name);
    Ok(match words.is_number_at(1) {
        true => Build::Sector { area: words.area(frame)?, sector: kind(words)? },
        false => Build::FillSector { at: words.pos(frame)?, sector: kind(words)? },
    })
}

fn direction(dir: Dir) -> &'static str {
    ["n", "e", "s", "w"][dir as usize]
}

fn mark(sketch: Option<Sketch>) -> &'static str {
    sketch.map_or("clear", Sketch::name)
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
    let kind = words.choice("object", frame.content.objects(), ObjectKind::name)?;
    let mut facing = Dir::South;
    let mut repeats = words.accept(TO, |word| word).is_some();
    if !repeats {
        facing = words.optional_choice("direction", Dir::ALL, direction)?.unwrap_or(facing);
        repeats = words.accept(TO, |word| word).is_some();
    }
    if repeats {
        return Ok(Build::PlaceMany { from: at, to: words.pos(frame)?.point(), kind, facing });
    }
    Ok(Build::Place(Object { kind, at, facing }))
}

/// The line that [`read`] takes for this command.
pub(crate) fn build_line(build: &Build) -> Option<String> {
    Some(match *build {
        Build::Floor { area, material } => format!("floor {} {}", corners(area), material.name()),
        Build::Wall { area, material } => format!("wall {} {}", corners(area), material.name()),
        Build::Door { at, kind, axis } => {
            format!("door {at} {} {}", kind.name(), axis.map_or("", |axis| axis.name()))
                .trim_end()
                .into()
        }
        Build::Stairs { at } => format!("stairs {at}"),
        Build::Line { area, utility } => format!("{} {}", utility.line(), corners(area)),
        Build::RemoveLine { area, utility } => {
            format!("demolish {} {}", corners(area), utility.line())
        }
        Build::Connect { at } => format!("connect {at}"),
        Build::Place(object) => {
            format!("place {} {} {}", object.at, object.kind.name(), object.facing.letter())
        }
        Build::PlaceMany { from, to, kind, facing } => {
            format!("place {from} {} {} to {to}", kind.name(), facing.letter())
        }
        Build::Demolish { area, floors } => {
            format!("demolish {}{}", corners(area), if floors { " all" } else { "" })
        }
        Build::Paint { area, room } => format!("paint {} {}", corners(area), room.name()),
        Build::Fill { at, room } => format!("fill {at} {}", room.name()),
        Build::Erase { area } => format!("erase {}", corners(area)),
        Build::Shell { area, wall, floor } => {
            format!("wall {} {} floor {}", corners(area), wall.name(), floor.name())
        }
        Build::Move { from, to, facing } => {
            format!("move {from} {to} {}", facing.map_or("", direction)).trim_end().into()
        }
        Build::Repair { at } => format!("repair {}", at.map_or("all".into(), |at| at.to_string())),
        Build::Sector { area, sector } => format!("sector {} {}", corners(area), sector.name()),
        Build::FillSector { at, sector } => format!("sector {at} {}", sector.name()),
        Build::Sketch { area, sketch } => format!("plan {} {}", corners(area), mark(sketch)),
        Build::Stamp { ref blueprint, from, to } => {
            format!(
                "stamp {from} with \"{}\" to {to}",
                crate::blueprint::lines(blueprint).join("; ")
            )
        }
        _ => return None,
    })
}

fn corners(area: Area) -> String {
    format!("{} {}", area.rect.min().on(area.level), area.rect.max().on(area.level))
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
