//! Which kinds of object a room holds.

use crate::content::{MAX_ROWS, ObjectKind};

/// A bit for each row of the table of objects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ObjectSet([u64; MAX_ROWS.div_ceil(64)]);

impl ObjectSet {
    /// Adds a kind, and the standard kind that it stands in for.
    pub(super) fn insert(&mut self, kind: ObjectKind) {
        for index in [kind.index(), kind.standard().index()] {
            self.0[index / 64] |= 1 << (index % 64);
        }
    }

    pub(super) fn insert_all(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }

    #[inline]
    pub(super) fn contains(&self, kind: ObjectKind) -> bool {
        self.0[kind.index() / 64] >> (kind.index() % 64) & 1 == 1
    }
}
