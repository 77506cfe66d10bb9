use std::sync::Arc;

use prefetch_index::prefetch_index;
use turnkey_grid::{CHUNK_TILES, ChunkId, ChunkMask, Extent, Pos, Rect};

use crate::spot::Spot;
use crate::tile::{Key, Tile};

/// The tiles of a map, and the step rule. Clones share the chunks that neither has changed.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    extent: Extent,
    chunks: Vec<Arc<Chunk>>,
    /// Each chunk's plain tiles once more, side by side, as most steps need nothing else.
    plain: Vec<ChunkMask>,
    fingerprint: u64,
}

/// A chunk's tiles, and the same again as bits.
#[derive(Clone, Debug)]
pub(crate) struct Chunk {
    pub(crate) tiles: [Tile; CHUNK_TILES],
    pub(crate) plain: ChunkMask,
    pub(crate) doors: ChunkMask,
    pub(crate) stairs: ChunkMask,
}

impl Terrain {
    pub(crate) fn new(extent: Extent) -> Self {
        let none = ChunkMask::EMPTY;
        let tiles = [Tile::Blocked; CHUNK_TILES];
        let blank = Arc::new(Chunk { tiles, plain: none, doors: none, stairs: none });
        let count = extent.chunk_count();
        Self { extent, chunks: vec![blank; count], plain: vec![none; count], fingerprint: 0 }
    }

    #[inline]
    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    /// A hash of the tiles, whatever edits led to them.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    #[inline]
    pub(crate) fn chunk(&self, chunk: ChunkId) -> &Chunk {
        &self.chunks[chunk.index()]
    }

    #[inline]
    pub(crate) fn chunk_at(&self, pos: Pos) -> Option<&Chunk> {
        self.extent.contains(pos).then(|| self.chunk(self.extent.locate(pos).0))
    }

    #[inline]
    pub(crate) fn tile(&self, pos: Pos) -> Tile {
        if !self.extent.contains(pos) {
            return Tile::Blocked;
        }
        let (chunk, index) = self.extent.locate(pos);
        self.chunk(chunk).tiles[usize::from(index)]
    }

    /// Whether a tile is walkable and no door.
    #[inline]
    pub(crate) fn is_plain(&self, pos: Pos) -> bool {
        self.extent.contains(pos) && {
            let (chunk, index) = self.extent.locate(pos);
            self.plain[chunk.index()].get(index)
        }
    }

    /// Fetches what most steps in a chunk read.
    #[inline]
    pub(crate) fn prefetch(&self, chunk: ChunkId) {
        prefetch_index(&self.plain, chunk.index());
    }

    /// Whether the holder of a key can stand on a tile.
    #[inline]
    pub(crate) fn admits(&self, pos: Pos, key: Key) -> bool {
        self.is_plain(pos) || self.tile(pos).opens_to(key)
    }

    /// The tiles of a chunk that lie in a rectangle.
    pub(crate) fn mask(&self, chunk: ChunkId, rect: Rect) -> ChunkMask {
        let whole = self.extent.chunk_rect(chunk);
        rect.intersection(whole).map_or(ChunkMask::EMPTY, |part| {
            let (min, max) = (part.min() - whole.min(), part.max() - whole.min());
            let before = ChunkMask::corner(min.x, max.y + 1) | ChunkMask::corner(max.x + 1, min.y);
            ChunkMask::corner(max.x + 1, max.y + 1) & !before
        })
    }

    /// Stores `tile(index)` on these tiles of a chunk, and says whether any changed.
    pub(crate) fn write(
        &mut self,
        id: ChunkId,
        mask: ChunkMask,
        tile: impl Fn(u8) -> Tile,
    ) -> bool {
        let old = &self.chunk(id).tiles;
        if mask.tiles().all(|index| old[usize::from(index)] == tile(index)) {
            return false;
        }
        let chunk = Arc::make_mut(&mut self.chunks[id.index()]);
        for index in mask.tiles() {
            let new = tile(index);
            let old = std::mem::replace(&mut chunk.tiles[usize::from(index)], new);
            self.fingerprint ^= scramble(id, index, old) ^ scramble(id, index, new);
            chunk.plain.set(index, new.is_plain());
            chunk.doors.set(index, new.is_door());
            chunk.stairs.set(index, new == Tile::Stairs);
        }
        self.plain[id.index()] = chunk.plain;
        true
    }

    /// Whether stairs lead from this tile to the one above.
    #[inline]
    pub(crate) fn climbs(&self, pos: Pos) -> bool {
        self.tile(pos) == Tile::Stairs && self.is_plain(pos.above())
    }

    /// Whether one may step from a tile to its neighbour.
    #[inline]
    pub(crate) fn can_step(&self, from: Pos, to: Pos, key: Key) -> bool {
        if from.z != to.z {
            self.climbs(from.min(to))
        } else if from.x != to.x && from.y != to.y {
            let square = [from, to, Pos { x: to.x, ..from }, Pos { y: to.y, ..from }];
            square.into_iter().all(|pos| self.is_plain(pos))
        } else {
            self.admits(to, key)
        }
    }

    /// The tiles one step away.
    pub(crate) fn steps(&self, from: Pos, key: Key) -> impl Iterator<Item = Pos> {
        let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)];
        let corners = corners.map(|(x, y)| Pos::new(from.x + x, from.y + y, from.z));
        let all = from.sides().into_iter().chain(corners).chain([from.above(), from.below()]);
        all.filter(move |to| self.can_step(from, *to, key))
    }

    /// The door or the foot of the stairs that a step between two neighbours goes through.
    #[inline]
    pub(crate) fn gate(&self, from: Spot, to: Spot) -> Option<Spot> {
        if from.level() == to.level() {
            (!self.is_plain(to.pos()) && self.tile(to.pos()).is_door()).then_some(to)
        } else {
            Some(from.min(to))
        }
    }

    /// Whether the direct walk between two tiles is free: straight steps first, then diagonals.
    pub(crate) fn has_beeline(&self, from: Pos, to: Pos, key: Key) -> bool {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let (diagonals, x, y) = (dx.abs().min(dy.abs()), dx.signum(), dy.signum());
        let before_end = |steps: i32| Pos::new(to.x - steps * x, to.y - steps * y, to.z);
        let bend = before_end(diagonals);
        let (side_x, side_y) = ((bend.x - from.x).signum(), (bend.y - from.y).signum());
        let after_start = |steps| Pos::new(from.x + steps * side_x, from.y + steps * side_y, to.z);
        let straights = (dx.abs() - dy.abs()).abs();
        from.z == to.z
            && (1..straights + 1).all(|steps| self.admits(after_start(steps), key))
            && (0..diagonals).all(|left| self.can_step(before_end(left + 1), before_end(left), key))
    }
}

/// A tile's share of the fingerprint, by the finaliser of SplitMix64.
fn scramble(chunk: ChunkId, index: u8, tile: Tile) -> u64 {
    let mut bits = u64::from(chunk.0) << 24 | u64::from(index) << 16 | u64::from(tile.code());
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
