//! Painting tiles.

use std::collections::BTreeMap;

use turnkey_dungeon::TileType;
use turnkey_grid::{Point, Rect};

use super::draft::{Draft, Motion};
use crate::file::Cells;
use crate::names::{FilePath, written};
use crate::refusal::{Result, refuse};
use crate::room::{Cell, Home, Ink, Kind, Room, Spot, Thing};
use crate::text::key_path;
use crate::{Files, Value};

pub(super) fn summary(ink: &Ink) -> String {
    if *ink == Ink::Nothing { "Erase" } else { "Paint" }.into()
}

/// The type that an ink paints, and whether it also places anything.
fn outcome(room: &Room, ink: &Ink) -> (Option<TileType>, bool) {
    match ink {
        Ink::Tile(look) => (Some(look.kind), look.prop.is_some()),
        Ink::Letter(letter) => room
            .alphabet
            .get(*letter)
            .map_or((None, false), |it| (Some(it.kind), !it.things.is_empty())),
        _ => (None, false),
    }
}

/// The cells of a stroke that changes nothing else: no thing, no reference, no legend and no size.
/// Most strokes are such, and this takes the same time in any room of any dungeon.
pub(super) fn plain_stroke(
    files: &Files,
    room: &Room,
    ink: &Ink,
    tiles: &[Point],
) -> Option<Cells> {
    let links = files.links(&room.path);
    let references = links.references(&room.path)?;
    let is_mark = |cell| matches!(cell, Cell::Letter(letter) if references.marks.contains(&letter));
    let is_linked = |(kind, _): &(Kind, _)| kind.is_way() || *kind == Kind::Enemy;
    let cell = |(at, ink): (Point, Ink)| {
        let ((kind, places), cell) = (outcome(room, &ink), room.cell_for(&ink, at)?);
        let stays =
            |it: &Thing| matches!(it.home, Home::Table(_)) && it.kind.suits(kind) && !places;
        let is_firm = kind.is_some_and(|kind| kind != TileType::Pit) && !places;
        let links =
            matches!(ink, Ink::Letter(it) if room.alphabet.get(it)?.things.iter().any(is_linked));
        let is_plain = room.rect().contains(at)
            && room.things_at(at).iter().all(stays)
            && (is_firm || !references.tiles.contains(&at))
            && !(links || is_mark(cell) || is_mark(room.cell(at)));
        is_plain.then_some((at, cell))
    };
    room.spread(ink, tiles).into_iter().map(cell).collect()
}

impl Draft {
    /// Returns how much the room's coordinates have grown by.
    pub(super) fn paint(&mut self, path: &FilePath, ink: &Ink, tiles: &[Point]) -> Result<Point> {
        self.lay(path, self.room(path)?.spread(ink, tiles))
    }

    /// Gives each tile its ink, and returns how much the room's coordinates have grown by.
    pub(super) fn lay(&mut self, path: &FilePath, inks: BTreeMap<Point, Ink>) -> Result<Point> {
        let filled = inks.iter().filter(|(_, ink)| **ink != Ink::Nothing).map(|(at, _)| *at);
        let shift = self.grow(path, filled)?;
        let inks: BTreeMap<_, _> = inks.into_iter().map(|(at, ink)| (at + shift, ink)).collect();
        let room = self.room(path)?;
        let stays = |thing: &Thing| {
            let (kind, places) = outcome(&room, &inks[&thing.at]);
            thing.kind.suits(kind) && !places
        };
        self.detach(path, &inks.keys().copied().collect::<Vec<_>>(), stays)?;
        self.ink_in(path, &inks)?;
        Ok(shift)
    }

