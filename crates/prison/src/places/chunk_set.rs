//! A set of chunks.

use turnkey_grid::ChunkId;

/// A bit for each chunk, up to the last that was ever in the set.
#[derive(Clone, Debug, Default)]
pub(super) struct ChunkSet {
    words: Vec<u64>,
    len: u32,
}

impl ChunkSet {
    pub(super) fn len(&self) -> u32 {
        self.len
    }

    #[inline]
    pub(super) fn contains(&self, chunk: ChunkId) -> bool {
        self.words.get(chunk.index() / 64).is_some_and(|word| word >> (chunk.0 % 64) & 1 == 1)
    }

    #[inline]
    pub(super) fn set(&mut self, chunk: ChunkId, is_member: bool) {
        if self.contains(chunk) != is_member {
            self.words.resize(self.words.len().max(chunk.index() / 64 + 1), 0);
            self.words[chunk.index() / 64] ^= 1 << (chunk.0 % 64);
            self.len = if is_member { self.len + 1 } else { self.len - 1 };
        }
    }

    /// Its chunks, in order.
    pub(super) fn iter(&self) -> impl Iterator<Item = ChunkId> {
        (0..).step_by(64).zip(&self.words).flat_map(|(first, word)| {
            let left = std::iter::successors(Some(*word), |bits| Some(bits & bits.wrapping_sub(1)));
            left.take_while(|bits| *bits != 0)
                .map(move |bits| ChunkId(first + bits.trailing_zeros()))
        })
    }
}

impl PartialEq for ChunkSet {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}
