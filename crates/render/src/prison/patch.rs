//! A set of tiles in and around one chunk, for rules that look at a tile's neighbours.

use std::ops::{BitAnd, BitOr, Not};

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Dir, Extent, Point};

/// How far it reaches past its chunk on each side.
const MARGIN: i32 = 8;

/// A bit for each tile, row by row. Points are counted from the chunk's corner.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch([u32; 32]);

impl Patch {
    /// The tiles that `mask` gives for a chunk and the eight around it. There are none off the map.
    pub(super) fn around(
        extent: Extent,
        chunk: ChunkId,
        mask: impl Fn(ChunkId) -> ChunkMask,
    ) -> Self {
        let bands = [Dir::North, Dir::South].map(|side| extent.neighbour(chunk, side));
        let bands = [bands[0], Some(chunk), bands[1]].map(|middle| {
            let beside = |side| extent.neighbour(middle?, side);
            [beside(Dir::West), middle, beside(Dir::East)]
                .map(|it| it.map_or(ChunkMask::EMPTY, &mask))
        });
        Self(std::array::from_fn(|row| {
            let y = row + MARGIN as usize;
            let [west, own, east] = bands[y / 16].each_ref().map(|it| u32::from(it.0[y % 16]));
            west >> MARGIN | own << MARGIN | east << (MARGIN + CHUNK)
        }))
    }

    /// Whether it holds a tile that is within the margin.
    pub(super) fn has(&self, at: Point) -> bool {
        self.0[(at.y + MARGIN) as usize] >> (at.x + MARGIN) & 1 != 0
    }

    /// With the eight neighbours of each tile.
    pub(super) fn grown(self) -> Self {
        let wide = self.0.map(|row| row | row << 1 | row >> 1);
        let row = |y: usize| wide.get(y).copied().unwrap_or(0);
        Self(std::array::from_fn(|y| row(y.wrapping_sub(1)) | row(y) | row(y + 1)))
    }

    /// The tiles whose neighbour on one side is among these.
    pub(super) fn beside(self, side: Dir) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Self(std::array::from_fn(|y| match side {
            Dir::North => row(y.wrapping_sub(1)),
            Dir::East => row(y) >> 1,
            Dir::South => row(y + 1),
            Dir::West => row(y) << 1,
        }))
    }

    /// Those that are in the chunk itself.
    pub(super) fn own(self) -> ChunkMask {
        ChunkMask(std::array::from_fn(|y| (self.0[y + MARGIN as usize] >> MARGIN) as u16))
    }
}

/// A tile's place in its chunk.
pub(super) fn point_of(index: u8) -> Point {
    Point::new(i32::from(index) % CHUNK, i32::from(index) / CHUNK)
}

impl BitAnd for Patch {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for Patch {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Not for Patch {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|row| !row))
    }
}
