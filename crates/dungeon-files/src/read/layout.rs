//! A room's tiles, from its `map` or its `sketch`.

use std::collections::BTreeSet;
use std::ops::Range;

use turnkey_dungeon::{Fixture, Room, Tile, TileType};
use turnkey_grid::Point;
use turnkey_source::{Location, Table, Value, quoted};

use super::Budget;
use super::designs::{Designs, Symbol};
use super::row::{Row, letter};

/// Where a room's tiles are written, and which of them had errors.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// The span of each tile that is written, row by row.
    spans: Vec<Vec<Range<u32>>>,
    /// The tiles that had an error. Things that stand on them are not checked.
    faulty: BTreeSet<Point>,
    /// Whether the tiles were read well enough to check positions against them.
    is_valid: bool,
    /// Whether it is a `map` of numbers.
    pub(super) is_numbered: bool,
}

impl Layout {
    pub(crate) fn span(&self, at: Point) -> Option<Range<usize>> {
        let span = self.spans.get(at.y as usize)?.get(at.x as usize)?;
        Some(span.start as usize..span.end as usize)
    }

    pub(super) fn is_valid_at(&self, at: Point) -> bool {
        self.is_valid && !self.faulty.contains(&at)
    }
}

/// Reads a room's tiles, and subtracts them and their props from the budget `left`.
pub(super) fn read(
    name: &str,
    top: &Table<'_>,
    designs: &Designs,
    left: &mut Budget,
) -> Option<(Room, Layout)> {
    let size = top.get("size").and_then(|size| {
        let [width, height] =
            size.tuple("[5, 3]")?.map(|side| side.int(1..=Room::MAX_SIDE as usize));
        width.zip(height)
    });
    let (value, is_numbered) = drawing(top)?;
    let rows = Row::all(&value, is_numbered);
    let most = Room::MAX_SIDE as usize;
    let cells: Vec<_> = rows.iter().map(|row| row.cells(is_numbered)).collect();
    let widths = cells.iter().map(Vec::len).take(if is_numbered { 1 } else { usize::MAX });
    let (width, height) = size.unwrap_or((widths.max().unwrap_or(0), cells.len()));
    if !(1..=most).contains(&width) || height > most {
        let message = format!("a room has 1 to {most} tiles a side");
        value.location().error(message, "draw one row of tiles on each line");
        return None;
    }
    let Some(tiles_left) = left.tiles.checked_sub(width * height) else {
        let message = format!("the rooms have over {} tiles in all", super::MAX_TILES);
        value.location().error(message, "use fewer or smaller rooms");
        return None;
    };
    left.tiles = tiles_left;
    let layout = Layout { is_valid: !designs.has_errors, is_numbered, ..Layout::default() };
    let tiles = vec![Tile::default(); width * height];
    let (props, reported_types, unknown) = Default::default();
    let mut drawing =
        Drawing { designs, layout, width, height, tiles, props, reported_types, unknown };
    drawing.check_height(&rows, value.location());
    for (y, (row, cells)) in rows.iter().zip(&cells).take(height).enumerate() {
        drawing.row(y, row, cells);
        if top.location().report().is_full() {
            return None;
        }
    }
    let Some(props_left) = left.props.checked_sub(drawing.props.len()) else {
        let message = format!("the sketches have over {} props in all", super::MAX_PROPS);
        value.location().error(message, "make the scenery part of a tile's design");
        return None;
    };
    left.props = props_left;
    let mut room = Room::new(name, width, drawing.tiles);
    room.fixtures.extend(drawing.props);
    Some((room, drawing.layout))
}

/// The room's `map` or `sketch`, with true if it is a `map`.
fn drawing<'a>(top: &Table<'a>) -> Option<(Value<'a>, bool)> {
    let Some(map) = top.get("map") else {
        return Some((top.require("sketch", "sketch = \"+--\", or a `map` of numbers")?, false));
    };
    if let Some(sketch) = top.get("sketch") {
        sketch.location().error("a room has a `map` or a `sketch`, not both", "remove one of them");
    }
    Some((map, true))
}

struct Drawing<'a> {
    designs: &'a Designs,
    layout: Layout,
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
    props: Vec<(Point, Fixture)>,
    /// The types already reported as having no design.
    reported_types: BTreeSet<TileType>,
    /// The characters already reported, by row.
    unknown: BTreeSet<(i32, char)>,
}

