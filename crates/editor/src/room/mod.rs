//! A room as the editor shows it, which it can even when the reader finds errors.

mod drawing;
mod ink;
mod legend;
mod row;
mod sheet;
mod thing;

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_dungeon::{Tile, TileType};
use turnkey_dungeon_files::{letter, pick};
use turnkey_grid::{Dir, Point, Rect};

pub(crate) use drawing::Cell;
pub use ink::{Ink, Look};
pub use legend::Symbol;
pub(crate) use legend::{Alphabet, Legend, START};
pub(crate) use sheet::Sheet;
pub(crate) use thing::{Home, is_stairway};
pub use thing::{Kind, Thing};

use crate::Value;
use crate::file::{Cells, File};
use crate::names::{FilePath, stem};
use crate::tileset::Tileset;

/// A tile of some room.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// The room.
    pub room: FilePath,
    /// The tile in it.
    pub at: Point,
}

/// A room's tiles and things. It costs next to nothing to make, and does not follow later changes.
#[derive(Clone, Debug)]
pub struct Room {
    /// Its file.
    pub path: FilePath,
    /// Its dungeon's designs.
    pub tileset: Arc<Tileset>,
    file: Arc<File>,
    pub(crate) sheet: Arc<Sheet>,
    pub(crate) alphabet: Arc<Alphabet>,
    /// A stroke that is only being previewed.
    stroke: Option<Arc<Cells>>,
}

impl Spot {
    /// A tile of a room.
    pub fn new(room: &FilePath, at: Point) -> Self {
        Self { room: room.clone(), at }
    }
}

impl Room {
    pub(crate) fn new(path: FilePath, file: Arc<File>, tileset: Arc<Tileset>) -> Option<Self> {
        let sheet = file.sheet()?.clone();
        let alphabet = sheet.alphabet(&path, &tileset);
        Some(Self { path, tileset, file, sheet, alphabet, stroke: None })
    }

    pub(crate) fn with_stroke(self, stroke: Option<Arc<Cells>>) -> Self {
        Self { stroke, ..self }
    }

    /// Its name in files.
    pub(crate) fn name(&self) -> &str {
        stem(&self.path)
    }

    /// All its tiles, from 0,0.
    pub fn rect(&self) -> Rect {
        self.sheet.drawing.rect
    }

    /// Whether it is a `map` of numbers, and not a `sketch`.
    pub fn is_numbered(&self) -> bool {
        self.sheet.drawing.is_numbered
    }

    pub(crate) fn cell(&self, at: Point) -> Cell {
        let previewed = self.stroke.as_ref().and_then(|it| it.get(&at)).copied();
        previewed
            .or_else(|| self.file.painted.get(at))
            .unwrap_or_else(|| self.sheet.drawing.cell(at))
    }

    /// The character of a tile of a sketch.
    pub(crate) fn letter(&self, at: Point) -> Option<char> {
        if let Cell::Letter(letter) = self.cell(at) { Some(letter) } else { None }
    }

    pub(crate) fn symbol(&self, at: Point) -> Option<&Symbol> {
        self.alphabet.get(self.letter(at).filter(|_| self.rect().contains(at))?)
    }

    /// The characters that its own legend and its dungeon's add.
    pub fn legend(&self) -> impl Iterator<Item = (char, &Symbol)> {
        let symbols =
            self.alphabet.symbols.iter().filter_map(|(it, symbol)| Some((*it, symbol.as_ref()?)));
        symbols.filter(|(_, symbol)| symbol.file.is_some())
    }

    /// A tile. One that has an error is empty, as are all outside the room.
    pub fn tile(&self, at: Point) -> Tile {
        match (self.cell(at), self.symbol(at)) {
            (Cell::Number(number), _) => {
                self.tileset.design(number).map(|it| Tile::new(number, it.kind)).unwrap_or_default()
            }
            (_, Some(Symbol { kind, numbers, .. })) => {
                let numbers = if numbers.is_empty() { self.alphabet.usual(*kind) } else { numbers };
                Tile::new(pick(numbers.len(), at).map_or(0, |index| numbers[index]), *kind)
            }
            _ => Tile::default(),
        }
    }

