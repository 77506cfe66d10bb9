use std::ops::{BitAnd, BitOr, Not};

/// A set of tiles in one chunk: bit x of row y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ChunkMask(pub [u16; 16]);

impl ChunkMask {
    /// No tile.
    pub const EMPTY: Self = Self([0; 16]);

    /// The `width` × `height` tiles in the north-west corner: what a chunk at the map's edge covers.
    pub fn corner(width: i32, height: i32) -> Self {
        let row = ((1_u32 << width) - 1) as u16;
        Self(std::array::from_fn(|y| if (y as i32) < height { row } else { 0 }))
    }

    /// Whether the tile with this index is in the set.
    #[inline]
    pub fn get(&self, index: u8) -> bool {
        self.0[usize::from(index / 16)] >> (index % 16) & 1 == 1
    }

    /// Adds or removes a tile.
    #[inline]
    pub fn set(&mut self, index: u8, member: bool) {
        let (row, x) = (&mut self.0[usize::from(index / 16)], index % 16);
        *row = *row & !(1 << x) | u16::from(member) << x;
    }

    /// Whether no tile is in the set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Column x, with bit y for row y.
    #[inline]
    pub fn column(&self, x: u8) -> u16 {
        (0..16).fold(0, |column, y| column | (self.0[y] >> x & 1) << y)
    }

    /// The indices of its tiles, in reading order.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        let mut words: [u64; 4] = std::array::from_fn(|word| {
            (0..4).fold(0, |bits, row| bits | u64::from(self.0[word * 4 + row]) << (16 * row))
        });
        let mut word = 0;
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros();
            words[word] &= words[word] - 1;
            Some((word as u32 * 64 + bit) as u8)
        })
    }
}

impl BitAnd for ChunkMask {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for ChunkMask {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Not for ChunkMask {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|row| !row))
    }
}
