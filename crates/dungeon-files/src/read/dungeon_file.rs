//! The dungeon file, and through it the rooms.

use turnkey_dungeon::{Dungeon, RoomId, Spot};
use turnkey_grid::Point;
use turnkey_platform::CANCELLED;
use turnkey_source::{Diagnostic, Report, Source, Table, parent, read_toml};

use super::designs::Designs;
use super::fields::{amount, limited, named, text};
use super::format::Format;
use super::legend::Legend;
use super::place::{Place, START, Target, Within};
use super::room_list::{hint_at_stray_rooms, room_files};
use super::scope::Scope;
use super::switches::Switches;
use super::things::Things;
use super::ways::{Ways, warn_of_turned_doors};
use super::{LoadedDungeon, Reader, SourceMap, objectives, room_file};
use crate::Art;
use crate::dungeon_path::Root;
use crate::limits::{self, MAX_AMOUNT};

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
    objectives::read(top, &scope, &mut switches, &mut dungeon, source_map);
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
        dungeon.alarm_turns = alarm
            .get("turns")
            .and_then(|turns| turns.int(limits::ALARM_TURNS))
            .unwrap_or(dungeon.alarm_turns);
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