    /// A tile's type.
    pub fn kind(&self, at: Point) -> Option<TileType> {
        match self.cell(at) {
            Cell::Number(number) => self.tileset.design(number).map(|design| design.kind),
            _ => self.symbol(at).map(|symbol| symbol.kind),
        }
    }

    /// What is on a tile, from the bottom up.
    pub fn things_at(&self, at: Point) -> Vec<Thing> {
        let drawn =
            self.symbol(at).zip(self.letter(at)).into_iter().flat_map(|(symbol, letter)| {
                let file = symbol.file.as_ref().unwrap_or(&self.path);
                symbol
                    .things
                    .iter()
                    .map(move |(kind, keys)| (*kind, keys, file, Home::Legend(letter)))
            });
        let tables = self.sheet.tables.get(&at).into_iter().flatten();
        let tables = tables.filter(|it| it.kind.format() <= self.tileset.format);
        let tables = tables.map(|it| (it.kind, &it.keys, &self.path, Home::Table(it.index)));
        let thing = |(kind, keys, file, home): (Kind, &Arc<Value>, &FilePath, Home)| Thing {
            kind,
            at,
            keys: keys.clone(),
            file: file.clone(),
            home,
        };
        let mut things: Vec<_> = drawn.chain(tables).map(thing).collect();
        things.sort_by_key(|thing| thing.kind);
        things
    }

    /// The thing of a kind on a tile.
    pub fn thing(&self, at: Point, kind: Kind) -> Option<Thing> {
        self.things_at(at).into_iter().find(|thing| thing.kind == kind)
    }

    /// Every thing of some kinds, in reading order.
    pub fn things(&self, is_wanted: impl Fn(Kind) -> bool) -> Vec<Thing> {
        let places = |(_, symbol): &(char, &Symbol)| symbol.things.iter().any(|it| is_wanted(it.0));
        let drawn = self.legend().filter(places).flat_map(|(letter, _)| self.tiles_with(letter));
        let tiles: BTreeSet<_> = drawn.chain(self.sheet.tables.keys().copied()).collect();
        let all = tiles.into_iter().flat_map(|at| self.things_at(at));
        all.filter(|thing| is_wanted(thing.kind)).collect()
    }

    /// The tiles that have a character.
    pub(crate) fn tiles_with(&self, letter: char) -> Vec<Point> {
        let written = self.sheet.drawing.letters.get(&letter).into_iter().flatten();
        let painted = self.file.painted.cells().filter(|it| it.1 == Cell::Letter(letter));
        let previewed = self.stroke.iter().flat_map(|it| it.keys());
        let all = written.chain(previewed).copied().chain(painted.map(|it| it.0));
        all.filter(|at| self.letter(*at) == Some(letter))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// The tile that is written as `[x, y]`, or as a character that the sketch has just once.
    pub(crate) fn place(&self, value: &Value) -> Option<Point> {
        let Some(mark) = value.as_str().and_then(letter) else { return value.as_point() };
        if let [only] = self.tiles_with(mark)[..] { Some(only) } else { None }
    }

    /// The tiles of an enemy's path. Those that cannot be told are left out.
    pub fn path_of(&self, enemy: &Thing) -> Vec<Point> {
        let alone = enemy.keys.get("path").and_then(Value::as_point);
        let listed = || enemy.keys.all("path").iter().filter_map(|stop| self.place(stop)).collect();
        alone.map_or_else(listed, |stop| vec![stop])
    }

    /// Whether the hero could stay on a tile.
    pub fn can_stand(&self, at: Point) -> bool {
        let things = self.things_at(at);
        let is_firm =
            |kind| kind != TileType::Pit || things.iter().any(|it| it.kind == Kind::Bridge);
        self.kind(at).is_some_and(is_firm) && !things.iter().any(|it| it.kind.blocks(&it.keys))
    }

    /// The tiles that a fill from this one would cover: those of its type that it is joined to.
    pub fn patch(&self, from: Point) -> Vec<Point> {
        let (kind, mut found) = (self.kind(from), Vec::new());
        let (mut seen, mut next) = (BTreeSet::from([from]), vec![from]);
        while let Some(at) = next.pop() {
            if self.rect().contains(at) && self.kind(at) == kind {
                found.push(at);
                next.extend(
                    Dir::ALL.map(|dir| at.step(dir)).into_iter().filter(|it| seen.insert(*it)),
                );
            }
        }
        found
    }
}
