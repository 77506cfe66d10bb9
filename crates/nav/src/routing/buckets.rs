/// A bucket spans 128 units of length, which is less than any step.
const SHIFT: u32 = 7;
const NONE: u32 = u32::MAX;

/// A priority queue for keys that never fall below the last one taken, with both operations in
/// constant time. Keys within a bucket come out in any order, though always in the same one.
#[derive(Debug)]
pub(crate) struct Buckets<T = u32> {
    /// The newest entry of each bucket.
    heads: Vec<u32>,
    entries: Vec<Entry<T>>,
    floor: u32,
    /// No bucket before this one holds an entry.
    current: usize,
    waiting: usize,
}

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    item: T,
    key: u32,
    older: u32,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { heads: Vec::new(), entries: Vec::new(), floor: 0, current: 0, waiting: 0 }
    }
}

impl<T: Copy> Buckets<T> {
    /// Empties the queue, for keys from `floor` up.
    pub(crate) fn reset(&mut self, floor: u32) {
        self.heads.clear();
        self.entries.clear();
        (self.floor, self.current, self.waiting) = (floor, usize::MAX, 0);
    }

    #[inline]
    pub(crate) fn push(&mut self, key: u32, item: T) {
        let bucket = ((key - self.floor) >> SHIFT) as usize;
        if bucket >= self.heads.len() {
            self.heads.resize(bucket + 128, NONE);
        }
        let older = std::mem::replace(&mut self.heads[bucket], self.entries.len() as u32);
        self.entries.push(Entry { item, key, older });
        self.current = self.current.min(bucket);
        self.waiting += 1;
    }

    /// A key and its item from the lowest bucket, unless all that is left lies beyond `bound`.
    #[inline]
    pub(crate) fn pop(&mut self, bound: u32) -> Option<(u32, T)> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.heads[self.current] == NONE {
            self.current += 1;
        }
        let entry = self.entries[self.heads[self.current] as usize];
        self.heads[self.current] = entry.older;
        (self.floor + ((self.current as u32) << SHIFT) <= bound).then_some((entry.key, entry.item))
    }
}
