//! Which tiles are portals, and which portals can be seen from a tile.
//!
//! A shortest route bends only where it rounds a corner, passes a door or takes stairs, so those
//! tiles are the portals. One portal sees another when every shortest walk between them is free and
//! touches no third. This is known as a simple subgoal graph.

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Dir, Extent, Point, Pos, Rect};

use crate::terrain::Terrain;

/// The portals of a chunk: doors, the tiles beside them, both ends of stairs, and outer corners.
///
/// `doors_of` gives those doors of a chunk that count.
pub(super) fn portals(
    terrain: &Terrain,
    id: ChunkId,
    doors_of: impl Fn(ChunkId) -> ChunkMask,
) -> ChunkMask {
    let (extent, chunk) = (terrain.extent(), terrain.chunk(id));
    if chunk.plain.is_empty() {
        return doors_of(id);
    }
    let origin = extent.origin(id);
    let plain = with_margin(extent, origin, |id| terrain.chunk(id).plain);
    let doors = with_margin(extent, origin, &doors_of);
    let bends = ChunkMask(std::array::from_fn(|y| {
        let row = plain[y + 1];
        let corners = |next: u32| next & ((row & !next) << 1 | (row & !next) >> 1);
        let thresholds = doors[y] | doors[y + 2] | doors[y + 1] << 1 | doors[y + 1] >> 1;
        ((corners(plain[y]) | corners(plain[y + 2]) | thresholds) >> 1) as u16
    }));
    let feet = terrain.chunk_at(origin.above()).map(|above| above.plain & chunk.stairs);
    let landings = terrain.chunk_at(origin.below()).map(|below| below.stairs);
    doors_of(id) | chunk.plain & (bends | feet.unwrap_or_default() | landings.unwrap_or_default())
}

/// A chunk's mask with a border of one tile from its neighbours.
fn with_margin(extent: Extent, origin: Pos, mask: impl Fn(ChunkId) -> ChunkMask) -> [u32; 18] {
    let at = |pos| if extent.contains(pos) { mask(extent.locate(pos).0) } else { ChunkMask::EMPTY };
    let offsets = [-CHUNK, 0, CHUNK];
    let around = offsets.map(|y| offsets.map(|x| at(origin + Point::new(x, y))));
    std::array::from_fn(|y| {
        let [west, own, east] =
            around[y.div_ceil(16)].each_ref().map(|mask| u32::from(mask.0[(y + 15) % 16]));
        west >> 15 | own << 1 | (east & 1) << 17
    })
}

/// The clear tiles, which are plain and no portal, as bits along rows and along columns.
#[derive(Debug)]
pub(super) struct Sight {
    rows: Lines,
    columns: Lines,
}

#[derive(Debug)]
struct Lines {
    words: Vec<u64>,
    /// Words in a line, which always ends on a bit that is not set.
    stride: usize,
    per_level: usize,
}

impl Sight {
    pub(super) fn new(extent: Extent) -> Self {
        let side = |chunks: u32| (chunks * CHUNK as u32) as usize;
        let (width, height) = (side(extent.chunk_columns()), side(extent.chunk_rows()));
        let levels = extent.levels() as usize;
        Self { rows: Lines::new(width, height, levels), columns: Lines::new(height, width, levels) }
    }

    pub(super) fn store(&mut self, origin: Pos, clear: ChunkMask) {
        for line in 0..CHUNK {
            self.rows.store(origin.z, origin.y + line, origin.x, clear.0[line as usize]);
            self.columns.store(origin.z, origin.x + line, origin.y, clear.column(line as u8));
        }
    }

    /// Offers every portal in sight of a plain tile, along with some walls that ended a look.
    /// Returns a rectangle around the clear tiles that were seen.
    pub(super) fn scan(&self, terrain: &Terrain, from: Pos, mut offer: impl FnMut(Pos)) -> Rect {
        let mut seen = Rect::at(from.point());
        let mut look = |at: Pos, dir: Dir, limit: i32| {
            let clear = self.run(at, dir);
            if clear < limit {
                offer(at + times(dir, clear + 1));
            }
            let reach = clear.min(limit);
            seen = seen.union(Rect::at(at.point() + times(dir, reach)));
            reach
        };
        let reaches = Dir::ALL.map(|dir| look(from, dir, i32::MAX));
        let mut ends = [None; 4];
        for (first, end) in Dir::ALL.into_iter().zip(&mut ends) {
            // Walk the diagonal and look along both sides, never further than the look before.
            let mut sides = [first, first.clockwise()].map(|dir| (dir, reaches[dir as usize]));
            let mut at = from;
            while sides.iter().all(|&(dir, reach)| reach > 0 || terrain.is_plain(at.step(dir))) {
                at = at.step(sides[0].0).step(sides[1].0);
                *end = Some(at);
                if !self.is_clear(at) {
                    break;
                }
                for (dir, reach) in sides.iter_mut().filter(|(_, reach)| *reach > 0) {
                    *reach = look(at, *dir, *reach);
                }
            }
        }
        for end in ends.into_iter().flatten() {
            seen = seen.union(Rect::at(end.point()));
            if terrain.is_plain(end) {
                offer(end);
            }
        }
        seen
    }

    #[inline]
    fn is_clear(&self, pos: Pos) -> bool {
        self.rows.line(pos.z, pos.y)[pos.x as usize / 64] >> (pos.x % 64) & 1 == 1
    }

    /// The number of clear tiles that follow a tile in one direction.
    #[inline]
    fn run(&self, from: Pos, dir: Dir) -> i32 {
        match dir {
            Dir::North => run_down(self.columns.line(from.z, from.x), from.y as usize),
            Dir::East => run_up(self.rows.line(from.z, from.y), from.x as usize),
            Dir::South => run_up(self.columns.line(from.z, from.x), from.y as usize),
            Dir::West => run_down(self.rows.line(from.z, from.y), from.x as usize),
        }
    }
}

impl Lines {
    fn new(length: usize, per_level: usize, levels: usize) -> Self {
        let stride = length / 64 + 1;
        Self { words: vec![0; stride * per_level * levels], stride, per_level }
    }

    #[inline]
    fn start(&self, level: i32, line: i32) -> usize {
        (level as usize * self.per_level + line as usize) * self.stride
    }

    #[inline]
    fn line(&self, level: i32, line: i32) -> &[u64] {
        &self.words[self.start(level, line)..][..self.stride]
    }

    fn store(&mut self, level: i32, line: i32, first: i32, bits: u16) {
        let index = self.start(level, line) + first as usize / 64;
        let word = &mut self.words[index];
        *word = *word & !(0xffff << (first % 64)) | u64::from(bits) << (first % 64);
    }
}

#[inline]
fn times(dir: Dir, count: i32) -> Point {
    Point::new(dir.offset().x * count, dir.offset().y * count)
}

/// The number of set bits straight after bit `from`.
#[inline]
fn run_up(line: &[u64], from: usize) -> i32 {
    let mut word = from / 64;
    let mut stops = !line[word] & (!1 << (from % 64));
    while stops == 0 {
        word += 1;
        stops = !line[word];
    }
    (word * 64 + stops.trailing_zeros() as usize - from - 1) as i32
}

/// The number of set bits straight before bit `from`.
#[inline]
fn run_down(line: &[u64], from: usize) -> i32 {
    let mut word = from / 64;
    let mut stops = !line[word] & ((1 << (from % 64)) - 1);
    while stops == 0 {
        if word == 0 {
            return from as i32;
        }
        word -= 1;
        stops = !line[word];
    }
    (from - 1 - (word * 64 + stops.ilog2() as usize)) as i32
}
