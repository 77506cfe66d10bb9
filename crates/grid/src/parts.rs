use crate::ChunkMask;

/// The connected parts of one chunk: its open tiles, joined by their sides.
///
/// Both rooms and walking regions are stitched together from these. Parts are numbered from 0 in
/// the reading order of their first tiles, so equal masks give equal numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    open: ChunkMask,
    blocks: Vec<Block>,
    count: u8,
    /// For each row, the first of the blocks that cross it. They follow from west to east.
    row_starts: [u8; 16],
}

/// A rectangle of open tiles within one part.
///
/// Buildings repeat their rows, so a run of tiles is labelled once for all the equal rows below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// Bit x for each of its columns.
    pub columns: u16,
    /// Its first row.
    pub top: u8,
    /// The number of its rows.
    pub height: u8,
    /// The part that it belongs to.
    pub part: u8,
}

impl Block {
    /// The index of its north-west tile.
    #[inline]
    pub fn first_tile(self) -> u8 {
        self.top * 16 + self.columns.trailing_zeros() as u8
    }

    /// The number of its columns.
    #[inline]
    pub fn width(self) -> u8 {
        (16 - self.columns.leading_zeros() - self.columns.trailing_zeros()) as u8
    }
}

impl Parts {
    /// Labels a chunk's open tiles.
    pub fn of(open: ChunkMask) -> Self {
        let mut parts = Self::default();
        parts.relabel(open);
        parts
    }

    /// Labels a chunk again, in the memory that it already has.
    pub fn relabel(&mut self, open: ChunkMask) {
        self.open = open;
        self.blocks.clear();
        let mut above = 0..0;
        let mut top = 0;
        while top < 16 {
            let row = open.0[top];
            let height = open.0[top..].iter().take_while(|below| **below == row).count();
            let start = self.blocks.len();
            self.row_starts[top..top + height].fill(start as u8);
            let mut rest = row;
            while rest != 0 {
                // Adding the lowest bit carries through its run, and clears just that.
                let columns = rest & !rest.wrapping_add(rest & rest.wrapping_neg());
                rest ^= columns;
                // Until the blocks are numbered, `part` is the parent in a union-find forest.
                let own = self.blocks.len();
                self.blocks.push(Block {
                    columns,
                    top: top as u8,
                    height: height as u8,
                    part: own as u8,
                });
                for upper in above.clone() {
                    let upper: usize = upper;
                    if self.blocks[upper].columns & columns != 0 {
                        self.join(upper, own);
                    }
                }
            }
            above = start..self.blocks.len();
            top += height;
        }
        self.number();
    }

    fn join(&mut self, a: usize, b: usize) {
        let root = |mut block: usize| {
            while usize::from(self.blocks[block].part) != block {
                block = usize::from(self.blocks[block].part);
            }
            block
        };
        let (a, b) = (root(a), root(b));
        self.blocks[a.max(b)].part = a.min(b) as u8;
    }

    /// A parent always comes before its child, so one pass turns parents into part numbers.
    fn number(&mut self) {
        self.count = 0;
        for block in 0..self.blocks.len() {
            let parent = usize::from(self.blocks[block].part);
            let is_root = parent == block;
            self.blocks[block].part = if is_root { self.count } else { self.blocks[parent].part };
            self.count += u8::from(is_root);
        }
    }

    /// The tiles that were labelled.
    #[inline]
    pub fn open(&self) -> &ChunkMask {
        &self.open
    }

    /// The number of parts: at most 128.
    #[inline]
    pub fn count(&self) -> u8 {
        self.count
    }

    /// Rectangles that cover the open tiles, in the reading order of their first tiles.
    #[inline]
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The part of the tile with this index, if it is open.
    #[inline]
    pub fn part_at(&self, index: u8) -> Option<u8> {
        if !self.open.get(index) {
            return None;
        }
        let row = &self.blocks[usize::from(self.row_starts[usize::from(index / 16)])..];
        row.iter().find(|block| block.columns >> (index % 16) & 1 == 1).map(|block| block.part)
    }

    /// The tiles of one part.
    pub fn mask(&self, part: u8) -> ChunkMask {
        let mut mask = ChunkMask::EMPTY;
        for block in self.blocks.iter().filter(|block| block.part == part) {
            let rows = usize::from(block.top)..usize::from(block.top + block.height);
            mask.0[rows].iter_mut().for_each(|row| *row |= block.columns);
        }
        mask
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn flood_fill(open: ChunkMask) -> [Option<u8>; 256] {
        let mut labels = [None; 256];
        let mut count = 0;
        for first in open.tiles() {
            if labels[usize::from(first)].is_some() {
                continue;
            }
            let mut pending = vec![(i32::from(first % 16), i32::from(first / 16))];
            while let Some((x, y)) = pending.pop() {
                let index = (y * 16 + x) as u8;
                let inside = (0..16).contains(&x) && (0..16).contains(&y);
                if inside && open.get(index) && labels[usize::from(index)].replace(count).is_none()
                {
                    pending.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
                }
            }
            count += 1;
        }
        labels
    }

    #[test]
    fn parts_equal_a_flood_fill() {
        let mut rng = Rng::new(1);
        let chequered = ChunkMask(std::array::from_fn(|y| 0x5555 << (y % 2)));
        let random = (0..2000).map(|round| {
            let mut row = 0;
            ChunkMask(std::array::from_fn(|_| {
                if rng.chance(1, 1 + round % 3) {
                    row = (rng.next_u32() | (rng.next_u32() * (round % 2))) as u16;
                }
                row
            }))
        });
        for open in random.chain([chequered, ChunkMask::EMPTY, !ChunkMask::EMPTY]) {
            let parts = Parts::of(open);
            assert_eq!(std::array::from_fn(|index| parts.part_at(index as u8)), flood_fill(open));
        }
    }
}