    /// Writes the cells for some inks, whatever is on their tiles.
    pub(super) fn ink_in(&mut self, path: &FilePath, inks: &BTreeMap<Point, Ink>) -> Result {
        let (mut room, mut inks, mut props) = (self.room(path)?, inks.clone(), Vec::new());
        inks.retain(|at, _| room.rect().contains(*at));
        for (at, ink) in &mut inks {
            if let (true, Ink::Tile(look)) = (room.is_numbered(), &mut *ink) {
                props.extend(look.prop.take().map(|model| (*at, model)));
            }
            if room.cell_for(ink, *at).is_none() {
                self.provide(path, ink)?;
                room = self.room(path)?;
            }
        }
        // A new design changes the numbers of others, so no cell is chosen until all are there.
        let cells = inks.iter().filter_map(|(at, ink)| Some((*at, room.cell_for(ink, *at)?)));
        self.redraw(path, room.rect(), &cells.collect(), None)?;
        for (at, model) in props {
            let keys = Value::table([("model", Value::Text(written(path, &model)))]);
            self.push_thing(&Spot::new(path, at), Kind::Prop, &keys)?;
        }
        Ok(())
    }

    /// Makes a room large enough for some tiles, and returns how much its coordinates have grown by.
    pub(super) fn grow(
        &mut self,
        path: &FilePath,
        tiles: impl Iterator<Item = Point>,
    ) -> Result<Point> {
        let (old, tiles) = (self.room(path)?.rect(), Vec::from_iter(tiles));
        let bounds = tiles.iter().copied().map(Rect::at).fold(old, Rect::union);
        let widest = tiles.into_iter().find(|at| at.x == bounds.max().x && !old.contains(*at));
        self.reframe(path, bounds, widest)
    }

    /// Cuts or extends a room to some bounds, and returns how much its coordinates have grown by. A sketch
    /// is as wide as its longest row, which is to be that of the new tile `widest`.
    pub(super) fn reframe(
        &mut self,
        path: &FilePath,
        bounds: Rect,
        widest: Option<Point>,
    ) -> Result<Point> {
        let (room, by) = (self.room(path)?, Point::default() - bounds.min());
        let most = turnkey_dungeon::Room::MAX_SIDE;
        if bounds == room.rect() {
            return Ok(by);
        } else if bounds.width().max(bounds.height()) > most {
            return refuse(format!("A room has at most {most} tiles a side."));
        } else if !room.sheet.drawing.is_sound() {
            return refuse("This room has rows that do not match its size. Mend them first.");
        }
        let motion = Motion { room: path.clone(), area: None, by, only: None };
        let cells = Cells::from_iter(widest.map(|at| (at + by, room.sheet.drawing.blank())));
        self.redraw(path, bounds, &cells, Some(motion).filter(|_| by != Point::default()))?;
        let size = Point::new(bounds.width(), bounds.height());
        self.edit(path, |it| {
            it.set(&key_path!["size"], it.top().get("size").map(|_| size.into()))
        })?;
        Ok(by)
    }

    /// Changes a room's drawing, and keeps the `at` of each table on its tile, or has it follow a motion.
    pub(super) fn redraw(
        &mut self,
        path: &FilePath,
        bounds: Rect,
        cells: &Cells,
        motion: Option<Motion>,
    ) -> Result {
        let room = self.room(path)?;
        let sheet = self
            .files
            .file(path)
            .and_then(|file| file.painted_sheet())
            .ok_or_else(|| self.files.locked(path))?
            .clone();
        self.edit(path, |it| it.splice(sheet.drawing.redrawn(it, bounds, cells)))?;
        let drawn = self
            .files
            .file(path)
            .and_then(|file| file.painted_sheet())
            .ok_or_else(|| self.files.locked(path))?;
        let mut wrong = Vec::new();
        for (at, entry) in
            sheet.tables.iter().flat_map(|(at, all)| all.iter().map(move |it| (*at, it)))
        {
            let to = motion.as_ref().map_or(at, |motion| motion.of(at, Some(entry.kind)));
            let mut there = drawn.tables.get(&to).into_iter().flatten();
            if !there.any(|it| (it.kind, it.index) == (entry.kind, entry.index)) {
                wrong.push((key_path![entry.kind.name(), entry.index, "at"], to.into()));
            }
        }
        self.edit(path, |it| it.replace_all(wrong))?;
        self.rearrange(path);
        if let Some(motion) = motion {
            self.check_readable(&room.tileset.dungeon, &[room.name()])?;
            self.moves.push(motion);
        }
        Ok(())
    }
}
