use std::collections::BTreeMap;

use turnkey_grid::{Dir, Point, Rect};

use super::{ItemId, KindId, Tile, TileType};

/// A room's place in [`Dungeon::rooms`](super::Dungeon::rooms).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub u16);

/// A switch's place in [`Dungeon::switches`](super::Dungeon::switches).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SwitchId(pub u16);

/// A tile of some room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// The room.
    pub room: RoomId,
    /// The tile in it.
    pub at: Point,
}

/// A grid of tiles, and what stands on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Its name in files.
    pub name: String,
    /// Its name for players.
    pub title: String,
    /// What the player reads on first entering.
    pub text: Option<String>,
    /// Where its door tiles lead. One that is not listed stays shut.
    pub doors: BTreeMap<Point, Door>,
    /// What is fixed to its tiles.
    pub fixtures: BTreeMap<Point, Fixture>,
    /// Where its enemies start.
    pub enemies: BTreeMap<Point, KindId>,
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
}

/// Where a door leads, and what holds it shut.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// Where the hero arrives.
    pub to: Spot,
    /// The item that unlocks it.
    pub key: Option<ItemId>,
    /// How switches must stand for it to open.
    pub links: Vec<Link>,
}

/// A door's need of one switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The switch.
    pub switch: SwitchId,
    /// Whether it must be on, or off.
    pub on: bool,
}

/// Something fixed to a tile. All but plates block it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fixture {
    /// Opens once. See [`Fixture::chest`].
    #[non_exhaustive]
    Chest {
        /// What it gives.
        contents: Vec<ItemId>,
        /// The life that opening it costs.
        trap: u32,
    },
    /// Turns its switch on and off.
    Lever(SwitchId),
    /// Turns its switch on when the hero steps or slides onto it.
    Plate(SwitchId),
    /// Something to read.
    Sign(String),
    /// Scenery, by the name of its model.
    Prop(String),
}

impl Fixture {
    /// A chest that gives these items, and costs so much life to open.
    pub fn chest(contents: Vec<ItemId>, trap: u32) -> Self {
        Self::Chest { contents, trap }
    }
}

impl Spot {
    /// A tile of a room.
    pub fn new(room: RoomId, at: Point) -> Self {
        Self { room, at }
    }
}

impl Door {
    /// A door with no lock.
    pub fn new(to: Spot) -> Self {
        Self { to, key: None, links: Vec::new() }
    }
}

impl Link {
    /// The need for a switch to be on, or off.
    pub fn new(switch: SwitchId, on: bool) -> Self {
        Self { switch, on }
    }
}

impl Fixture {
    /// Whether nobody can stand on its tile.
    pub fn blocks(&self) -> bool {
        !matches!(self, Self::Plate(_))
    }
}

impl Room {
    /// The most tiles along a side.
    pub const MAX_SIDE: i32 = 1024;

    /// A bare room. Its tiles come in reading order, `width` to a row.
    pub fn new(name: &str, width: usize, mut tiles: Vec<Tile>) -> Self {
        let width = width.max(1);
        let height = tiles.len().div_ceil(width).max(1);
        tiles.resize(width * height, Tile::default());
        let mut letters = name.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        let title = super::spaced(&capital.chain(letters).collect::<String>());
        let (text, doors, fixtures, enemies) = Default::default();
        let (width, height) = (width as i32, height as i32);
        Self { name: name.into(), title, text, doors, fixtures, enemies, width, height, tiles }
    }

    /// All its tiles, from 0,0.
    pub fn rect(&self) -> Rect {
        Rect::spanning(Point::new(0, 0), Point::new(self.width - 1, self.height - 1))
    }

    /// A tile. Outside the room they are all empty.
    #[inline]
    pub fn tile(&self, at: Point) -> Tile {
        self.index(at).map_or_else(Tile::default, |index| self.tiles[index])
    }

    /// Whether someone can stay on a tile: it is not empty, a pit or blocked by a fixture.
    pub fn can_stand(&self, at: Point) -> bool {
        self.tile(at).kind.is_some_and(|kind| kind != TileType::Pit) && !self.is_blocked(at)
    }

    /// A tile's place in reading order.
    #[inline]
    pub(crate) fn index(&self, at: Point) -> Option<usize> {
        let inside = (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y);
        inside.then(|| (at.y * self.width + at.x) as usize)
    }

    #[inline]
    pub(crate) fn is(&self, at: Point, kind: TileType) -> bool {
        self.tile(at).kind == Some(kind)
    }

    #[inline]
    pub(crate) fn is_blocked(&self, at: Point) -> bool {
        self.fixtures.get(&at).is_some_and(Fixture::blocks)
    }

    /// The next tile that way, unless it is empty or a wall or door lies between.
    #[inline]
    pub(crate) fn beyond(&self, from: Point, dir: Dir) -> Option<Point> {
        let to = from.step(dir);
        let (here, there) = (self.tile(from).kind?, self.tile(to).kind?);
        (!here.closes(dir) && !there.closes(dir.opposite())).then_some(to)
    }
}
