use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use turnkey_grid::{CHUNK_TILES, Pos};

use crate::routing::Buckets;
use crate::spot::Spot;
use crate::{Class, Length, NavMap};

impl NavMap {
    /// Which of these tiles is the nearest by walking, and how far, if any is within `limit`.
    /// Of equals, the first in the list wins.
    ///
    /// Tiles are tried in the order of their unobstructed distance, until none can do better.
    pub fn nearest_of(
        &self,
        from: Pos,
        tiles: impl IntoIterator<Item = Pos>,
        class: Class,
        mut limit: Length,
    ) -> Option<(usize, Length)> {
        if !self.passable(from, class) {
            return None;
        }
        let on_map = tiles.into_iter().enumerate().filter(|(_, to)| self.extent().contains(*to));
        let mut candidates: BinaryHeap<_> = on_map
            .map(|(index, to)| Reverse((Length::unobstructed(from, to), index, Spot::of(to))))
            .filter(|Reverse((least, ..))| *least <= limit)
            .collect();
        let mut best: Option<(Length, usize)> = None;
        while let Some(Reverse((least, index, to))) = candidates.pop() {
            if least > limit {
                break;
            }
            if let Some(length) = self.distance_within(from, to.pos(), class, limit, 0) {
                best = Some(best.map_or((length, index), |best| best.min((length, index))));
                limit = length;
            }
        }
        best.map(|(length, index)| (index, length))
    }

    /// The nearest tile by walking that `accept` takes, and how far, if any is within `limit`.
    /// Of equals, the first in reading order wins.
    ///
    /// This visits every nearer tile. For far places that can be listed, use [`Self::nearest_of`].
    pub fn nearest(
        &self,
        from: Pos,
        class: Class,
        mut limit: Length,
        mut accept: impl FnMut(Pos) -> bool,
    ) -> Option<(Pos, Length)> {
        if !self.passable(from, class) {
            return None;
        }
        let (map, class) = self.seen_by(class);
        let mut chunks = BTreeMap::new();
        let mut lower = |pos, length: u32| {
            let (chunk, index) = self.extent().locate(pos);
            let lengths = chunks.entry(chunk).or_insert_with(|| Box::new([u32::MAX; CHUNK_TILES]));
            let before = lengths[usize::from(index)];
            lengths[usize::from(index)] = before.min(length);
            before
        };
        let (mut queue, mut best, mut visited) = (Buckets::default(), None, 0);
        lower(from, 0);
        queue.push(0, Spot::of(from).bits());
        while let Some((length, bits)) = queue.pop(limit.0) {
            let pos = Spot::from_bits(bits).pos();
            if length > limit.0 || lower(pos, length) < length {
                continue;
            }
            visited += 1;
            if best.is_none_or(|best| (length, pos) < best) && accept(pos) {
                (best, limit) = (Some((length, pos)), Length(length));
            }
            for next in map.terrain.steps(pos, class.into()) {
                let further = length + Length::unobstructed(pos, next).0;
                if further <= limit.0 && further < lower(next, further) {
                    queue.push(further, Spot::of(next).bits());
                }
            }
        }
        self.caches().work.nodes_visited += visited;
        best.map(|(length, pos)| (pos, Length(length)))
    }
}
