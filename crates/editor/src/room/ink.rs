//! What can be painted, and the walls that a floor needs.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::TileType;
use turnkey_dungeon_files::pick;
use turnkey_grid::{Dir, Point};

use super::{Cell, Kind, Room, START, Symbol};

/// What a stroke paints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ink {
    /// No tile. The floor around it gets the walls that it then needs.
    Nothing,
    /// Floor, with a wall wherever there is no tile to its north or west.
    Floor,
    /// Exactly this, whatever is around it.
    Tile(Look),
    /// A character of a legend, with all that it places.
    Letter(char),
}

/// A tile in terms that mean the same in any room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// Its type.
    pub kind: TileType,
    /// The models of the designs that it picks among, or none for the usual ones.
    pub designs: Vec<String>,
    /// The beat on which its spikes rise.
    pub beat: Option<i64>,
    /// The model of the scenery on it.
    pub prop: Option<String>,
}

impl Look {
    /// A type with its usual designs.
    pub fn plain(kind: TileType) -> Self {
        Self { kind, designs: Vec::new(), beat: None, prop: None }
    }
}

impl Ink {
    /// A type with its usual designs.
    pub fn plain(kind: TileType) -> Self {
        Self::Tile(Look::plain(kind))
    }
}

/// Ground with walls on these edges.
fn walled(west: bool, north: bool) -> TileType {
    match (west, north) {
        (false, false) => TileType::Floor,
        (true, false) => TileType::WallWest,
        (false, true) => TileType::WallNorth,
        (true, true) => TileType::CornerWest,
    }
}

impl Room {
    /// How a tile looks, without anything on it.
    pub(crate) fn look(&self, at: Point) -> Option<Look> {
        if let Cell::Number(number) = self.cell(at) {
            let design = self.tileset.design(number)?;
            return Some(Look { designs: vec![design.model.clone()], ..Look::plain(design.kind) });
        }
        Some(Look { prop: None, ..self.look_of(self.symbol(at)?) })
    }

    /// How the tiles of a legend's entry look.
    pub fn look_of(&self, symbol: &Symbol) -> Look {
        let designs = symbol.numbers.iter().filter_map(|number| self.tileset.design(*number));
        let designs = designs.map(|design| design.model.clone()).collect();
        Look { kind: symbol.kind, designs, beat: symbol.beat, prop: symbol.scenery() }
    }

    /// The ink that paints more of a tile, for a pipette.
    pub fn ink_at(&self, at: Point) -> Ink {
        let prop = self.symbol(at).and_then(Symbol::scenery);
        self.look(at).map_or(Ink::Nothing, |look| Ink::Tile(Look { prop, ..look }))
    }

    /// The floor or wall that a tile should be, going by its neighbours.
    pub(crate) fn ground_for(&self, at: Point) -> TileType {
        walled(self.kind(at.step(Dir::West)).is_none(), self.kind(at.step(Dir::North)).is_none())
    }

    /// A tile with the walls that it lacks at the room's edge, if it is floor or wall and lacks any.
    pub(crate) fn with_outer_walls(&self, at: Point) -> Option<TileType> {
        let kind = self.kind(at).filter(|kind| *kind <= TileType::CornerNorth)?;
        let wall = |edge| kind.closes(edge) || self.kind(at.step(edge)).is_none();
        let needed = walled(wall(Dir::West), wall(Dir::North));
        (needed != kind && kind != TileType::CornerNorth).then_some(needed)
    }

    /// The kind of way that a tile is made for, whether or not it leads anywhere yet.
    pub fn opening(&self, at: Point) -> Option<Kind> {
        [Kind::Door, Kind::Stairs].into_iter().find(|kind| kind.suits(self.kind(at)))
    }

    /// The door that a tile has, or could have.
    pub(crate) fn door_for(&self, at: Point) -> Option<TileType> {
        let is_edge = |side| self.kind(at.step(side)).is_none();
        match self.kind(at)? {
            kind if kind.door().is_some() => Some(kind),
            TileType::WallNorth => Some(TileType::DoorNorth),
            TileType::WallWest => Some(TileType::DoorWest),
            TileType::CornerWest | TileType::CornerNorth | TileType::Pit => None,
            _ if is_edge(Dir::South) => Some(TileType::DoorSouth),
            _ if is_edge(Dir::East) => Some(TileType::DoorEast),
            _ if is_edge(Dir::North) => Some(TileType::DoorNorth),
            _ => is_edge(Dir::West).then_some(TileType::DoorWest),
        }
    }

