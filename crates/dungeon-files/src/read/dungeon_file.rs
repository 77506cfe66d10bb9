//! The dungeon file, and through it the rooms.

use std::collections::BTreeSet;

use turnkey_dungeon::{Dungeon, Goal, GroupId, ItemId, KindId, Objective, RoomId, Spot};
use turnkey_grid::Point;
use turnkey_platform::CANCELLED;
use turnkey_source::{
    Diagnostic, Report, Source, Table, Value, folded, has_extension, parent, quoted, read_toml,
};

use super::designs::Designs;
use super::fields::{MAX_AMOUNT, Names, amount, limited, named, text};
use super::format::Format;
use super::legend::Legend;
use super::place::{Place, START, Target, Within};
use super::scope::Scope;
use super::switches::Switches;
use super::things::Things;
use super::ways::{Ways, warn_of_turned_doors};
use super::{LoadedDungeon, Reader, SourceMap, room_file};
use crate::Art;
use crate::dungeon_path::Root;

/// Reads the dungeon whose file is at `path`. There are no rules if that file cannot be made out.
pub(super) fn read(
    reader: &mut Reader<'_>,
    path: &str,
    source: Source,
) -> (Option<Dungeon>, LoadedDungeon) {
    let (report, mut art, mut sounds) = (Report::default(), Art::default(), Default::default());
    let mut source_map =
        SourceMap { source: source.clone(), objectives: Vec::new(), rooms: Vec::new() };
    let read = read_toml(&source, &report, |top| {
        let format = Format::read(top, true, matches!(reader.dungeon_path.root, Root::Saved(_)))?;
        sounds = reader.sounds(path, top, format);
        Some(dungeon(reader, path, top, format, &mut art, &mut source_map))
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
    (rules, LoadedDungeon { name, faults: report.into_diagnostics(), art, sounds, source_map })
}

fn dungeon(
    reader: &mut Reader<'_>,
    path: &str,
    top: &Table<'_>,
    format: Format,
    art: &mut Art,
    source_map: &mut SourceMap,
) -> Dungeon {
    reader.models.set_finds_animations(!format.is_first());
    let (mut switches, mut ways, report) =
        (Switches::default(), Ways::default(), top.location().report());
    let mut dungeon = heading(
        &reader.name(path, top).unwrap_or_else(|| "Dungeon".into()),
        top,
        format,
        &mut switches,
    );
    reader.props(path, top, format, art);
    let (items, item_names) = reader.items(path, top, format, &mut switches, art);
    let (kinds, files) =
        (named(top, "enemies"), limited(room_files(reader, path), "rooms", top.location()));
    let mut scope = Scope::new(format, Designs::read(reader, path, top, format, art), item_names);
    files.iter().for_each(|(name, _)| _ = scope.rooms.add(name));
    kinds.iter().for_each(|kind| _ = scope.kinds.add(kind.key()));
    hint_at_stray_rooms(reader, path, &mut scope.rooms);

    let mut things =
        Things { reader, scope: &scope, art, switches: &mut switches, path, file: None };
    let (kinds, models): (_, Vec<_>) = kinds.iter().map(|kind| things.kind(kind)).unzip();
    things.art.enemies = models.into_iter().map(Option::unwrap_or_default).collect();
    (dungeon.items, dungeon.kinds) = (items, kinds);
    let legend = Legend::read(&mut things, top);
    let start = top.require("start", "start = { room = \"hall\", at = [1, 1] }");
    let start = start
        .and_then(|start| Target::read(&start, None, &scope, Within::Tile(Place::Marked(START))));
    things.reader.meter.expect(files.len() as u64);
    let mut is_complete = true;
    for (id, (name, path)) in (0..).map(RoomId).zip(&files) {
        (things.path, things.file) = (path, Some(id));
        let (source, shared) =
            (things.reader.folder.text(path, report), (top.location().source(), &legend));
        let (room, site, is_read) =
            room_file::read(&mut things, (id, name), source, shared, &mut ways, report);
        dungeon.rooms.push(room);
        source_map.rooms.push(site);
        is_complete &= is_read;
        if !things.reader.meter.step() {
            report.push(Diagnostic::in_file(path, CANCELLED));
            top.ignore_rest();
            return dungeon;
        }
    }
    ways.resolve(start, &mut dungeon, source_map, report);
    warn_of_turned_doors(&dungeon, source_map, &scope.designs.renumbering(), report);
    objectives(top, &scope, &mut switches, &mut dungeon, source_map);
    // A room that could not be read may hold the other end of a switch.
    if is_complete {
        switches.resolve(&mut dungeon, source_map, report);
    }
    if format.is_first() {
        warn_of_leaks(&legend, &scope.designs, source_map, report);
    }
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
fn heading(name: &str, top: &Table<'_>, format: Format, switches: &mut Switches) -> Dungeon {
    let mut dungeon = Dungeon::new(name, Vec::new(), Spot::new(RoomId(0), Point::default()));
    dungeon.intro = text(top, "intro");
    dungeon.outro = text(top, "outro");
    dungeon.life = amount(top, "life", 1).unwrap_or(dungeon.life);
    dungeon.strength = amount(top, "strength", 1).unwrap_or(dungeon.strength);
    dungeon.pit_damage = amount(top, "pit_damage", 0).unwrap_or(dungeon.pit_damage);
    let spike_damage =
        format.get(top, "spike_damage").and_then(|damage| damage.int(0..=MAX_AMOUNT));
    dungeon.spike_damage = spike_damage.unwrap_or(dungeon.spike_damage);
    dungeon.takes_back = format.get(top, "back").and_then(|back| back.bool()).unwrap_or(true);
    if let Some(alarm) = format.get(top, "alarm").and_then(|alarm| alarm.table()) {
        dungeon.alarm_turns =
            alarm.get("turns").and_then(|turns| turns.int(1..=250)).unwrap_or(dungeon.alarm_turns);
        dungeon.alarm_switch = alarm.get("switch").and_then(|switch| switches.work(None, &switch));
    }
    dungeon
}

/// In format 1, the usual character of a type also picks the designs that have their own.
fn warn_of_leaks(legend: &Legend, designs: &Designs, source_map: &SourceMap, report: &Report) {
    for (number, (character, written)) in &legend.special {
        let Some(kind) = designs.tile(*number).and_then(|tile| tile.kind) else { continue };
        let has_other = designs.numbers(kind).any(|other| !legend.special.contains_key(&other));
        if has_other && source_map.rooms.iter().any(|room| room.layout.picked.contains(number)) {
            let message = format!(
                "the design of `{character}` is also drawn on some `{}` tiles",
                kind.symbol()
            );
            source_map
                .locate(written, report)
                .warn(message, "with format = 2, it appears only where its own character is");
        }
    }
}

/// Finds the files that were meant as rooms, and are not read as such.
fn hint_at_stray_rooms(reader: &Reader<'_>, dungeon: &str, rooms: &mut Names) {
    let Ok(folder) = reader.folder.find(dungeon, "rooms") else { return };
    let stem = |file: &str| file.split('.').next().unwrap_or_default().to_owned();
    for file in reader
        .folder
        .list(&folder)
        .iter()
        .filter(|file| !has_extension(file, "toml") && !file.starts_with('.'))
    {
        let inner = reader.folder.list(&format!("{folder}/{file}"));
        if inner.is_empty() {
            let hint = format!(
                "rename {} so that it ends in .toml; your system may be hiding its last ending",
                quoted(&format!("rooms/{file}"))
            );
            rooms.hints.insert(folded(&stem(file)), hint);
        }
        for room in inner.iter().filter(|room| has_extension(room, "toml")) {
            let hint = format!(
                "move {} up into `rooms`: its subfolders are not read",
                quoted(&format!("rooms/{file}/{room}"))
            );
            rooms.hints.extend(
                [stem(room), format!("{file}/{}", stem(room))]
                    .map(|name| (folded(&name), hint.clone())),
            );
        }
    }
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

fn objectives(
    top: &Table<'_>,
    scope: &Scope,
    switches: &mut Switches,
    dungeon: &mut Dungeon,
    source_map: &mut SourceMap,
) {
    for table in limited(top.tables("objective"), "objectives", top.location()) {
        let text = text(&table, "text");
        let goals: Vec<_> = ["collect", "reach", "defeat"]
            .iter()
            .filter_map(|key| table.get(key))
            .chain(scope.format.get(&table, "switches"))
            .collect();
        if goals.is_empty() && table.has("switches") {
            continue;
        }
        let [value] = goals[..] else {
            let message = "an objective has one of `collect`, `reach`, `defeat` and `switches`";
            let location = goals.last().map_or(table.location(), Value::location);
            location.error(message, "write an [[objective]] for each, such as: reach = \"vault\"");
            continue;
        };
        let Some(goal) = goal(&value, scope, switches, dungeon) else { continue };
        let mut objective = Objective::new(goal);
        objective.text = text;
        dungeon.objectives.push(objective);
        source_map.objectives.push(value.location().span());
    }
}

fn goal(
    value: &Value<'_>,
    scope: &Scope,
    switches: &mut Switches,
    dungeon: &mut Dungeon,
) -> Option<Goal> {
    match value.key() {
        "collect" => Some(Goal::Collect(ItemId(scope.items.find(value)?))),
        "reach" => Some(Goal::Reach(RoomId(scope.rooms.find(value)?))),
        "switches" => {
            if value.one_or_many().is_empty() {
                value
                    .location()
                    .error("`switches` names none", "list them like [\"left\", \"right\"]");
            }
            dungeon.groups.push(switches.depend(None, Some(*value)));
            Some(Goal::Switches(GroupId(dungeon.groups.len() as u16 - 1)))
        }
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
