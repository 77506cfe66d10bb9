use std::fmt;
use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::Xxh3Default;

const BATCH: usize = 1000;

/// A fingerprint of a game's state that is equal on every machine.
///
/// It goes through [`Hash`] and not through the serialiser, so that a field which saving forgets
/// shows up as a changed hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateHash(pub u64);

impl StateHash {
    /// The fingerprint of a value.
    pub fn of(state: &impl Hash) -> Self {
        let mut hasher =
            Portable { digest: Xxh3Default::new(), pending: Vec::with_capacity(BATCH) };
        state.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Writes integers at a fixed width and byte order. The signed ones default to these.
struct Portable {
    digest: Xxh3Default,
    /// State comes a few bytes at a time, and the digest is far quicker on many at once.
    pending: Vec<u8>,
}

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        let mut digest = self.digest.clone();
        digest.update(&self.pending);
        digest.digest()
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        if self.pending.len() + bytes.len() > BATCH {
            self.digest.update(&self.pending);
            self.pending.clear();
        }
        self.pending.extend_from_slice(bytes);
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write(&value.to_le_bytes());
    }

    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.write(&value.to_le_bytes());
    }

    #[inline]
    fn write_u64(&mut self, value: u64) {
        self.write(&value.to_le_bytes());
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }
}