impl Drawing<'_> {
    fn check_height(&mut self, rows: &[Row<'_>], whole: Location<'_>) {
        let message = format!("there are {} rows, but `size` says {}", rows.len(), self.height);
        let hint = "`size` is [tiles across, rows down]; it may be left out";
        if let Some(extra) = rows.get(self.height) {
            extra.location(extra.text).error(message, hint);
            self.layout.is_valid = false;
        } else if rows.len() < self.height && self.layout.is_numbered {
            whole.error(message, hint);
            self.layout.is_valid = false;
        }
    }

    fn row(&mut self, y: usize, row: &Row<'_>, cells: &[&str]) {
        if cells.len() > self.width || (cells.len() < self.width && self.layout.is_numbered) {
            let message =
                format!("this row has {} tiles, but the room is {} wide", cells.len(), self.width);
            let culprit = cells.get(self.width).copied().unwrap_or(row.text.trim());
            row.location(culprit).error(
                message,
                "make each row of a `map` as long as `size` says; 0 is an empty tile",
            );
            let whole_row = 0..cells.len().max(self.width) as i32;
            self.layout.faulty.extend(whole_row.map(|x| Point::new(x, y as i32)));
        }
        let mut spans = Vec::new();
        for (x, cell) in cells.iter().take(self.width).enumerate() {
            let (at, location) = (Point::new(x as i32, y as i32), row.location(cell));
            let tile = match self.layout.is_numbered {
                true => self.number(cell, location),
                false => self.character(cell, at, location),
            };
            match tile {
                Some(tile) => self.tiles[y * self.width + x] = tile,
                None => drop(self.layout.faulty.insert(at)),
            }
            spans.push(location.span().start as u32..location.span().end as u32);
        }
        self.layout.spans.push(spans);
    }

    fn number(&self, word: &str, location: Location<'_>) -> Option<Tile> {
        let tile = word.parse().ok().and_then(|number| self.designs.tile(number));
        if tile.is_some() || location.report().is_full() {
            return tile;
        }
        if !word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) {
            let hint = "a `map` holds numbers; to draw with characters, call it `sketch`";
            location.error(format!("{} is not a tile number", quoted(word)), hint);
        } else if !self.designs.has_errors {
            location
                .error(format!("there is no tile number {}", quoted(word)), self.designs.summary());
        }
        None
    }

    fn character(&mut self, cell: &str, at: Point, location: Location<'_>) -> Option<Tile> {
        let character = letter(cell)?;
        let symbol = match (self.designs.legend.get(&character), TileType::from_symbol(character)) {
            (Some(symbol), _) => symbol.clone()?,
            (None, Some(kind)) => Symbol { kind, number: None, prop: None },
            _ if matches!(character, ' ' | '_' | '\u{a0}') => return Some(Tile::default()),
            _ => {
                if self.unknown.insert((at.y, character)) {
                    location
                        .error(format!("{character:?} is not a tile"), character_hint(character));
                }
                return None;
            }
        };
        let number = symbol.number.or_else(|| self.designs.pick(symbol.kind, at));
        if number.is_none() && !self.designs.has_errors && self.reported_types.insert(symbol.kind) {
            let name = symbol.kind.name();
            let hint = match self.designs.is_listing {
                true => format!("at that type's place in the listing, write: 1 1 stock:{name}"),
                false => {
                    format!("under [tiles] in the dungeon file, add: {name} = [\"stock:{name}\"]")
                }
            };
            location.error(format!("the dungeon has no design for `{name}`"), hint);
        }
        self.props.extend(symbol.prop.map(|prop| (at, Fixture::Prop(prop))));
        Some(Tile::new(number.unwrap_or(0), symbol.kind))
    }
}

fn character_hint(character: char) -> String {
    match TileType::from_symbol(character.to_ascii_uppercase()) {
        Some(door) => format!("did you mean `{}`?", door.symbol()),
        None if character == '#' => {
            "a wall is an edge of a floor tile: `-` on its north, `|` on its west, `+` on both"
                .into()
        }
        None if character == '\t' => "a tab has no fixed width; use spaces or `_`".into(),
        None if character.is_ascii_digit() => "to draw with tile numbers, call it `map`".into(),
        None => {
            let symbols: Vec<_> = TileType::all().map(|kind| kind.symbol().to_string()).collect();
            format!("use {} or _, or add it to the dungeon's [legend]", symbols.join(" "))
        }
    }
}
