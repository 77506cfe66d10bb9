//! The room file.

use turnkey_dungeon::{Room, RoomId};
use turnkey_grid::Point;
use turnkey_source::{Report, Source, Table, read_toml};

use super::draft::Draft;
use super::fields::{flag, limited, text};
use super::format::Format;
use super::layout::{self, Drawn};
use super::legend::Legend;
use super::place::Place;
use super::source_map::RoomSourceMap;
use super::things::{FIRST_FORMAT_KINDS, KINDS, Keys, Things};
use super::ways::Ways;
use crate::limits;

/// Reads a room, and tells whether it could be parsed. One that cannot is returned blank, so that
/// the others keep their ids.
pub(super) fn read(
    things: &mut Things<'_, '_>,
    (id, name): (RoomId, &str),
    source: Option<Source>,
    (dungeon_source, legend): (&Source, &Legend),
    ways: &mut Ways,
    report: &Report,
) -> (Room, RoomSourceMap, bool) {
    let read = source.as_ref().and_then(|source| {
        read_toml(source, report, |top| {
            Format::read(top, false, false)?;
            let own = Legend::read(things, top);
            let drawn =
                layout::read(name, top, things.scope, [&own, legend], &mut things.reader.left);
            let Drawn { room, layout, marks } = drawn.unwrap_or_else(|| Drawn::blank(name));
            let mut draft = Draft::new(
                id,
                room,
                layout,
                things.scope,
                [top.location().source(), dungeon_source],
            );
            furnish(things, &mut draft, top, &marks, ways);
            Some(draft.finish())
        })?
    });
    let is_read = read.is_some();
    let (room, layout, entries) =
        read.unwrap_or_else(|| (Drawn::blank(name).room, Default::default(), Default::default()));
    let source = source.unwrap_or_else(|| Source::new(things.path, ""));
    (room, RoomSourceMap { source, layout, entries }, is_read)
}

fn furnish(
    things: &mut Things<'_, '_>,
    draft: &mut Draft<'_>,
    top: &Table<'_>,
    marks: &[(Point, &super::legend::Symbol)],
    ways: &mut Ways,
) {
    let format = things.scope.format;
    heading(things, &mut draft.room, top);
    let mut written = Vec::new();
    for (index, (kind, _)) in KINDS.into_iter().enumerate() {
        let tables =
            if index < FIRST_FORMAT_KINDS { top.tables(kind) } else { format.tables(top, kind) };
        let tables =
            if kind == "enemy" { limited(tables, "enemies", top.location()) } else { tables };
        for table in tables {
            let at = Place::of(&table, format).and_then(|(place, location)| {
                Some((place.find(&draft.layout, location)?, location))
            });
            let thing = things.read(kind, &Keys::of_table(table));
            written.extend(at.map(|(at, location)| (kind, thing, at, location)));
        }
    }
    let drawn_doors = marks
        .iter()
        .filter(|mark| mark.1.things.iter().any(|thing| thing.0 == "door"))
        .map(|mark| mark.0);
    draft.expect_doors(
        written.iter().filter(|one| one.0 == "door").map(|one| one.2).chain(drawn_doors),
    );
    for &(at, symbol) in marks {
        let location = top.location().at(draft.layout.span(at).unwrap_or(0..0));
        if location.report().is_full() || things.scope.has_too_many_items() {
            break;
        }
        draft.set_beat(at, symbol.beat.as_ref(), location);
        for (kind, thing) in &symbol.things {
            draft.place(kind, Some(thing.clone()), at, location, ways);
        }
    }
    for (kind, thing, at, location) in written {
        draft.place(kind, thing, at, location, ways);
    }
    draft.review(top.location());
}

/// The keys that are about the room as a whole.
fn heading(things: &mut Things<'_, '_>, room: &mut Room, top: &Table<'_>) {
    let (format, file) = (things.scope.format, things.file);
    room.title = text(top, "name").unwrap_or_else(|| room.title.clone());
    room.text = text(top, "text");
    room.cleared =
        format.get(top, "cleared").and_then(|switch| things.switches.work(file, &switch));
    room.dark = flag(format.get(top, "dark"));
    room.beats =
        format.get(top, "beats").and_then(|beats| beats.int(limits::BEATS)).unwrap_or(room.beats);
    room.solved_by = things.switches.depend(file, format.get(top, "solved_by"));
    room.resets = format
        .get(top, "resets")
        .and_then(|resets| resets.bool())
        .unwrap_or(!room.solved_by.is_empty());
}
