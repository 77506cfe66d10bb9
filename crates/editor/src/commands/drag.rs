//! Moving a thing, or the start, to another tile.

use std::collections::BTreeMap;

use turnkey_dungeon::TileType;
use turnkey_grid::{Point, Rect};

use super::draft::{Draft, Motion};
use super::things::filled_in;
use crate::file::Cells;
use crate::names::is_same;
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Kind, Room, START, Spot};
use crate::text::key_path;
use crate::{Subject, Value};

impl Draft {
    pub(super) fn drag(&mut self, from: &Spot, kind: Kind, to: Point) -> Result<String> {
        let (path, room) = (&from.room, self.room(&from.room)?);
        let thing = room.thing(from.at, kind).ok_or("There is nothing to move.")?;
        let summary = format!("Move the {}", kind.name());
        self.subject = Some(Subject::Thing(Spot::new(path, to), kind));
        if to == from.at {
            return Ok(summary);
        }
        let ground = self.ground_for(
            &room,
            to,
            kind,
            &thing.keys,
            room.kind(from.at) == Some(TileType::StairsUp),
        )?;
        // In a corner where it could face two ways, a door faces as it did.
        let old = room
            .kind(from.at)
            .filter(|_| kind == Kind::Door && room.kind(to) == Some(TileType::Floor));
        let ground = old
            .filter(|old| old.door().is_some_and(|edge| room.kind(to.step(edge)).is_none()))
            .unwrap_or(ground);
        let is_opening =
            matches!(kind, Kind::Door | Kind::Stairs) && kind.suits(room.kind(from.at));
        let is_bare =
            room.symbol(to).is_none_or(|it| it.things.is_empty()) && room.letter(to) != Some(START);
        let is_alone =
            room.things_at(from.at).iter().all(|it| it.kind == kind || it.letter().is_none());
        // Its character goes with it, where that draws the right tile.
        let takes_cell = is_bare
            && is_alone
            && room.kind(from.at) == Some(ground)
            && (is_opening || thing.letter().is_some() && room.look(from.at) == room.look(to));
        let mut inks = BTreeMap::new();
        if is_opening {
            inks.insert(from.at, Ink::plain(filled_in(&room, from.at)));
        } else if takes_cell {
            inks.extend(room.look(from.at).map(|look| (from.at, Ink::Tile(look))));
        }
        if !takes_cell {
            self.detach(
                path,
                &[from.at, to][..if room.kind(to) == Some(ground) { 1 } else { 2 }],
                |_| true,
            )?;
            inks.extend((room.kind(to) != Some(ground)).then(|| (to, Ink::plain(ground))));
        }
        inks.values().try_for_each(|ink| self.provide(path, ink))?;
        let room = self.room(path)?;
        let mut cells: Cells =
            inks.iter().filter_map(|(at, ink)| Some((*at, room.cell_for(ink, *at)?))).collect();
        cells.extend(takes_cell.then(|| (to, room.cell(from.at))));
        let motion = Motion {
            room: path.clone(),
            area: Some(Rect::at(from.at)),
            by: to - from.at,
            only: Some(kind),
        };
        self.redraw(path, room.rect(), &cells, Some(motion))?;
        Ok(summary)
    }

    pub(super) fn start_at(&mut self, spot: &Spot) -> Result<String> {
        let room = self.room(&spot.room)?;
        if !room.can_stand(spot.at) || room.things_at(spot.at).iter().any(|it| it.kind.is_loose()) {
            return refuse("The hero cannot stand here.");
        }
        let dungeon = room.tileset.dungeon.clone();
        let written = self.files.top(&dungeon).and_then(|top| top.get("start")).cloned();
        let is_marked =
            room.tileset.format > 1 && written.as_ref().is_none_or(|it| it.get("at").is_none());
        let mut value =
            written.clone().filter(Value::is_table).unwrap_or(Value::EMPTY).with("door", None);
        value = value.with("room", Some(room.name().into())).with("at", Some(spot.at.into()));
        let old = self.files.links(&dungeon).start.clone().filter(|_| is_marked);
        let is_bare = |room: &Room| room.alphabet.get(START).is_some_and(|it| it.file.is_none());
        for other in [Some(&spot.room), old.as_ref().map(|old| &old.room)].into_iter().flatten() {
            let other = self.room(other)?;
            let marks =
                other.tiles_with(START).into_iter().filter(|_| is_marked && is_bare(&other));
            self.ink_in(&other.path, &marks.map(|at| (at, Ink::plain(TileType::Floor))).collect())?;
        }
        if is_marked
            && is_bare(&room)
            && self.room(&spot.room)?.letter(spot.at) == Some('.')
            && room.things_at(spot.at).iter().all(|it| it.letter().is_none())
        {
            self.ink_in(&spot.room, &BTreeMap::from([(spot.at, Ink::Letter(START))]))?;
            let is_right =
                |old: &Value| old.as_str().is_some_and(|name| is_same(name, room.name()));
            value = match written {
                Some(Value::Table(_)) => value.with("at", None),
                written => written.filter(is_right).unwrap_or_else(|| room.name().into()),
            };
        }
        self.sets_start = true;
        self.edit(&dungeon, |it| it.set(&key_path!["start"], Some(value)))?;
        Ok("Move the start".into())
    }
}
