//! The two ways in which a [`Layer`](crate::Layer) keeps its chunks.

use std::sync::Arc;

use crate::{CHUNK_TILES, ChunkId};

/// Keeps the chunks that have been written to. Only this crate implements it.
pub trait Store<T> {
    fn new(chunk_count: usize) -> Self;
    fn get(&self, chunk: ChunkId) -> Option<&[T; CHUNK_TILES]>;
    fn get_or_add(&mut self, chunk: ChunkId) -> &mut [T; CHUNK_TILES];
}

/// Clones share each chunk until one writes to it, so a snapshot costs a pointer for each chunk.
#[derive(Clone, Debug)]
pub struct Shared<T>(Vec<Option<Arc<[T; CHUNK_TILES]>>>);

/// The chunks lie side by side, and a clone copies them. This suits what is used all over the
/// map at every tick: a write checks no count of owners, and touches fewer pages of memory.
#[derive(Clone, Debug)]
pub struct SideBySide<T> {
    /// Each chunk's place in `chunks`, or a number past their end.
    slots: Vec<u32>,
    chunks: Vec<[T; CHUNK_TILES]>,
}

impl<T: Copy + Default> Store<T> for Shared<T> {
    fn new(chunk_count: usize) -> Self {
        Self(vec![None; chunk_count])
    }

    #[inline]
    fn get(&self, chunk: ChunkId) -> Option<&[T; CHUNK_TILES]> {
        self.0[chunk.index()].as_deref()
    }

    #[inline]
    fn get_or_add(&mut self, chunk: ChunkId) -> &mut [T; CHUNK_TILES] {
        let blank = || Arc::new([T::default(); CHUNK_TILES]);
        Arc::make_mut(self.0[chunk.index()].get_or_insert_with(blank))
    }
}

impl<T: Copy + Default> Store<T> for SideBySide<T> {
    fn new(chunk_count: usize) -> Self {
        Self { slots: vec![u32::MAX; chunk_count], chunks: Vec::new() }
    }

    #[inline]
    fn get(&self, chunk: ChunkId) -> Option<&[T; CHUNK_TILES]> {
        self.chunks.get(self.slots[chunk.index()] as usize)
    }

    #[inline]
    fn get_or_add(&mut self, chunk: ChunkId) -> &mut [T; CHUNK_TILES] {
        let slot = &mut self.slots[chunk.index()];
        if *slot == u32::MAX {
            *slot = self.chunks.len() as u32;
            self.chunks.push([T::default(); CHUNK_TILES]);
        }
        &mut self.chunks[*slot as usize]
    }
}
