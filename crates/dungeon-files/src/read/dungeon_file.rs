//! The dungeon file, and through it the rooms.

use std::collections::BTreeSet;

use turnkey_dungeon::{Dungeon, Goal, ItemId, KindId, Objective, RoomId, Spot};
use turnkey_grid::Point;
use turnkey_platform::CANCELLED;
use turnkey_source::{Diagnostic, Report, Source, Table, Value, parent, quoted, read_toml};

use super::designs::Designs;
use super::fields::{self, Names, amount, limited, text};
use super::links::{Links, warn_of_turned_doors};
use super::room_file::Rooms;
use super::{LoadedDungeon, Reader, SourceMap};
use crate::Art;

/// The names that rooms may use.
pub(super) struct Scope {
    pub(super) designs: Designs,
    pub(super) rooms: Names,
    pub(super) items: Names,
    pub(super) kinds: Names,
}

/// Reads the dungeon whose file is at `path`. There are no rules if that file cannot be made out.
pub(super) fn read(
    reader: &mut Reader<'_>,
    path: &str,
    source: Source,
) -> (Option<Dungeon>, LoadedDungeon) {
    let (report, mut art) = (Report::default(), Art::default());
    let mut source_map =
        SourceMap { source: source.clone(), objectives: Vec::new(), rooms: Vec::new() };
    let read = read_toml(&source, &report, |top| {
        fields::is_readable(top, true)
            .then(|| dungeon(reader, path, top, &mut art, &mut source_map))
    });
    if read.is_none() {
        for (_, path) in room_files(reader, path) {
            if let Some(source) = reader.folder.text(&path, &report) {
                read_toml(&source, &report, |top| top.ignore_rest());
            }
        }
    }
    let rules = read.flatten();
    let name = rules.as_ref().map_or_else(|| parent(path).into(), |rules| rules.name.clone());
    (rules, LoadedDungeon { name, faults: report.into_diagnostics(), art, source_map })
}

fn dungeon(
    reader: &mut Reader<'_>,
    path: &str,
    top: &Table<'_>,
    art: &mut Art,
    source_map: &mut SourceMap,
) -> Dungeon {
    let mut dungeon = heading(&reader.name(path, top).unwrap_or_else(|| "Dungeon".into()), top);
    reader.props(path, top, art);
    dungeon.items = reader.items(path, top, art);
    dungeon.kinds = reader.enemies(path, top, art);
    let files = limited(room_files(reader, path), "rooms", top.location());
    let mut scope = Scope {
        designs: Designs::read(reader, path, top, art),
        rooms: Names::new("room", "write rooms/NAME.toml, beside the dungeon file"),
        items: Names::new("item", "add [items.NAME] to the dungeon file"),
        kinds: Names::new(
            "enemy",
            "under [enemies] in the dungeon file, add: NAME = \"stock:skeleton\"",
        ),
    };
    files.iter().for_each(|(name, _)| _ = scope.rooms.add(name));
    dungeon.items.iter().for_each(|item| _ = scope.items.add(&item.name));
    dungeon.kinds.iter().for_each(|kind| _ = scope.kinds.add(&kind.name));

    let report = top.location().report();
    let mut links = Links::default();
    let start = top.require("start", "start = { room = \"hall\", at = [1, 1] }");
    if let Some((start, location)) = start.and_then(|start| fields::spot(&start, &scope.rooms)) {
        dungeon.start = start;
        links.arrivals.push((None, location.span(), start));
    }
    reader.meter.expect(files.len() as u64);
    let mut rooms = Rooms::new(reader, &scope, art, &mut links);
    for (index, (name, path)) in (0..).zip(&files) {
        let source = rooms.reader.folder.text(path, report);
        let (room, site) = rooms.read(RoomId(index), name, path, source, report);
        dungeon.rooms.push(room);
        source_map.rooms.push(site);
        if !rooms.reader.meter.step() {
            report.push(Diagnostic::in_file(path, CANCELLED));
            top.ignore_rest();
            return dungeon;
        }
    }
    links.resolve(&mut dungeon, source_map, report);
    warn_of_turned_doors(&dungeon, source_map, &scope.designs.renumbering(), report);
    objectives(top, &scope, &mut dungeon, source_map);
    // A room's name seeds its enemies and is kept in saves, so it must not change when a system
    // respells the name of its file.
    for (id, room) in (0..).zip(&mut dungeon.rooms) {
        if let Some(written) = scope.rooms.respelling(id) {
            room.name = written;
        }
    }
    dungeon
}

/// A dungeon with its texts and numbers, and no rooms yet.
fn heading(name: &str, top: &Table<'_>) -> Dungeon {
    let mut dungeon = Dungeon::new(name, Vec::new(), Spot::new(RoomId(0), Point::default()));
    dungeon.intro = text(top, "intro");
    dungeon.outro = text(top, "outro");
    dungeon.life = amount(top, "life", 1).unwrap_or(dungeon.life);
    dungeon.strength = amount(top, "strength", 1).unwrap_or(dungeon.strength);
    dungeon.pit_damage = amount(top, "pit_damage", 0).unwrap_or(dungeon.pit_damage);
    dungeon
}

/// Each room's name and path. Hidden files, which editors leave behind, are skipped.
fn room_files(reader: &Reader<'_>, dungeon: &str) -> Vec<(String, String)> {
    let Ok(folder) = reader.folder.find(dungeon, "rooms") else { return Vec::new() };
    let mut seen = BTreeSet::new();
    let room = |file: &String| {
        let (name, extension) = file.rsplit_once('.')?;
        let is_room = extension.eq_ignore_ascii_case("toml") && !file.starts_with('.');
        (is_room && seen.insert(name.to_owned())).then(|| (name.into(), format!("{folder}/{file}")))
    };
    reader.folder.list(&folder).iter().filter_map(room).collect()
}

fn objectives(top: &Table<'_>, scope: &Scope, dungeon: &mut Dungeon, source_map: &mut SourceMap) {
    for table in limited(top.tables("objective"), "objectives", top.location()) {
        let text = text(&table, "text");
        let goals: Vec<_> =
            ["collect", "reach", "defeat"].iter().filter_map(|key| table.get(key)).collect();
        let [value] = goals[..] else {
            let message = "an objective has one of `collect`, `reach` and `defeat`";
            let location = goals.last().map_or(table.location(), Value::location);
            location.error(message, "write an [[objective]] for each, such as: reach = \"vault\"");
            continue;
        };
        let Some(goal) = goal(&value, scope, dungeon) else { continue };
        let mut objective = Objective::new(goal);
        objective.text = text;
        dungeon.objectives.push(objective);
        source_map.objectives.push(value.location().span());
    }
}

fn goal(value: &Value<'_>, scope: &Scope, dungeon: &Dungeon) -> Option<Goal> {
    match value.key() {
        "collect" => Some(Goal::Collect(ItemId(scope.items.find(value)?))),
        "reach" => Some(Goal::Reach(RoomId(scope.rooms.find(value)?))),
        _ => {
            let kind = KindId(scope.kinds.find(value)?);
            let mut placed = dungeon.rooms.iter().flat_map(|room| room.enemies.values());
            if !placed.any(|placed| *placed == kind) && value.location().report().error_count() == 0
            {
                let name = quoted(&dungeon.kind(kind).name);
                let message = format!("no room holds a {name}, so this is met from the start");
                value.location().warn(message, "add an [[enemy]] of that kind to a room");
            }
            Some(Goal::Defeat(kind))
        }
    }
}
