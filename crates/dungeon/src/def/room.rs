use std::collections::BTreeMap;

use turnkey_grid::{Dir, Point, Rect};

use super::{Door, Fixture, KindId, Link, Post, SwitchId, Tile, TileType};

/// A room's place in [`Dungeon::rooms`](super::Dungeon::rooms).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(pub u16);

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
    /// What some of its enemies have of their own, by the tiles that they start on.
    pub posts: BTreeMap<Point, Post>,
    /// Where its blocks start, and how switches must stand for each to be there.
    pub blocks: BTreeMap<Point, Vec<Link>>,
    /// How switches must stand for the fixture on a tile to be there.
    pub shown: BTreeMap<Point, Vec<Link>>,
    /// The switch that turns on when it has no enemy left.
    pub cleared: Option<SwitchId>,
    /// Whether the hero needs a light to use anything in it.
    pub dark: bool,
    /// The turns after which its spikes rise again.
    pub beats: u8,
    /// The beat on which the spikes of a tile rise, from 0. Those that are not listed rise on 0.
    pub spike_beats: BTreeMap<Point, u8>,
    /// Whether its blocks, pits and crumbling floors go back as they were when the hero leaves.
    pub resets: bool,
    /// While there are some of these and all are on, it does not reset.
    pub solved_by: Vec<SwitchId>,
    /// A bit for each type of tile that it has.
    types: u32,
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
}

impl Spot {
    /// A tile of a room.
    pub fn new(room: RoomId, at: Point) -> Self {
        Self { room, at }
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
        Self {
            name: name.into(),
            title,
            text: None,
            doors: BTreeMap::new(),
            fixtures: BTreeMap::new(),
            enemies: BTreeMap::new(),
            posts: BTreeMap::new(),
            blocks: BTreeMap::new(),
            shown: BTreeMap::new(),
            cleared: None,
            dark: false,
            beats: 3,
            spike_beats: BTreeMap::new(),
            resets: false,
            solved_by: Vec::new(),
            types: tiles
                .iter()
                .filter_map(|tile| tile.kind)
                .fold(0, |all, one| all | 1 << one as u32),
            width: width as i32,
            height: height as i32,
            tiles,
        }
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

    /// Whether someone can stay on a tile: it is not empty, an open pit or blocked by a fixture.
    pub fn can_stand(&self, at: Point) -> bool {
        let fixture = self.fixtures.get(&at);
        let is_firm = |kind| kind != TileType::Pit || fixture == Some(&Fixture::Bridge);
        self.tile(at).kind.is_some_and(is_firm) && !fixture.is_some_and(Fixture::blocks)
    }

    /// Whether someone might stand on a tile at some time, as pits are filled and things vanish.
    pub(crate) fn might_stand(&self, at: Point) -> bool {
        let is_bridged = || self.fixtures.get(&at) == Some(&Fixture::Bridge);
        let is_firm = |kind| kind != TileType::Pit || !self.blocks.is_empty() || is_bridged();
        self.tile(at).kind.is_some_and(is_firm) && !self.is_always_blocked(at)
    }

    /// Each door, teleporter and flight of stairs: its tile, and where it leads.
    pub fn exits(&self) -> impl Iterator<Item = (Point, Spot)> {
        let ways = self.fixtures.iter().filter_map(|(at, one)| Some((*at, one.destination()?)));
        self.doors.iter().map(|(at, door)| (*at, door.to)).chain(ways)
    }

    /// Whether any tile is of this type.
    pub fn has(&self, kind: TileType) -> bool {
        self.types & 1 << kind as u32 != 0
    }

    /// In how many turns the spikes on a tile rise, if it has any and the room is on this beat.
    pub(crate) fn turns_until_spikes(&self, at: Point, beat: u8) -> Option<u8> {
        let (own, beats) = (self.spike_beats.get(&at).copied().unwrap_or(0), self.beats.max(1));
        let turns = (i32::from(own) - i32::from(beat)).rem_euclid(beats.into());
        self.is(at, TileType::Spikes).then_some(turns as u8)
    }

    /// Whether it has blocks or crumbling floors, and so can be left in many different states.
    pub(crate) fn is_puzzle(&self) -> bool {
        !self.blocks.is_empty() || self.has(TileType::Crumbling)
    }

    /// How switches must stand for each thing that comes and goes, doors apart.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Link> {
        let enemies = self.posts.values().map(|post| &post.shown);
        self.shown.values().chain(self.blocks.values()).chain(enemies).flatten()
    }

    /// Every way in which something here depends on a switch.
    pub(crate) fn links(&self) -> impl Iterator<Item = Link> {
        let doors = self.doors.values().flat_map(|door| door.links.iter().chain(&door.shown));
        let solved = self.solved_by.iter().map(|switch| Link::new(*switch, true));
        doors.chain(self.conditions()).copied().chain(solved)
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

    /// Whether a tile has a fixture that blocks it and never goes away.
    pub(crate) fn is_always_blocked(&self, at: Point) -> bool {
        let stays = |one: &Fixture| !matches!(one, Fixture::Rubble(_));
        self.fixtures.get(&at).is_some_and(|one| one.blocks() && stays(one))
            && self.shown.get(&at).is_none_or(Vec::is_empty)
    }

    /// A flood fill from one tile, which stops at walls and doors and wherever `may_enter` refuses.
    /// `reached` has an entry for each tile in reading order. Those that are set are not visited.
    pub(crate) fn flood(
        &self,
        from: Point,
        reached: &mut [bool],
        mut may_enter: impl FnMut(Point) -> bool,
    ) {
        let mut is_new = |at: &Point| {
            self.index(*at).is_some_and(|index| !std::mem::replace(&mut reached[index], true))
        };
        let mut pending = Vec::from_iter(Some(from).filter(&mut is_new));
        while let Some(at) = pending.pop() {
            let steps = Dir::ALL.into_iter().filter_map(|dir| self.beyond(at, dir));
            pending.extend(steps.filter(|to| may_enter(*to) && is_new(to)));
        }
    }

    /// The next tile that way, unless it is empty or a wall or door lies between.
    #[inline]
    pub(crate) fn beyond(&self, from: Point, dir: Dir) -> Option<Point> {
        let to = from.step(dir);
        let (here, there) = (self.tile(from).kind?, self.tile(to).kind?);
        (!here.closes(dir) && !there.closes(dir.opposite())).then_some(to)
    }
}
