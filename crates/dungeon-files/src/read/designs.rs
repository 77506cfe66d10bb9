//! A dungeon's tile designs, their numbers, and the legend that names them in sketches.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use turnkey_dungeon::{Tile, TileType};
use turnkey_grid::{Point, Rng};
use turnkey_model::Model;
use turnkey_source::{Location, Table, Value, composed, quoted, suggest};

use super::fields::{MAX_COUNT, limited};
use super::row::letter;
use super::{Reader, listing};
use crate::Art;

#[derive(Default)]
pub(super) struct Designs {
    /// Each design's type, and its file as written. A design's number is its place here, from 1.
    listed: Vec<(TileType, String)>,
    /// Whether an error may have shifted the numbers, so that rooms cannot be checked against them.
    pub(super) has_errors: bool,
    /// Whether they come from a positional listing, and not from `[tiles]`.
    pub(super) is_listing: bool,
    /// `None` for a character whose entry has an error.
    pub(super) legend: BTreeMap<char, Option<Symbol>>,
}

/// What a character of a sketch stands for.
#[derive(Clone)]
pub(super) struct Symbol {
    pub(super) kind: TileType,
    /// One design, or else any of its type.
    pub(super) number: Option<u16>,
    /// Scenery that stands on the tile.
    pub(super) prop: Option<String>,
}

impl Designs {
    /// Reads `tiles` and `[legend]` from the dungeon file at `path`.
    pub(super) fn read(
        reader: &mut Reader<'_>,
        path: &str,
        top: &Table<'_>,
        art: &mut Art,
    ) -> Self {
        let mut designs = Self::default();
        let tiles = top.require("tiles", "[tiles], and under it floor = [\"stock:floor\"]");
        let understood = tiles.and_then(|tiles| match tiles.raw().as_str() {
            Some(file) => designs.read_listing(reader, path, file, tiles.location(), art),
            None => designs.read_table(reader, path, &tiles.table()?, art),
        });
        designs.has_errors = understood.is_none();
        designs.is_listing = tiles.is_some_and(|tiles| tiles.raw().is_str());
        for (key, value) in
            top.get("legend").and_then(|legend| legend.table()).iter().flat_map(Table::entries)
        {
            let symbol = designs.read_symbol(reader, path, &value, art);
            match letter(value.key()) {
                Some(character) => drop(designs.legend.insert(character, symbol)),
                None => key.error("a legend's key is one character", "write it like \"T\" = 7"),
            }
        }
        designs
    }

    fn read_table(
        &mut self,
        reader: &mut Reader<'_>,
        path: &str,
        table: &Table<'_>,
        art: &mut Art,
    ) -> Option<()> {
        let of_type = |kind: TileType| {
            let files = table.get(kind.name()).map(|files| files.one_or_many());
            files.into_iter().flatten().map(move |file| (kind, file))
        };
        for (kind, file) in
            limited(TileType::all().flat_map(of_type).collect(), "designs", table.location())
        {
            self.listed.push((kind, file.raw().as_str().unwrap_or_default().into()));
            art.tiles.push(reader.model(path, &file).unwrap_or_default());
        }
        Some(())
    }

    fn read_listing(
        &mut self,
        reader: &mut Reader<'_>,
        from: &str,
        written: &str,
        location: Location<'_>,
        art: &mut Art,
    ) -> Option<()> {
        let (path, source) = reader.folder.follow_text(from, written, location)?;
        let (designs, understood) = listing::read(&source, location.report());
        for (kind, file) in limited(designs, "designs", location) {
            let location = Location::new(&source, source.span_of(file), location.report());
            self.listed.push((kind, file.into()));
            art.tiles
                .push(reader.models.load(reader.folder, &path, file, location).unwrap_or_default());
        }
        understood.then_some(())
    }

