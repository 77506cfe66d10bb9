//! The room file.

use std::collections::BTreeMap;
use std::ops::Range;

use turnkey_dungeon::{Door, Fixture, ItemId, KindId, Room, RoomId, Spot, TileType};
use turnkey_grid::Point;
use turnkey_source::{Location, MAX_LISTED, Report, Source, Table, Value, read_toml};

use super::Reader;
use super::dungeon_file::Scope;
use super::fields::{self, MAX_COUNT, amount, limited, text};
use super::layout::{self, Layout};
use super::links::{Links, SwitchUse, why_not_standable};
use super::source_map::RoomSourceMap;
use crate::Art;

/// Reads the rooms of one dungeon.
pub(super) struct Rooms<'a, 'f> {
    pub(super) reader: &'a mut Reader<'f>,
    scope: &'a Scope,
    art: &'a mut Art,
    links: &'a mut Links,
    chest_items: usize,
}

/// A room that is being read.
struct Draft {
    id: RoomId,
    room: Room,
    layout: Layout,
    entries: BTreeMap<Point, Range<usize>>,
    door_tiles: Vec<Point>,
}

impl<'a, 'f> Rooms<'a, 'f> {
    pub(super) fn new(
        reader: &'a mut Reader<'f>,
        scope: &'a Scope,
        art: &'a mut Art,
        links: &'a mut Links,
    ) -> Self {
        Self { reader, scope, art, links, chest_items: 0 }
    }

    /// Reads a room. One that cannot be parsed is returned blank, so that the others keep their ids.
    pub(super) fn read(
        &mut self,
        id: RoomId,
        name: &str,
        path: &str,
        source: Option<Source>,
        report: &Report,
    ) -> (Room, RoomSourceMap) {
        let (layout, entries, door_tiles) = Default::default();
        let mut draft =
            Draft { id, room: Room::new(name, 1, Vec::new()), layout, entries, door_tiles };
        let read = source.as_ref().and_then(|source| {
            read_toml(source, report, |top| {
                fields::is_readable(top, false).then(|| self.furnish(&mut draft, path, top))
            })?
        });
        self.links.incomplete |= read.is_none();
        let source = source.unwrap_or_else(|| Source::new(path, ""));
        (draft.room, RoomSourceMap { source, layout: draft.layout, entries: draft.entries })
    }

    fn furnish(&mut self, draft: &mut Draft, path: &str, top: &Table<'_>) {
        let (designs, left) = (&self.scope.designs, &mut self.reader.left);
        if let Some(read) = layout::read(&draft.room.name, top, designs, left) {
            (draft.room, draft.layout) = read;
        }
        let is_door = |at: &Point| draft.room.tile(*at).kind.and_then(TileType::door).is_some();
        draft.door_tiles = draft.room.rect().points().filter(is_door).collect();
        draft.room.title = text(top, "name").unwrap_or_else(|| draft.room.title.clone());
        draft.room.text = text(top, "text");
        top.tables("door").iter().for_each(|table| self.door(draft, table));
        self.warn_of_sealed_doors(draft, top.location());
        for kind in ["chest", "lever", "plate", "sign", "prop"] {
            for table in top.tables(kind) {
                let at = fields::at(&table);
                let fixture = self.fixture(kind, draft.id, path, &table);
                if let Some((at, location)) =
                    at.filter(|(at, location)| draft.is_vacant(kind, *at, *location))
                {
                    draft.entries.insert(at, location.span());
                    draft.room.fixtures.extend(fixture.map(|fixture| (at, fixture)));
                }
            }
        }
        for table in limited(top.tables("enemy"), "enemies", top.location()) {
            let at = fields::at(&table)
                .filter(|(at, location)| draft.is_vacant("enemy", *at, *location));
            let kind = table.require("kind", "kind = \"skeleton\"");
            let kind = kind.and_then(|kind| self.scope.kinds.find(&kind));
            draft.room.enemies.extend(at.map(|at| at.0).zip(kind.map(KindId)));
        }
    }

