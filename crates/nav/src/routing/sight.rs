//! Which tiles are portals, and which portals can be seen from a tile.
//!
//! A shortest route bends only where it rounds a corner, passes a door or takes stairs, so those
//! tiles are the portals. One portal sees another when every shortest walk between them is free and
//! touches no third. This is known as a simple subgoal graph.

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Extent, Point, Pos, Rect};

use super::bit_lines::BitLines;
use super::taut::Heading;
use crate::Length;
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
    rows: BitLines,
    columns: BitLines,
}

/// A tile that ended a look and may be a portal, with the edge that would lead there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub(super) pos: Pos,
    pub(super) length: u32,
    pub(super) heading: Heading,
}

impl Offer {
    #[inline]
    pub(super) fn between(from: Pos, pos: Pos) -> Self {
        let heading = Heading::of(pos.x - from.x, pos.y - from.y);
        Self { pos, length: Length::unobstructed(from, pos).0, heading }
    }
}

/// Where the walk along a diagonal ended, and how far from its start it saw along each axis.
#[derive(Clone, Copy)]
struct Sweep {
    end: Pos,
    width: i32,
    height: i32,
}

impl Sight {
    pub(super) fn new(extent: Extent) -> Self {
        let side = |chunks: u32| (chunks * CHUNK as u32) as usize;
        let (width, height) = (side(extent.chunk_columns()), side(extent.chunk_rows()));
        let levels = extent.levels() as usize;
        Self {
            rows: BitLines::new(width, height, levels),
            columns: BitLines::new(height, width, levels),
        }
    }

    pub(super) fn store(&mut self, origin: Pos, clear: ChunkMask) {
        let Pos { x, y, z } = origin;
        for line in 0..CHUNK {
            self.rows.store(self.rows.address(z, y + line, x), clear.0[line as usize]);
            self.columns.store(self.columns.address(z, x + line, y), clear.column(line as u8));
        }
    }

    /// Adds to `offers` every portal in sight of a plain tile, and some walls that ended a look.
    /// Returns a rectangle around the clear tiles that were seen.
    ///
    /// The order of the offers decides between routes of equal length, so replays depend on it.
    pub(super) fn scan(&self, terrain: &Terrain, from: Pos, offers: &mut Vec<Offer>) -> Rect {
        let Pos { x, y, z } = from;
        let (row, column) = (self.rows.address(z, y, x), self.columns.address(z, x, y));
        let north = self.columns.run::<-1>(column - 1, i32::MAX);
        let east = self.rows.run::<1>(row + 1, i32::MAX);
        let south = self.columns.run::<1>(column + 1, i32::MAX);
        let west = self.rows.run::<-1>(row - 1, i32::MAX);
        let stops = [(x, y - north - 1), (x + east + 1, y), (x, y + south + 1), (x - west - 1, y)];
        offers.extend(stops.map(|(x, y)| Offer::between(from, Pos::new(x, y, z))));
        let sweeps = [
            self.sweep::<1, -1>(terrain, from, (east, north), offers),
            self.sweep::<1, 1>(terrain, from, (east, south), offers),
            self.sweep::<-1, 1>(terrain, from, (west, south), offers),
            self.sweep::<-1, -1>(terrain, from, (west, north), offers),
        ];
        for Sweep { end, .. } in sweeps {
            if end != from && terrain.is_plain(end) {
                offers.push(Offer::between(from, end));
            }
        }
        let [ne, se, sw, nw] = sweeps;
        Rect::spanning(
            Point::new(x - nw.width.max(sw.width), y - nw.height.max(ne.height)),
            Point::new(x + ne.width.max(se.width), y + sw.height.max(se.height)),
        )
    }

    /// Walks the diagonal `X`, `Y`. From each tile it looks along the row and the column, but never
    /// further than the look before. `across` and `along` are the lengths of the first two looks.
    #[inline]
    fn sweep<const X: i32, const Y: i32>(
        &self,
        terrain: &Terrain,
        from: Pos,
        (mut across, mut along): (i32, i32),
        offers: &mut Vec<Offer>,
    ) -> Sweep {
        let Pos { mut x, mut y, z } = from;
        let (mut row, mut column) = (self.rows.address(z, y, x), self.columns.address(z, x, y));
        let (mut steps, mut width, mut height) = (0, across, along);
        // The runs of clear tiles in the row and the column, counted from the tile on the diagonal.
        let (mut in_row, mut in_column) = (across + 1, along + 1);
        while (in_row > 1 || terrain.is_plain(Pos::new(x + X, y, z)))
            && (in_column > 1 || terrain.is_plain(Pos::new(x, y + Y, z)))
        {
            (x, y, steps) = (x + X, y + Y, steps + 1);
            row = row.wrapping_add_signed(self.rows.step(Y, X));
            column = column.wrapping_add_signed(self.columns.step(X, Y));
            in_row = self.rows.run::<X>(row, across);
            in_column = self.columns.run::<Y>(column, along);
            if in_row <= across || in_column <= along {
                if in_row == 0 {
                    break;
                }
                let mut offer = |(dx, dy): (i32, i32), run: i32, reach: i32| {
                    if run <= reach {
                        offers.push(Offer {
                            pos: Pos::new(x + dx * run, y + dy * run, z),
                            length: steps as u32 * Length::DIAGONAL.0
                                + run as u32 * Length::STRAIGHT.0,
                            heading: Heading::of(X + dx, Y + dy),
                        });
                    }
                };
                // The two looks are offered in clockwise order.
                if X == Y {
                    offer((X, 0), in_row, across);
                    offer((0, Y), in_column, along);
                } else {
                    offer((0, Y), in_column, along);
                    offer((X, 0), in_row, across);
                }
                (across, along) = (across.min(in_row - 1), along.min(in_column - 1));
            }
            (width, height) = (width.max(steps + across), height.max(steps + along));
        }
        Sweep { end: Pos::new(x, y, z), width: width.max(steps), height: height.max(steps) }
    }
}
