//! Which tiles of the levels below the camera's can be seen past the floors above them.

use std::time::Duration;

use turnkey_grid::{ChunkId, ChunkMask, Dir, Extent, Pos};

/// Tiles that a line of sight crosses while it sinks by one storey, and the one that stops it.
const SIGHT_REACH: usize = 5;
/// About what it takes to find the exposed tiles of one chunk.
const ONE_CHUNK: Duration = Duration::from_nanos(800);
const ALL: ChunkMask = ChunkMask([u16::MAX; 16]);

/// The tiles of a chunk that block the view.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cover {
    /// Floors and walls, which hide the level below.
    pub(super) filled: ChunkMask,
    pub(super) walls: ChunkMask,
}

/// The tiles that may show from some side. It errs toward showing.
#[derive(Debug)]
pub(super) struct Exposure {
    extent: Extent,
    /// By chunk, for the levels below the camera's.
    masks: Vec<ChunkMask>,
}

impl Exposure {
    /// For a camera on that level.
    pub(super) fn new(extent: Extent, level: i32, cover: impl Fn(ChunkId) -> Cover) -> Self {
        let per_level = extent.chunks_per_level() as usize;
        let mut masks = vec![ALL; per_level * level as usize];
        for below in (0..level).rev() {
            let seen_through = |chunk: ChunkId| {
                masks.get(chunk.index()).copied().unwrap_or(ALL) & !cover(chunk).filled
            };
            let mut seen: Vec<_> = extent.chunks_on(below + 1).map(seen_through).collect();
            if seen.iter().all(|mask| *mask == ALL) {
                continue;
            }
            let open: Vec<_> = extent.chunks_on(below).map(|chunk| !cover(chunk).walls).collect();
            for _ in 0..SIGHT_REACH {
                let passing: Vec<_> = seen.iter().zip(&open).map(|(a, b)| *a & *b).collect();
                let reached = grown(extent, &passing);
                seen.iter_mut().zip(reached).for_each(|(seen, more)| *seen = *seen | more);
            }
            masks[per_level * below as usize..][..per_level].copy_from_slice(&seen);
        }
        Self { extent, masks }
    }

    /// About what it takes to make one for a level.
    pub(super) fn cost(extent: Extent, level: i32) -> Duration {
        ONE_CHUNK * extent.chunks_per_level() * level as u32
    }

    pub(super) fn of(&self, chunk: ChunkId) -> ChunkMask {
        self.masks.get(chunk.index()).copied().unwrap_or(ALL)
    }

    pub(super) fn shows(&self, tile: Pos) -> bool {
        let (chunk, index) = self.extent.locate(tile);
        self.masks.get(chunk.index()).is_none_or(|mask| mask.get(index))
    }
}

/// The tiles of one level and the eight around each. All is open beyond the map.
fn grown(extent: Extent, level: &[ChunkMask]) -> Vec<ChunkMask> {
    let with_neighbours = |masks: &[ChunkMask], chunk: ChunkId, side: Dir| {
        let beside = |side| extent.neighbour(chunk, side).map_or(ALL, |it| masks[it.index()]).0;
        [beside(side), masks[chunk.index()].0, beside(side.opposite())]
    };
    let widen = |chunk| {
        let [west, own, east] = with_neighbours(level, chunk, Dir::West);
        let row = |y: usize| own[y] | own[y] << 1 | own[y] >> 1 | west[y] >> 15 | east[y] << 15;
        ChunkMask(std::array::from_fn(row))
    };
    let wide: Vec<_> = extent.chunks_on(0).map(widen).collect();
    let deepen = |chunk| {
        let rows = with_neighbours(&wide, chunk, Dir::North);
        let rows = rows.as_flattened();
        ChunkMask(std::array::from_fn(|y| rows[y + 15] | rows[y + 16] | rows[y + 17]))
    };
    extent.chunks_on(0).map(deepen).collect()
}