    fn door(&mut self, draft: &mut Draft, table: &Table<'_>) {
        let key = table.get("key").and_then(|key| self.scope.items.find(&key)).map(ItemId);
        let switches =
            [("opened_by", true), ("shut_by", false)].map(|(key, on)| (table.get(key), on));
        let at = fields::at(table);
        let to = table.require("to", "to = { room = \"vault\", at = [1, 3] }");
        let to = to.and_then(|to| fields::spot(&to, &self.scope.rooms));
        self.links.arrivals.extend(to.map(|(to, location)| (Some(draft.id), location.span(), to)));
        let Some((at, location)) = at else { return };
        self.check_door_tile(draft, at, location);
        if draft.entries.insert(at, location.span()).is_some() {
            location.error(
                format!("there is already a door at {at}"),
                "give each door tile one [[door]]",
            );
        }
        for (names, on) in switches {
            for name in names.iter().flat_map(Value::one_or_many) {
                let (door, span) = (Spot::new(draft.id, at), name.location().span());
                self.links.switch_uses.extend(name.str().map(|name| SwitchUse {
                    door,
                    name: name.into(),
                    on,
                    span,
                }));
            }
        }
        if let Some((to, _)) = to {
            draft.room.doors.entry(at).or_insert_with(|| Door::new(to)).key = key;
        }
    }

    fn check_door_tile(&self, draft: &Draft, at: Point, location: Location<'_>) {
        let kind = draft.room.tile(at).kind;
        if !draft.layout.is_valid_at(at) || kind.and_then(TileType::door).is_some() {
            return;
        }
        let found = match kind {
            Some(TileType::Ice) => "an `ice` tile".into(),
            Some(kind) => format!("a `{}` tile", kind.name()),
            None if draft.room.rect().contains(at) => "an empty tile".into(),
            None => "outside the room".into(),
        };
        let gap = |door: &Point| door.x.abs_diff(at.x) + door.y.abs_diff(at.y);
        let hint = match (draft.layout.is_numbered, location.report().is_full()) {
            (true, _) | (_, true) => self.scope.designs.renumbering(),
            _ => draft
                .door_tiles
                .iter()
                .copied()
                .min_by_key(gap)
                .map_or("draw W, N, S or E on that tile".into(), |door| {
                    format!("did you mean [{}, {}]? Tiles count from 0", door.x, door.y)
                }),
        };
        location.error(format!("this door is at {at}, which is {found}, not a door"), hint);
    }

    fn warn_of_sealed_doors(&self, draft: &Draft, file: Location<'_>) {
        let sealed = draft.door_tiles.iter().copied().filter(|at| !draft.entries.contains_key(at));
        for at in sealed.filter(|at| draft.layout.is_valid_at(*at)).take(MAX_LISTED + 1) {
            let hint = format!("add a [[door]] with at = [{}, {}] and a `to`", at.x, at.y);
            let location = file.at(draft.layout.span(at).unwrap_or(0..0));
            location.warn(format!("the door at {at} has no [[door]], and stays shut"), hint);
        }
    }

    fn fixture(
        &mut self,
        kind: &str,
        room: RoomId,
        path: &str,
        table: &Table<'_>,
    ) -> Option<Fixture> {
        let mut switch =
            || self.links.add_switch(room, &table.require("switch", "switch = \"gate\"")?);
        match kind {
            "lever" => switch().map(Fixture::Lever),
            "plate" => switch().map(Fixture::Plate),
            "sign" => {
                table.require("text", "text = \"Keep out\"")?;
                Some(Fixture::Sign(text(table, "text").unwrap_or_default()))
            }
            "prop" => {
                let model = table.require("model", "model = \"stock:pillar\"")?;
                self.reader.scenery(path, &model, self.art).map(Fixture::Prop)
            }
            _ => Some(self.chest(table)),
        }
    }

    fn chest(&mut self, table: &Table<'_>) -> Fixture {
        let names =
            table.get("contents").map(|contents| contents.one_or_many()).unwrap_or_default();
        if self.chest_items <= MAX_COUNT && self.chest_items + names.len() > MAX_COUNT {
            let message = format!("the dungeon's chests hold over {MAX_COUNT} items in all");
            table.location().error(message, "put fewer in them");
        }
        self.chest_items += names.len();
        let contents = names.iter().filter_map(|name| self.scope.items.find(name)).map(ItemId);
        Fixture::chest(contents.collect(), amount(table, "trap", 0).unwrap_or(0))
    }
}

impl Draft {
    /// Whether something of this kind can be put on a tile. If not, that is reported.
    fn is_vacant(&self, kind: &str, at: Point, location: Location<'_>) -> bool {
        let bridges_pit = kind != "enemy" && self.room.tile(at).kind == Some(TileType::Pit);
        let fault = if self.room.enemies.contains_key(&at)
            || self.room.fixtures.get(&at).is_some_and(|one| one.blocks() || kind != "enemy")
        {
            Some(("is already taken".into(), "put one thing on each tile".into()))
        } else {
            why_not_standable(&self.room, at)
                .filter(|_| self.layout.is_valid_at(at) && !bridges_pit)
        };
        if let Some((fault, hint)) = &fault {
            location.error(format!("this {kind} is at {at}, which {fault}"), hint);
        }
        fault.is_none()
    }
}
