//! Every change that can be made. A command is worked out in full on a copy of the files, so its
//! preview is its result, and one that is refused has changed nothing.

mod area;
mod designs;
mod detach;
mod doors;
mod draft;
mod drag;
mod entries;
mod import;
mod keys;
mod letters;
mod paint;
mod repair;
mod rooms;
mod things;
mod wire;

use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point, Rect};

pub use area::Clipping;
use draft::Draft;
pub use import::{Import, Purpose};
pub use wire::End;

use crate::file::Cells;
use crate::names::FilePath;
use crate::refusal::Result;
use crate::room::{Ink, Kind, Room, Spot};
use crate::{Files, Subject, Value};

/// A change to a project. It is one step to undo, however many files it touches.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Command {
    /// Paints tiles. The room grows to hold them, and things that cannot stay on them go.
    Paint { room: FilePath, ink: Ink, tiles: Vec<Point> },
    /// Moves one side of a room out or in by a number of tiles, with its wall and all that is on
    /// it.
    Resize { room: FilePath, side: Dir, by: i32 },
    /// Moves an area's tiles and things.
    Move { room: FilePath, area: Rect, by: Point },
    /// Removes an area's tiles and things. Inside a room, floor takes their place.
    Clear { room: FilePath, area: Rect },
    /// Removes an area, or only one kind of thing in it, that is to be pasted elsewhere. Whatever its
    /// switches work stays wired.
    Cut { room: FilePath, area: Rect, only: Option<Kind> },
    /// Puts down a copy of an area, with its corner on a tile.
    Paste { clipping: Arc<Clipping>, at: Spot },
    /// Places a thing. It gets any key that it needs, and the dungeon any item or enemy that it names.
    Place { spot: Spot, kind: Kind, keys: Value },
    /// Moves a thing within its room.
    Drag { from: Spot, kind: Kind, to: Point },
    /// Removes all that is on some tiles.
    Sweep { room: FilePath, tiles: Vec<Point> },
    /// Makes the hero start on a tile.
    Start(Spot),
    /// Links two ways, or makes one thing work another. `is_reversed` makes a switch do the opposite.
    Wire { from: End, to: End, is_reversed: bool },
    /// Gives a key of a form a value, or removes it.
    Set { subject: Subject, key: &'static str, value: Option<Value> },
    /// Makes a room, a dungeon, an item or anything else that has a form. One that is numbered goes last.
    Add(Subject),
    /// Gives a room, an item, a kind of enemy or a switch another name, wherever it is named.
    Rename(Subject, String),
    /// Makes another room like this one, without its links.
    Duplicate(FilePath),
    /// Removes something that has a form.
    Delete(Subject),
    /// Adds a design to a type of tile, given its path from the root or its stock name.
    AddDesign { dungeon: FilePath, kind: TileType, model: String },
    /// Removes the design of a number. Tiles that had it get another of its type.
    RemoveDesign { dungeon: FilePath, number: u16 },
    /// Copies a model in, and makes something of it.
    Import { dungeon: FilePath, import: Import },
}

/// What a command would do.
#[derive(Clone, Debug)]
pub struct Plan {
    /// What it does, in a few words.
    pub summary: String,
    /// Whether it removes things by the way, as it covers or cuts off their tiles, or unwires any.
    pub takes_things: bool,
    /// What it makes, moves or renames, as that is called afterwards.
    pub subject: Option<Subject>,
    /// A room whose tiles all get other coordinates, as it grows to the north or the west, and by how much.
    pub shift: Option<(FilePath, Point)>,
    pub(crate) effect: Effect,
    /// The revision of the project that it was made for.
    pub(crate) revision: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// Cells of one room, which nothing else depends on.
    Stroke(FilePath, Arc<Cells>),
    Files(Files),
}

impl Plan {
    /// A room as it would be, given the files that the plan was made for.
    pub fn room(&self, now: &Files, path: &str) -> Option<Room> {
        match &self.effect {
            Effect::Stroke(room, cells) => {
                let stroke = (**room == *path).then(|| cells.clone());
                now.room(path).map(|room| room.with_stroke(stroke))
            }
            Effect::Files(files) => files.room(path),
        }
    }

    /// The files as they would be, but for any tiles that only [`Self::room`] shows.
    pub fn files<'a>(&'a self, now: &'a Files) -> &'a Files {
        if let Effect::Files(files) = &self.effect { files } else { now }
    }
}

pub(crate) fn plan(files: &Files, command: &Command, revision: u64) -> Result<Plan> {
    if let Command::Paint { room, ink, tiles } = command
        && let Some(cells) = paint::plain_stroke(files, &files.need_room(room)?, ink, tiles)
    {
        let effect = Effect::Stroke(room.clone(), Arc::new(cells));
        return Ok(Plan {
            summary: paint::summary(ink),
            takes_things: false,
            subject: None,
            shift: None,
            effect,
            revision,
        });
    }
    let mut draft = Draft::new(files);
    let mut summary = draft.carry_out(command)?;
    let covers = matches!(
        command,
        Command::Paint { .. }
            | Command::Resize { .. }
            | Command::Move { .. }
            | Command::Paste { .. }
    );
    let losses = draft.losses().filter(|_| covers);
    summary.extend(losses.iter().map(|losses| format!(", and remove {losses}")));
    draft.repair(files)?;
    let is_cut = matches!(command, Command::Cut { .. });
    let unwired = if is_cut { None } else { draft.forget_lost_switches(files)? };
    summary.extend(unwired.iter().map(|unwired| format!(", and {unwired}")));
    let (subject, shift) = (draft.subject.take(), draft.shift());
    Ok(Plan {
        summary,
        takes_things: losses.is_some() || unwired.is_some(),
        subject,
        shift,
        effect: Effect::Files(draft.files),
        revision,
    })
}

impl Draft {
    /// Returns the command's summary.
    fn carry_out(&mut self, command: &Command) -> Result<String> {
        match command {
            Command::Paint { room, ink, tiles } => {
                self.paint(room, ink, tiles).map(|_| paint::summary(ink))
            }
            Command::Resize { room, side, by } => self.resize(room, *side, *by),
            Command::Move { room, area, by } => self.move_area(room, *area, *by),
            Command::Clear { room, area } => self.clear(room, *area),
            Command::Cut { room, area, only } => self.cut(room, *area, *only),
            Command::Paste { clipping, at } => self.paste(clipping, at),
            Command::Place { spot, kind, keys } => self.place(spot, *kind, keys),
            Command::Drag { from, kind, to } => self.drag(from, *kind, *to),
            Command::Sweep { room, tiles } => self.sweep(room, tiles),
            Command::Start(spot) => self.start_at(spot),
            Command::Wire { from, to, is_reversed } => self.wire(from, to, *is_reversed),
            Command::Set { subject, key, value } => self.fill_in(subject, key, value.clone()),
            Command::Add(subject) => self.add(subject),
            Command::Rename(subject, name) => self.rename(subject, name.trim()),
            Command::Duplicate(room) => self.duplicate(room),
            Command::Delete(subject) => self.delete(subject),
            Command::AddDesign { dungeon, kind, model } => {
                self.add_design(dungeon, *kind, model).map(|()| "Add a design".into())
            }
            Command::RemoveDesign { dungeon, number } => self.remove_design(dungeon, *number),
            Command::Import { dungeon, import } => self.import(dungeon, import),
        }
    }
}
