//! A room's tiles, from its `map` or its `sketch`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use turnkey_dungeon::{Room, Tile, TileType};
use turnkey_grid::Point;
use turnkey_source::{Location, Table, Value, quoted};

use super::Budget;
use super::designs::{Designs, pick};
use super::legend::{Legend, Symbol};
use super::row::{Row, letter};
use super::scope::Scope;

/// Where a room's tiles are written, and which of them had errors.
#[derive(Debug, Default)]
pub(crate) struct Layout {
    /// The span of each tile that is written, row by row.
    spans: Vec<Vec<Range<u32>>>,
    /// The tiles that had an error. Things that stand on them are not checked.
    faulty: BTreeSet<Point>,
    /// Whether the tiles were read well enough to check positions against them.
    is_valid: bool,
    /// Each character of a sketch: its first tile, and how many have it.
    characters: BTreeMap<char, (Point, usize)>,
    /// The designs that the usual characters picked.
    pub(super) picked: BTreeSet<u16>,
    /// Whether it is a `map` of numbers.
    pub(super) is_numbered: bool,
}

impl Layout {
    pub(crate) fn span(&self, at: Point) -> Option<Range<usize>> {
        let span = self.spans.get(at.y as usize)?.get(at.x as usize)?;
        Some(span.start as usize..span.end as usize)
    }

    pub(super) fn marked(&self, character: char) -> Option<(Point, usize)> {
        self.characters.get(&character).copied()
    }

    pub(super) fn is_valid(&self) -> bool {
        self.is_valid
    }

    pub(super) fn is_valid_at(&self, at: Point) -> bool {
        self.is_valid && !self.faulty.contains(&at)
    }
}

/// A room with its tiles, and nothing on them yet.
pub(super) struct Drawn<'a> {
    pub(super) room: Room,
    pub(super) layout: Layout,
    /// The tiles whose characters stand for more than a design.
    pub(super) marks: Vec<(Point, &'a Symbol)>,
}

impl Drawn<'_> {
    pub(super) fn blank(name: &str) -> Self {
        Self { room: Room::new(name, 1, Vec::new()), layout: Layout::default(), marks: Vec::new() }
    }
}

/// Reads a room's tiles, and subtracts them and their things from the budget `left`. The room's own
/// legend comes before the dungeon's.
pub(super) fn read<'a>(
    name: &str,
    top: &Table<'_>,
    scope: &'a Scope,
    legends: [&'a Legend; 2],
    left: &mut Budget,
) -> Option<Drawn<'a>> {
    let designs = &scope.designs;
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
    let (marks, usual, reported_types, unknown) = Default::default();
    let mut drawing = Drawing {
        scope,
        designs,
        legends,
        layout,
        width,
        height,
        tiles,
        marks,
        usual,
        reported_types,
        unknown,
    };
    drawing.check_height(&rows, value.location());
    for (y, (row, cells)) in rows.iter().zip(&cells).take(height).enumerate() {
        drawing.row(y, row, cells);
        if top.location().report().is_full() {
            return None;
        }
    }
    let Some(props_left) =
        left.props.checked_sub(drawing.marks.iter().map(|mark| mark.1.things.len()).sum())
    else {
        let message = format!("the sketches have over {} props in all", super::MAX_PROPS);
        value.location().error(message, "make the scenery part of a tile's design");
        return None;
    };
    left.props = props_left;
    Some(Drawn {
        room: Room::new(name, width, drawing.tiles),
        layout: drawing.layout,
        marks: drawing.marks,
    })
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
    scope: &'a Scope,
    designs: &'a Designs,
    legends: [&'a Legend; 2],
    layout: Layout,
    width: usize,
    height: usize,
    tiles: Vec<Tile>,
    marks: Vec<(Point, &'a Symbol)>,
    /// The designs of each type that a character picks among, unless it names its own.
    usual: BTreeMap<TileType, Vec<u16>>,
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
                None => _ = self.layout.faulty.insert(at),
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
        self.layout.characters.entry(character).or_insert((at, 0)).1 += 1;
        let entry = self.legends.iter().find_map(|legend| legend.symbols.get(&character));
        let usual = TileType::from_symbol(character)
            .filter(|kind| kind.format() <= self.scope.format.number());
        let (kind, own) = match (entry, usual) {
            (Some(symbol), _) => {
                let symbol = symbol.as_ref()?;
                self.marks.extend(
                    (!symbol.things.is_empty() || symbol.beat.is_some()).then_some((at, symbol)),
                );
                (symbol.kind, &symbol.numbers[..])
            }
            (None, Some(kind)) => (kind, &[][..]),
            _ if matches!(character, ' ' | '_' | '\u{a0}') => return Some(Tile::default()),
            _ => {
                if self.unknown.insert((at.y, character)) {
                    location.error(
                        format!("{character:?} is not a tile"),
                        self.character_hint(character),
                    );
                }
                return None;
            }
        };
        let number =
            pick(own.len(), at).map(|index| own[index]).or_else(|| self.pick_usual(kind, at));
        if number.is_none() && !self.designs.has_errors && self.reported_types.insert(kind) {
            let name = kind.name();
            let hint = match self.designs.is_listing {
                true => format!("at that type's place in the listing, write: 1 1 stock:{name}"),
                false => {
                    format!("under [tiles] in the dungeon file, add: {name} = [\"stock:{name}\"]")
                }
            };
            location.error(format!("the dungeon has no design for `{name}`"), hint);
        }
        Some(Tile::new(number.unwrap_or(0), kind))
    }

    /// From format 2, a design that has a character of its own is left out, unless no other is left.
    fn pick_usual(&mut self, kind: TileType, at: Point) -> Option<u16> {
        let numbers = self.usual.entry(kind).or_insert_with(|| {
            let is_special = |number: &u16| {
                self.legends.iter().any(|legend| legend.special.contains_key(number))
            };
            let all = self.designs.numbers(kind);
            let is_whole =
                self.scope.format.is_first() || all.clone().all(|number| is_special(&number));
            all.filter(|number| is_whole || !is_special(number)).collect()
        });
        let number = numbers[pick(numbers.len(), at)?];
        self.layout.picked.insert(number);
        Some(number)
    }

    fn character_hint(&self, character: char) -> String {
        let types = TileType::all().filter(|kind| kind.format() <= self.scope.format.number());
        match TileType::from_symbol(character.to_ascii_uppercase()) {
            Some(kind) if kind.symbol() == character => {
                format!("for `{}`, start the dungeon file with: format = 2", kind.name())
            }
            Some(door) => format!("did you mean `{}`?", door.symbol()),
            None if character == '#' && self.legends.iter().any(|legend| legend.has_commented_hash) => {
                "in TOML a # starts a comment, so put it in quotes in the [legend]: \"#\" = …".into()
            }
            None if character == '#' => {
                "a wall is an edge of a floor tile: `-` on its north, `|` on its west, `+` on both. \
                 For a solid one, add to the [legend], with the quotes: \"#\" = { type = \"floor\", prop = \"stock:pillar\" }"
                    .into()
            }
            None if character == '\t' => "a tab has no fixed width; use spaces or `_`".into(),
            None if character.is_ascii_digit() => "to draw with tile numbers, call it `map`".into(),
            None => {
                let symbols: Vec<_> = types.map(|kind| kind.symbol().to_string()).collect();
                format!("use {} or _, or add it to the dungeon's [legend]", symbols.join(" "))
            }
        }
    }
}
