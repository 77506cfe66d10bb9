use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A tile on some level, or an offset between two. Sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// Tiles to the east.
    pub x: i32,
    /// Tiles to the south.
    pub y: i32,
}

/// A tile and its level. Sorts by level, and then in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 3]", into = "[i32; 3]")]
pub struct Pos {
    /// Tiles to the east.
    pub x: i32,
    /// Tiles to the south.
    pub y: i32,
    /// Levels above the ground.
    pub z: i32,
}

/// One of the four sides of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    /// Toward smaller y.
    North,
    /// Toward greater x.
    East,
    /// Toward greater y.
    South,
    /// Toward smaller x.
    West,
}

impl Point {
    /// The tile at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// This tile on level `z`.
    pub const fn on(self, z: i32) -> Pos {
        Pos::new(self.x, self.y, z)
    }

    /// The neighbour on that side.
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    /// The number of steps to another tile, with no diagonals and nothing in the way.
    #[inline]
    pub const fn manhattan_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The same with diagonal steps allowed.
    #[inline]
    #[doc(hidden)]
    pub fn chebyshev_distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The side that most nearly faces another tile.
    #[doc(hidden)]
    pub fn toward(self, to: Self) -> Dir {
        let gap = to - self;
        let along = |dir: &Dir| dir.offset().x * gap.x + dir.offset().y * gap.y;
        Dir::ALL.into_iter().max_by_key(along).unwrap_or(Dir::South)
    }

    /// The tiles along a straight line, with both ends. Each is beside the one before.
    #[doc(hidden)]
    pub fn line_to(self, to: Self) -> impl Iterator<Item = Self> {
        let whole = to - self;
        std::iter::successors(Some(self), move |&at| {
            let done = at - self;
            let x_lags =
                (2 * done.x.abs() + 1) * whole.y.abs() < (2 * done.y.abs() + 1) * whole.x.abs();
            let (x, y) = if x_lags { (whole.x.signum(), 0) } else { (0, whole.y.signum()) };
            (at != to).then(|| at + Self::new(x, y))
        })
    }
}

impl Pos {
    /// The tile at `x`, `y` on level `z`.
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    /// The tile without its level.
    pub const fn point(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The neighbour on that side.
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    /// The four neighbours on this level, clockwise from north.
    pub fn sides(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The tile straight overhead.
    pub const fn above(self) -> Self {
        Self::new(self.x, self.y, self.z + 1)
    }

    /// The tile straight underneath.
    pub const fn below(self) -> Self {
        Self::new(self.x, self.y, self.z - 1)
    }
}

impl Dir {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One step in this direction.
    pub const fn offset(self) -> Point {
        match self {
            Self::North => Point::new(0, -1),
            Self::East => Point::new(1, 0),
            Self::South => Point::new(0, 1),
            Self::West => Point::new(-1, 0),
        }
    }

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// `n`, `e`, `s` or `w`, as scripts write it.
    pub const fn letter(self) -> char {
        ['n', 'e', 's', 'w'][self as usize]
    }

    /// The direction that a script's letter names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letter() == letter.to_ascii_lowercase())
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.z, self.y, self.x).cmp(&(other.z, other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, offset: Self) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, offset: Self) -> Self {
        Self::new(self.x - offset.x, self.y - offset.y)
    }
}

impl Add<Point> for Pos {
    type Output = Self;
    fn add(self, offset: Point) -> Self {
        (self.point() + offset).on(self.z)
    }
}

impl Sub<Point> for Pos {
    type Output = Self;
    fn sub(self, offset: Point) -> Self {
        (self.point() - offset).on(self.z)
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl From<[i32; 3]> for Pos {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Pos> for [i32; 3] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y, pos.z]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// `X,Y` on the ground and `X,Y,Z` above it.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.z {
            0 => self.point().fmt(f),
            z => write!(f, "{},{z}", self.point()),
        }
    }
}
