use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use crate::store::{Shared, SideBySide, Store};
use crate::{CHUNK_TILES, ChunkId, Extent, Pos};

/// One value for each tile of a map, stored by chunk.
///
/// A chunk that holds only defaults takes no memory, and clones share their chunks until one is
/// written to. So a snapshot of a large map costs a pointer for each chunk.
#[derive(Clone, Debug)]
pub struct Layer<T, S = Shared<T>> {
    extent: Extent,
    chunks: S,
    values: PhantomData<T>,
}

/// A layer that is used all over at every tick. It is quicker to read and write, and a clone copies it.
pub type BusyLayer<T> = Layer<T, SideBySide<T>>;

impl<T: Copy + Default + PartialEq> Layer<T> {
    /// The default value on every tile.
    pub fn new(extent: Extent) -> Self {
        Self::blank(extent)
    }
}

impl<T: Copy + Default + PartialEq, S: Store<T>> Layer<T, S> {
    /// As [`Layer::new`], for either kind of layer.
    pub fn blank(extent: Extent) -> Self {
        Self { extent, chunks: S::new(extent.chunk_count()), values: PhantomData }
    }

    /// The map's size.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// A tile's value, or the default off the map.
    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        if !self.extent.contains(pos) {
            return T::default();
        }
        let (chunk, index) = self.extent.locate(pos);
        self.chunk(chunk).map_or_else(T::default, |tiles| tiles[usize::from(index)])
    }

    /// Stores a value on a tile of the map.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        let (chunk, index) = self.extent.locate(pos);
        self.chunk_mut(chunk)[usize::from(index)] = value;
    }

    /// A chunk's values in reading order, or `None` if it was never written to.
    #[inline]
    pub fn chunk(&self, chunk: ChunkId) -> Option<&[T; CHUNK_TILES]> {
        self.chunks.get(chunk)
    }

    /// A chunk's values, to be written to. Those past the map's edge must stay default.
    #[inline]
    pub fn chunk_mut(&mut self, chunk: ChunkId) -> &mut [T; CHUNK_TILES] {
        self.chunks.get_or_add(chunk)
    }

    /// The chunks that hold anything but defaults, in order.
    pub fn used_chunks(&self) -> impl Iterator<Item = (ChunkId, &[T; CHUNK_TILES])> {
        self.extent
            .chunks()
            .filter_map(|chunk| Some((chunk, self.chunk(chunk)?)))
            .filter(|(_, tiles)| tiles.iter().any(|tile| *tile != T::default()))
    }

    /// The tiles that hold anything but the default, chunk by chunk.
    pub fn used_tiles(&self) -> impl Iterator<Item = (Pos, T)> {
        self.used_chunks().flat_map(move |(chunk, tiles)| {
            (0..=u8::MAX)
                .zip(tiles)
                .filter(|(_, tile)| **tile != T::default())
                .map(move |(index, tile)| (self.extent.pos(chunk, index), *tile))
        })
    }
}

// A chunk that was built on and cleared again must equal one that was never touched.
impl<T: Copy + Default + PartialEq, S: Store<T>> PartialEq for Layer<T, S> {
    fn eq(&self, other: &Self) -> bool {
        self.extent == other.extent && self.used_chunks().eq(other.used_chunks())
    }
}

impl<T: Copy + Default + Eq, S: Store<T>> Eq for Layer<T, S> {}

impl<T: Copy + Default + PartialEq + Hash, S: Store<T>> Hash for Layer<T, S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.extent.hash(state);
        for (chunk, tiles) in self.used_chunks() {
            chunk.hash(state);
            // One by one, as a slice of integers would be hashed in the machine's byte order.
            tiles.iter().for_each(|tile| tile.hash(state));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::StateHash;

    #[test]
    fn a_cleared_layer_equals_a_new_one_and_its_snapshot_keeps_the_value() {
        let new = Layer::<u8>::new(Extent::new(40, 40, 2).unwrap());
        let (mut layer, pos) = (new.clone(), Pos::new(17, 3, 1));
        layer.set(pos, 7);
        let snapshot = layer.clone();
        layer.set(pos, 0);
        assert_eq!((StateHash::of(&layer), &layer), (StateHash::of(&new), &new));
        assert_eq!(snapshot.used_tiles().collect::<Vec<_>>(), [(pos, 7)]);
    }

    #[test]
    fn a_busy_layer_hashes_as_a_plain_one_whatever_the_order_of_writing() {
        let extent = Extent::new(40, 40, 2).unwrap();
        let (mut plain, mut busy) = (Layer::<u8>::new(extent), BusyLayer::blank(extent));
        let writes = [(Pos::new(17, 3, 1), 7), (Pos::new(0, 39, 0), 2), (Pos::new(1, 39, 0), 5)];
        writes.iter().for_each(|&(pos, value)| plain.set(pos, value));
        writes.iter().rev().for_each(|&(pos, value)| busy.set(pos, value));
        assert_eq!(StateHash::of(&busy), StateHash::of(&plain));
        assert_eq!([busy.get(writes[0].0), busy.get(Pos::new(17, 3, 0))], [7, 0]);
    }
}
