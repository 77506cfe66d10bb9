//! The characters that a dungeon or a room adds for sketches.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::TileType;
use turnkey_source::{Table, Value, quoted};

use super::place::START;
use super::row::letter;
use super::source_map::Written;
use super::things::{KINDS, Keys, Thing, Things};
use crate::limits;

#[derive(Default)]
pub(super) struct Legend {
    /// `None` for a character whose entry has an error.
    pub(super) symbols: BTreeMap<char, Option<Symbol>>,
    /// The designs that have a character of their own, with that character and its entry.
    pub(super) special: BTreeMap<u16, (char, Written)>,
    /// Whether a line of the file looks like an entry for `#`, which TOML takes for a comment.
    pub(super) has_commented_hash: bool,
}

/// What a character of a sketch stands for.
#[derive(Clone)]
pub(super) struct Symbol {
    pub(super) kind: TileType,
    /// The designs to choose among. With none, any of its type.
    pub(super) numbers: Vec<u16>,
    /// What stands on the tile, each with the name of its kind.
    pub(super) things: Vec<(&'static str, Thing)>,
    /// The beat on which its spikes rise, from 1.
    pub(super) beat: Option<(u8, Written)>,
}

impl Symbol {
    pub(super) fn plain(kind: TileType) -> Self {
        Self { kind, numbers: Vec::new(), things: Vec::new(), beat: None }
    }
}

impl Legend {
    pub(super) fn read(things: &mut Things<'_, '_>, top: &Table<'_>) -> Self {
        let format = things.scope.format;
        let is_hash_entry = |line: &str| {
            line.trim_start()
                .strip_prefix('#')
                .is_some_and(|rest| rest.trim_start().starts_with("= "))
        };
        let has_commented_hash = top.location().source().text().lines().any(is_hash_entry);
        let mut legend = Self { has_commented_hash, ..Self::default() };
        if !format.is_first() && things.file.is_none() {
            legend.symbols.insert(START, Some(Symbol::plain(TileType::Floor)));
        }
        let table =
            if things.file.is_none() { top.get("legend") } else { format.get(top, "legend") };
        for (key, value) in table.and_then(|legend| legend.table()).iter().flat_map(Table::entries)
        {
            let symbol = read_symbol(things, &value);
            let Some(character) = letter(value.key()) else {
                key.error("a legend's key is one character", "write it like \"T\" = 7");
                continue;
            };
            let own = symbol.iter().filter(|one| {
                one.things.is_empty() && one.beat.is_none() && one.kind.symbol() != character
            });
            let written = Written::new(things.file, value.location());
            legend.special.extend(
                own.flat_map(|one| &one.numbers)
                    .map(|number| (*number, (character, written.clone()))),
            );
            legend.symbols.insert(character, symbol);
        }
        legend
    }
}

fn read_symbol(things: &mut Things<'_, '_>, value: &Value<'_>) -> Option<Symbol> {
    if !value.raw().is_table() {
        return read_designs(things, value);
    }
    let (table, format, designs) = (value.table()?, things.scope.format, &things.scope.designs);
    let (mut placed, mut has_error) = (Vec::new(), false);
    for (kind, main) in KINDS {
        let value = if kind == "prop" { table.get(kind) } else { format.get(&table, kind) };
        if let Some(value) = value.filter(|value| value.raw().as_bool() != Some(false)) {
            let is_allowed =
                !value.raw().is_table() || format.allows("a table for `prop`", value.location());
            let thing =
                is_allowed.then(|| things.read(kind, &Keys::of_value(value, main))).flatten();
            has_error |= thing.is_none();
            placed.extend(thing.map(|thing| (kind, thing)));
        }
    }
    let names_plate = || table.get("plate").is_some_and(|plate| plate.raw().is_str());
    if !format.is_first() && table.has("held") && names_plate() {
        let hint = "write: plate = { switch = \"gate\", held = true }";
        table.get("held")?.location().error("`held` goes inside the plate's own table", hint);
    }
    let beat = format.get(&table, "beat").and_then(|beat| {
        Some((beat.int(limits::BEAT)?, Written::new(things.file, beat.location())))
    });
    let design = table.get("design");
    let types = TileType::all().filter(|kind| kind.format() <= format.number());
    let types: Vec<_> = types.map(|kind| (kind.name(), kind)).collect();
    let has = |kind| placed.iter().any(|one| one.0 == kind);
    let kind = match table.get("type") {
        Some(kind) => kind.choice(&types)?,
        None if format.is_first() => table.require("type", "type = \"floor\"")?.choice(&types)?,
        None if beat.is_some() => TileType::Spikes,
        None if has("bridge") => TileType::Pit,
        None if has("door") || has("stairs") => {
            let usual = letter(value.key()).and_then(TileType::from_symbol);
            let example =
                if has("door") { "type = \"door_north\"" } else { "type = \"stairs_down\"" };
            usual.or_else(|| table.require("type", example)?.choice(&types))?
        }
        None => letter(value.key()).and_then(TileType::from_symbol).unwrap_or(TileType::Floor),
    };
    let all = designs.numbers(kind);
    let chosen =
        design.filter(|_| !all.is_empty()).map(|design| design.one_or_many()).unwrap_or_default();
    let numbers =
        chosen.iter().map(|design| Some(all.start + design.int(1..=all.len() as u16)? - 1));
    let numbers = numbers.collect::<Option<_>>()?;
    (!has_error).then_some(Symbol { kind, numbers, things: placed, beat })
}

/// One design, or a list to choose among.
fn read_designs(things: &Things<'_, '_>, value: &Value<'_>) -> Option<Symbol> {
    let tiles: Vec<_> =
        value.one_or_many().iter().map(|design| things.scope.designs.read_design(design)).collect();
    let tiles: Vec<_> = tiles.into_iter().collect::<Option<_>>()?;
    let kinds: BTreeSet<_> = tiles.iter().filter_map(|tile| tile.kind).collect();
    if kinds.len() != 1 {
        let message = format!("{} needs one or more designs of one type", quoted(value.key()));
        value.location().error(message, "list them like [\"stock:floor\", \"stock:floor_2\"]");
        return None;
    }
    Some(Symbol {
        numbers: tiles.iter().map(|tile| tile.number).collect(),
        ..Symbol::plain(*kinds.first()?)
    })
}