    /// What each tile becomes under a stroke, with the neighbours whose walls change. It has no
    /// [`Ink::Floor`], and no tile that stays as it is.
    pub(crate) fn spread(&self, ink: &Ink, tiles: &[Point]) -> BTreeMap<Point, Ink> {
        let stroke: BTreeSet<_> = tiles.iter().copied().collect();
        let is_open = |at: Point| {
            if stroke.contains(&at) { *ink == Ink::Nothing } else { self.kind(at).is_none() }
        };
        let mut inks = BTreeMap::new();
        for &at in &stroke {
            let new = match ink {
                Ink::Floor if self.thing(at, Kind::Door).is_some() => continue,
                Ink::Floor => {
                    Ink::plain(walled(is_open(at.step(Dir::West)), is_open(at.step(Dir::North))))
                }
                other => other.clone(),
            };
            inks.insert(at, new);
            if !matches!(ink, Ink::Floor | Ink::Nothing) || is_open(at) == self.kind(at).is_none() {
                continue;
            }
            for next in [at.step(Dir::East), at.step(Dir::South)] {
                let old = self
                    .kind(next)
                    .filter(|it| *it <= TileType::CornerNorth && !stroke.contains(&next));
                let Some(old) = old else { continue };
                let wall = |edge: Dir| {
                    let beyond = next.step(edge);
                    let has_changed = is_open(beyond) != self.kind(beyond).is_none();
                    if has_changed { is_open(beyond) } else { old.closes(edge) }
                };
                if [Dir::West, Dir::North].into_iter().any(|edge| wall(edge) != old.closes(edge)) {
                    inks.insert(next, Ink::plain(walled(wall(Dir::West), wall(Dir::North))));
                }
            }
        }
        inks.retain(|at, ink| !self.has(*at, ink));
        inks
    }

    /// Whether painting would leave a tile as it is.
    pub(crate) fn has(&self, at: Point, ink: &Ink) -> bool {
        match ink {
            Ink::Nothing => {
                self.things_at(at).is_empty()
                    && match self.cell(at) {
                        Cell::Letter(letter) => matches!(letter, ' ' | '_' | '\u{a0}'),
                        cell => cell == Cell::Number(0),
                    }
            }
            Ink::Letter(letter) => self.letter(at) == Some(*letter),
            Ink::Tile(look) if self.kind(at) != Some(look.kind) => false,
            Ink::Tile(Look { prop: Some(_), .. }) => self.ink_at(at) == *ink,
            Ink::Tile(look) => {
                self.look(at).as_ref() == Some(look)
                    || self.cell_for(ink, at) == Some(self.cell(at))
            }
            Ink::Floor => false,
        }
    }

    /// What to write for an ink, if the dungeon and the legends have all that it needs.
    pub(crate) fn cell_for(&self, ink: &Ink, at: Point) -> Option<Cell> {
        match ink {
            Ink::Nothing => Some(self.sheet.drawing.blank()),
            Ink::Floor => None,
            Ink::Letter(letter) => self
                .alphabet
                .get(*letter)
                .filter(|_| !self.is_numbered())
                .map(|_| Cell::Letter(*letter)),
            Ink::Tile(look) if self.tileset.numbers(look.kind).is_empty() => None,
            Ink::Tile(look) if self.is_numbered() => {
                let number = match pick(look.designs.len(), at) {
                    Some(index) => self.tileset.number_of(look.kind, &look.designs[index])?,
                    None => {
                        let usual = self.alphabet.usual(look.kind);
                        usual[pick(usual.len(), at)?]
                    }
                };
                (look.prop.is_none() && look.beat.is_none()).then_some(Cell::Number(number))
            }
            Ink::Tile(look) => self.letter_for(look).map(Cell::Letter),
        }
    }

    fn letter_for(&self, look: &Look) -> Option<char> {
        let usual = self.alphabet.get(look.kind.symbol());
        let is_bare =
            |it: &Symbol| it.kind == look.kind && it.things.is_empty() && it.beat.is_none();
        let is_only_design = |design: &String| {
            let numbers = self.tileset.numbers(look.kind);
            numbers.len() == 1 && self.tileset.number_of(look.kind, design).is_some()
        };
        let is_plain =
            look.designs.iter().all(is_only_design) && look.beat.is_none() && look.prop.is_none();
        if is_plain && usual.is_some_and(is_bare) {
            return Some(look.kind.symbol());
        }
        let draws = |(letter, symbol): &(char, &Symbol)| {
            let is_all = symbol.things.is_empty() || symbol.scenery().is_some();
            symbol.kind == look.kind && *letter != START && is_all && self.look_of(symbol) == *look
        };
        self.legend().find(draws).map(|entry| entry.0)
    }
}
