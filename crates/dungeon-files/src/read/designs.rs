//! A dungeon's tile designs, and their numbers.

use std::ops::Range;
use std::sync::Arc;

use turnkey_dungeon::{Tile, TileType};
use turnkey_grid::{Point, Rng};
use turnkey_model::Model;
use turnkey_platform::give_way;
use turnkey_source::{Location, Table, Value, composed, quoted, suggest};

use super::fields::{MAX_COUNT, limited};
use super::format::Format;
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
}

impl Designs {
    /// Reads `tiles` and `[legend]` from the dungeon file at `path`.
    pub(super) fn read(
        reader: &mut Reader<'_>,
        path: &str,
        top: &Table<'_>,
        format: Format,
        art: &mut Art,
    ) -> Self {
        let mut designs = Self::default();
        let tiles = top.require("tiles", "[tiles], and under it floor = [\"stock:floor\"]");
        let understood = tiles.and_then(|tiles| match tiles.raw().as_str() {
            Some(file) => designs.read_listing(reader, path, file, tiles.location(), format, art),
            None => designs.read_table(reader, path, &tiles.table()?, format, art),
        });
        designs.has_errors = understood.is_none();
        designs.is_listing = tiles.is_some_and(|tiles| tiles.raw().is_str());
        for kind in TileType::all().filter(|_| !format.is_first()) {
            let first = designs.numbers(kind).next().and_then(|number| art.tile(number).cloned());
            art.plain_tiles.extend(
                first.or_else(|| turnkey_model::stock(kind.name())).map(|model| (kind, model)),
            );
        }
        designs
    }

    fn read_table(
        &mut self,
        reader: &mut Reader<'_>,
        path: &str,
        table: &Table<'_>,
        format: Format,
        art: &mut Art,
    ) -> Option<()> {
        let of_type = |kind: TileType| {
            let files = if kind.format() == 1 {
                table.get(kind.name())
            } else {
                format.get(table, kind.name())
            };
            let files = files.map(|files| files.one_or_many());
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
        format: Format,
        art: &mut Art,
    ) -> Option<()> {
        let (path, source) = reader.folder.follow_text(from, written, location)?;
        let (designs, understood) = listing::read(&source, format, location.report());
        for (kind, file) in limited(designs, "designs", location) {
            let location = Location::new(&source, source.span_of(file), location.report());
            self.listed.push((kind, file.into()));
            give_way();
            art.tiles
                .push(reader.models.load(reader.folder, &path, file, location).unwrap_or_default());
        }
        understood.then_some(())
    }

    /// A design by its number, or by its file as `tiles` writes it.
    pub(super) fn read_design(&self, value: &Value<'_>) -> Option<Tile> {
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

    pub(super) fn numbers(&self, kind: TileType) -> Range<u16> {
        let first = self.listed.partition_point(|one| one.0 < kind);
        first as u16 + 1..self.listed.partition_point(|one| one.0 <= kind) as u16 + 1
    }
}

/// The design that a position picks among a number of them, if there are any.
///
/// This is a jump consistent hash: adding a design changes only the tiles that now pick it.
pub fn pick(count: usize, at: Point) -> Option<usize> {
    let mut rng = Rng::new(((at.x as u64) << 32 | at.y as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let (mut picked, mut next) = (None, 0);
    while next < count as u64 {
        picked = Some(next as usize);
        next = ((next + 1) << 32) / (u64::from(rng.next_u32()) + 1);
    }
    picked
}

impl Reader<'_> {
    /// The model that a value of the file `from` names.
    pub(super) fn model(&mut self, from: &str, value: &Value<'_>) -> Option<Arc<Model>> {
        give_way();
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
