/// A bucket spans 128 units of length, which is less than any step.
const SHIFT: u32 = 7;
const NONE: u32 = u32::MAX;

/// A priority queue for keys that never fall below the last one taken, with both operations in
/// constant time. Keys within a bucket come out in any order, though always in the same one.
#[derive(Debug, Default)]
pub(crate) struct Buckets {
    /// The newest entry of each bucket.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    floor: u32,
    current: usize,
    waiting: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    item: u32,
    key: u32,
    older: u32,
}

impl Buckets {
    /// Empties the queue, for keys from `floor` up.
    pub(crate) fn reset(&mut self, floor: u32) {
        self.heads.clear();
        self.entries.clear();
        (self.floor, self.current, self.waiting) = (floor, 0, 0);
    }

    #[inline]
    pub(crate) fn push(&mut self, key: u32, item: u32) {
        let bucket = ((key - self.floor) >> SHIFT) as usize;
        if bucket >= self.heads.len() {
            self.heads.resize(bucket + 128, NONE);
        }
        let older = std::mem::replace(&mut self.heads[bucket], self.entries.len() as u32);
        self.entries.push(Entry { item, key, older });
        self.waiting += 1;
    }

    /// A key and its item from the lowest bucket, unless all that is left lies beyond `bound`.
    #[inline]
    pub(crate) fn pop(&mut self, bound: u32) -> Option<(u32, u32)> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.heads[self.current] == NONE {
            self.current += 1;
        }
        let entry = self.entries[self.heads[self.current] as usize];
        self.heads[self.current] = entry.older;
        (self.floor + ((self.current as u32) << SHIFT) <= bound).then_some((entry.key, entry.item))
    }
}