    fn read_symbol(
        &self,
        reader: &mut Reader<'_>,
        path: &str,
        value: &Value<'_>,
        art: &mut Art,
    ) -> Option<Symbol> {
        if !value.raw().is_table() {
            let tile = self.read_design(value)?;
            return Some(Symbol { kind: tile.kind?, number: Some(tile.number), prop: None });
        }
        let table = value.table()?;
        let prop = table.get("prop").and_then(|prop| reader.scenery(path, &prop, art));
        let design = table.get("design");
        let types: Vec<_> = TileType::all().map(|kind| (kind.name(), kind)).collect();
        let kind = table.require("type", "type = \"floor\"")?.choice(&types)?;
        let numbers = self.numbers(kind);
        let number = match design.filter(|_| !numbers.is_empty()) {
            Some(design) => Some(numbers.start + design.int(1..=numbers.len() as u16)? - 1),
            None => None,
        };
        Some(Symbol { kind, number, prop })
    }

    /// A design by its number, or by its file as `tiles` writes it.
    fn read_design(&self, value: &Value<'_>) -> Option<Tile> {
        let found = match value.raw().as_str() {
            Some(file) => {
                let listed = || (1..).zip(self.listed.iter().map(|one| one.1.as_str()));
                let wanted = composed(file);
                let exact = listed().find(|(_, name)| *name == file);
                exact.or_else(|| listed().find(|(_, name)| composed(name) == wanted)).map(|it| it.0)
            }
            None => Some(value.int(1..=MAX_COUNT as u16)?),
        };
        let tile = found.and_then(|number| self.tile(number));
        if tile.is_none() && !self.has_errors {
            let files = self.listed.iter().map(|one| one.1.as_str());
            let hint =
                value.raw().as_str().map_or_else(|| self.summary(), |file| suggest(file, files));
            let message =
                format!("{} stands for a design that `tiles` does not list", quoted(value.key()));
            value.location().error(message, hint);
        }
        tile
    }

    /// The tile of a number, if there is one.
    pub(super) fn tile(&self, number: u16) -> Option<Tile> {
        match usize::from(number).checked_sub(1) {
            Some(index) => Some(Tile::new(number, self.listed.get(index)?.0)),
            None => Some(Tile::default()),
        }
    }

    /// The design of a type that a position picks, if the type has any.
    ///
    /// This is a jump consistent hash: adding a design changes only the tiles that now pick it.
    pub(super) fn pick(&self, kind: TileType, at: Point) -> Option<u16> {
        let numbers = self.numbers(kind);
        let mut rng =
            Rng::new(((at.x as u64) << 32 | at.y as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let (mut picked, mut next) = (None, 0);
        while next < numbers.len() as u64 {
            picked = Some(numbers.start + next as u16);
            next = ((next + 1) << 32) / (u64::from(rng.next_u32()) + 1);
        }
        picked
    }

    /// Which numbers are of which type, as a hint.
    pub(super) fn summary(&self) -> String {
        let ranges = TileType::all().map(|kind| (kind.name(), self.numbers(kind)));
        let described = ranges.filter_map(|(name, numbers)| match numbers.len() {
            0 => None,
            1 => Some(format!(", {} {name}", numbers.start)),
            _ => Some(format!(", {}-{} {name}", numbers.start, numbers.end - 1)),
        });
        format!("the numbers are 0 empty{}", described.collect::<String>())
    }

    /// The hint for a `map` whose numbers may be out of date.
    pub(super) fn renumbering(&self) -> String {
        format!("adding a design renumbers the later types; {}", self.summary())
    }

    fn numbers(&self, kind: TileType) -> Range<u16> {
        let first = self.listed.partition_point(|one| one.0 < kind);
        first as u16 + 1..self.listed.partition_point(|one| one.0 <= kind) as u16 + 1
    }
}

impl Reader<'_> {
    /// The model that a value of the file `from` names.
    pub(super) fn model(&mut self, from: &str, value: &Value<'_>) -> Option<Arc<Model>> {
        self.models.load(self.folder, from, value.str()?, value.location())
    }

    /// Adds a model to the scenery, and returns the name that it has there.
    pub(super) fn scenery(
        &mut self,
        from: &str,
        value: &Value<'_>,
        art: &mut Art,
    ) -> Option<String> {
        let (model, written) = (self.model(from, value)?, value.str()?);
        let name = self.folder.find(from, written).unwrap_or_else(|_| written.into());
        art.scenery.insert(name.clone(), model);
        Some(name)
    }
}
