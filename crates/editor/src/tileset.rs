//! What all the rooms of a dungeon draw with: its designs and its legend.

use std::ops::Range;
use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_source::composed;

use crate::Value;
use crate::listing::Listing;
use crate::names::{FilePath, STOCK, resolve};
use crate::room::Legend;

/// A dungeon's format, designs and legend.
#[derive(Debug)]
pub struct Tileset {
    /// The dungeon's file.
    pub dungeon: FilePath,
    /// Its format, 1 or 2.
    pub format: u32,
    /// Its designs. The first has the number 1.
    pub designs: Vec<Design>,
    /// The positional listing that they come from, if they do.
    pub(crate) listing: Option<FilePath>,
    pub(crate) legend: Legend,
}

/// One look that a type of tile can have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// The type.
    pub kind: TileType,
    /// The model's path from the root, or its stock name.
    pub model: String,
    /// The same as the dungeon writes it.
    pub(crate) written: String,
}

impl Tileset {
    pub(crate) fn read(
        dungeon: &FilePath,
        top: &Value,
        listing: Option<(&FilePath, &Arc<[u8]>)>,
    ) -> Self {
        let format = if top.get("format") == Some(&Value::Integer(2)) { 2 } else { 1 };
        let design = |from: &str, kind, written: &str| Design {
            kind,
            model: resolve(from, written),
            written: written.into(),
        };
        let types = TileType::all().filter(|kind| kind.format() <= format);
        let designs = match listing {
            Some((path, bytes)) => {
                let text = String::from_utf8_lossy(bytes);
                let listing = Listing::read(&text, format);
                listing.designs().map(|(kind, written)| design(path, kind, written)).collect()
            }
            None => types
                .flat_map(|kind| {
                    let listed = top.get("tiles").map_or(&[][..], |tiles| tiles.all(kind.name()));
                    listed
                        .iter()
                        .map(move |it| design(dungeon, kind, it.as_str().unwrap_or_default()))
                })
                .collect(),
        };
        let (listing, legend) = (listing.map(|it| it.0.clone()), Legend::default());
        let mut tileset = Self { dungeon: dungeon.clone(), format, designs, listing, legend };
        tileset.legend = Legend::read(dungeon, top.get("legend"), &tileset);
        tileset
    }

    /// The types of tile that its format has.
    pub fn types(&self) -> impl Iterator<Item = TileType> + use<> {
        let format = self.format;
        TileType::all().filter(move |kind| kind.format() <= format)
    }

    /// The design of a number.
    pub fn design(&self, number: u16) -> Option<&Design> {
        self.designs.get(usize::from(number).checked_sub(1)?)
    }

    /// The numbers of a type's designs.
    pub fn numbers(&self, kind: TileType) -> Range<u16> {
        let first = self.designs.partition_point(|design| design.kind < kind);
        first as u16 + 1..self.designs.partition_point(|design| design.kind <= kind) as u16 + 1
    }

    pub(crate) fn number_of(&self, kind: TileType, model: &str) -> Option<u16> {
        self.numbers(kind).find(|number| self.design(*number).is_some_and(|it| it.model == model))
    }

    /// The design that a legend names by its number or its file.
    pub(crate) fn named(&self, value: &Value) -> Option<u16> {
        let Some(file) = value.as_str() else {
            return value.as_integer()?.try_into().ok().filter(|it| self.design(*it).is_some());
        };
        let index = self.designs.iter().position(|it| composed(&it.written) == composed(file))?;
        Some(index as u16 + 1)
    }

    /// A type's first design, or else the stock design that goes with the dungeon's floors.
    pub fn usual_model(&self, kind: TileType) -> String {
        let first = self.numbers(kind).next().and_then(|number| self.design(number));
        first.map(|design| design.model.clone()).unwrap_or_else(|| {
            let theme = self.designs.iter().find_map(|it| theme_of(&it.model)).unwrap_or_default();
            format!("{STOCK}{theme}{}", kind.name())
        })
    }
}

/// What comes before the type in the name of a stock floor, and so of all the tiles of its theme.
pub(crate) fn theme_of(floor: &str) -> Option<&str> {
    Some(floor.strip_prefix(STOCK)?.split_once("floor")?.0)
}
