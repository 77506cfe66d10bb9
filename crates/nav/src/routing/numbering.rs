//! Which node stands on which tile.

use turnkey_grid::{CHUNK_TILES, ChunkMask};

/// The portals of one chunk and their node numbers.
///
/// The numbers are listed in reading order, so a portal's place in the list is the count of the
/// portals before it. That takes a fraction of the memory of a number for every tile.
#[derive(Clone, Debug, Default)]
pub(super) struct Numbering {
    portals: ChunkMask,
    /// For each group of eight tiles, the count of the portals before it.
    group_starts: [u8; CHUNK_TILES / 8],
    nodes: Box<[u32]>,
}

impl Numbering {
    /// Numbers the portals in reading order. `node_on` is given the index of each one's tile.
    pub(super) fn new(portals: ChunkMask, node_on: impl FnMut(u8) -> u32) -> Self {
        let mut group_starts = [0; CHUNK_TILES / 8];
        for next in 1..group_starts.len() {
            group_starts[next] =
                group_starts[next - 1] + group(&portals, next - 1).count_ones() as u8;
        }
        Self { portals, group_starts, nodes: portals.tiles().map(node_on).collect() }
    }

    pub(super) fn portals(&self) -> ChunkMask {
        self.portals
    }

    pub(super) fn nodes(&self) -> &[u32] {
        &self.nodes
    }

    /// The node on the tile with this index, if that is a portal.
    #[inline]
    pub(super) fn get(&self, index: u8) -> Option<u32> {
        let (which, bit) = (usize::from(index / 8), 1 << (index % 8));
        let bits = group(&self.portals, which);
        (bits & bit != 0).then(|| {
            let before = (bits & (bit - 1)).count_ones() as usize;
            self.nodes[usize::from(self.group_starts[which]) + before]
        })
    }
}

/// One group of eight tiles in a mask.
#[inline]
fn group(mask: &ChunkMask, which: usize) -> u8 {
    mask.0[which / 2].to_le_bytes()[which % 2]
}
