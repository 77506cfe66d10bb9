//! A cache of which tiles have a hard floor, as bits. Only those get dirty. Every step asks, and
//! whole tiles are slow to fetch.

use prefetch_index::prefetch_index;
use turnkey_grid::{ChunkId, ChunkMask, Extent, Pos};

use crate::site::{Site, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Paving {
    extent: Extent,
    chunks: Vec<ChunkMask>,
}

impl Paving {
    pub(crate) fn of(site: &Site) -> Self {
        let extent = site.extent();
        let mut paving = Self { extent, chunks: vec![ChunkMask::EMPTY; extent.chunk_count()] };
        site.tiles().used_tiles().for_each(|(pos, tile)| paving.set(pos, tile));
        paving
    }

    pub(crate) fn set(&mut self, pos: Pos, tile: Tile) {
        let (chunk, index) = self.extent.locate(pos);
        self.chunks[chunk.index()].set(index, tile.has_hard_floor());
    }

    #[inline]
    pub(super) fn is_hard(&self, chunk: ChunkId, index: u8) -> bool {
        self.chunks[chunk.index()].get(index)
    }

    #[inline]
    pub(super) fn prefetch(&self, chunk: ChunkId) {
        prefetch_index(&self.chunks, chunk.index());
    }
}
