use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Dir, Point, Pos, Rect};

/// Tiles along a chunk's side.
pub const CHUNK: i32 = 16;
/// Tiles in a chunk.
pub const CHUNK_TILES: usize = (CHUNK * CHUNK) as usize;

/// The size of a map, and the numbering of its chunks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[i32; 3]", into = "[i32; 3]")]
pub struct Extent {
    width: i32,
    height: i32,
    levels: i32,
}

/// A chunk of one level. They count from 0, in reading order and from the ground up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChunkId(pub u32);

/// A size outside the limits of [`Extent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExtentError;

impl Extent {
    /// The most tiles along a side.
    pub const MAX_SIDE: i32 = 1024;
    /// The most levels.
    pub const MAX_LEVELS: i32 = 16;

    /// A map of at least one tile, within [`Self::MAX_SIDE`] and [`Self::MAX_LEVELS`].
    pub fn new(width: i32, height: i32, levels: i32) -> Result<Self, ExtentError> {
        let side = 1..=Self::MAX_SIDE;
        let fits = side.contains(&width)
            && side.contains(&height)
            && (1..=Self::MAX_LEVELS).contains(&levels);
        fits.then_some(Self { width, height, levels }).ok_or(ExtentError)
    }

    /// Tiles along x.
    pub fn width(self) -> i32 {
        self.width
    }

    /// Tiles along y.
    pub fn height(self) -> i32 {
        self.height
    }

    /// The number of levels.
    pub fn levels(self) -> i32 {
        self.levels
    }

    /// All tiles of a level.
    pub fn rect(self) -> Rect {
        Rect::spanning(Point::new(0, 0), Point::new(self.width - 1, self.height - 1))
    }

    /// Whether the tile is on the map.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32
            && (pos.y as u32) < self.height as u32
            && (pos.z as u32) < self.levels as u32
    }

    /// Chunks along x. The last may reach past the map.
    #[inline]
    pub fn chunk_columns(self) -> u32 {
        (self.width as u32).div_ceil(CHUNK as u32)
    }

    /// Chunks along y. The last may reach past the map.
    #[inline]
    pub fn chunk_rows(self) -> u32 {
        (self.height as u32).div_ceil(CHUNK as u32)
    }

    /// Chunks on each level.
    #[inline]
    pub fn chunks_per_level(self) -> u32 {
        self.chunk_columns() * self.chunk_rows()
    }

    /// Chunks on all levels.
    pub fn chunk_count(self) -> usize {
        self.chunks_per_level() as usize * self.levels as usize
    }

    /// Every chunk, in order.
    pub fn chunks(self) -> impl Iterator<Item = ChunkId> + Clone {
        (0..self.chunk_count() as u32).map(ChunkId)
    }

    /// The chunks of one level, in order.
    pub fn chunks_on(self, level: i32) -> impl Iterator<Item = ChunkId> + Clone {
        let first = level as u32 * self.chunks_per_level();
        (first..first + self.chunks_per_level()).map(ChunkId)
    }

    /// The chunks of a level that a rectangle touches.
    pub fn chunks_in(self, rect: Rect, level: i32) -> impl Iterator<Item = ChunkId> {
        let on_map = rect.intersection(self.rect()).filter(|_| (0..self.levels).contains(&level));
        let in_chunks = |point: Point| Point::new(point.x / CHUNK, point.y / CHUNK);
        on_map
            .into_iter()
            .flat_map(move |rect| {
                Rect::spanning(in_chunks(rect.min()), in_chunks(rect.max())).points()
            })
            .map(move |chunk| self.locate(Pos::new(chunk.x * CHUNK, chunk.y * CHUNK, level)).0)
    }

    /// The chunk of a tile on the map, and the tile's index in it: `y * CHUNK + x`.
    #[inline]
    pub fn locate(self, pos: Pos) -> (ChunkId, u8) {
        debug_assert!(self.contains(pos), "{pos} is off the map");
        let (x, y, side) = (pos.x as u32, pos.y as u32, CHUNK as u32);
        let row = pos.z as u32 * self.chunk_rows() + y / side;
        (ChunkId(row * self.chunk_columns() + x / side), (y % side * side + x % side) as u8)
    }

    /// A chunk's north-west tile.
    #[inline]
    pub fn origin(self, chunk: ChunkId) -> Pos {
        let (row, column) = (chunk.0 / self.chunk_columns(), chunk.0 % self.chunk_columns());
        let (level, row) = (row / self.chunk_rows(), row % self.chunk_rows());
        Pos::new(column as i32 * CHUNK, row as i32 * CHUNK, level as i32)
    }

    /// The inverse of [`Self::locate`].
    #[inline]
    pub fn pos(self, chunk: ChunkId, index: u8) -> Pos {
        self.origin(chunk) + Point::new(i32::from(index) % CHUNK, i32::from(index) / CHUNK)
    }

    /// The tiles of a chunk that are on the map.
    pub fn chunk_rect(self, chunk: ChunkId) -> Rect {
        let min = self.origin(chunk).point();
        let max =
            Point::new((min.x + CHUNK).min(self.width) - 1, (min.y + CHUNK).min(self.height) - 1);
        Rect::spanning(min, max)
    }

    /// The chunk on that side, on the same level.
    pub fn neighbour(self, chunk: ChunkId, dir: Dir) -> Option<ChunkId> {
        self.neighbour_of(chunk, self.origin(chunk), dir)
    }

    /// As [`Self::neighbour`], without the divisions, for a caller who knows the chunk's origin.
    #[doc(hidden)]
    #[inline]
    pub fn neighbour_of(self, chunk: ChunkId, origin: Pos, dir: Dir) -> Option<ChunkId> {
        match dir {
            Dir::North => (origin.y > 0).then(|| chunk.0 - self.chunk_columns()),
            Dir::East => (origin.x + CHUNK < self.width).then(|| chunk.0 + 1),
            Dir::South => (origin.y + CHUNK < self.height).then(|| chunk.0 + self.chunk_columns()),
            Dir::West => (origin.x > 0).then(|| chunk.0 - 1),
        }
        .map(ChunkId)
    }
}

impl ChunkId {
    /// Its place in a list of all chunks.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<[i32; 3]> for Extent {
    type Error = ExtentError;
    fn try_from([width, height, levels]: [i32; 3]) -> Result<Self, ExtentError> {
        Self::new(width, height, levels)
    }
}

impl From<Extent> for [i32; 3] {
    fn from(extent: Extent) -> Self {
        [extent.width, extent.height, extent.levels]
    }
}

impl fmt::Display for ExtentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, levels) = (Extent::MAX_SIDE, Extent::MAX_LEVELS);
        write!(f, "a map has 1 to {side} tiles a side and 1 to {levels} levels")
    }
}

impl std::error::Error for ExtentError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_lies_in_exactly_the_chunk_that_claims_it() {
        let extent = Extent::new(37, 20, 2).unwrap();
        let mut tiles = 0;
        for chunk in extent.chunks() {
            for point in extent.chunk_rect(chunk).points() {
                let pos = point.on(extent.origin(chunk).z);
                let (found, index) = extent.locate(pos);
                assert_eq!((found, extent.pos(found, index)), (chunk, pos));
                tiles += 1;
            }
        }
        assert_eq!(tiles, 37 * 20 * 2);
    }
}
