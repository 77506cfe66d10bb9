//! A list whose clones share the pages that neither has changed, so that a snapshot of a vast
//! prison copies few people. It is saved and hashed as a plain list.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const PAGE: usize = 16;

/// The last page is filled up with defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Pages<T> {
    pages: Vec<Arc<[T; PAGE]>>,
    len: usize,
}

impl<T: Clone + Default> Pages<T> {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<&T> {
        (index < self.len).then(|| &self.pages[index / PAGE][index % PAGE])
    }

    #[inline]
    pub(super) fn item_mut(&mut self, index: usize) -> &mut T {
        &mut Arc::make_mut(&mut self.pages[index / PAGE])[index % PAGE]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        self.pages.iter().flat_map(|page| page.iter()).take(self.len)
    }

    pub(super) fn push(&mut self, item: T) {
        if self.len.is_multiple_of(PAGE) {
            self.pages.push(Arc::default());
        }
        *self.item_mut(self.len) = item;
        self.len += 1;
    }
}

impl<T: Clone + Default + Hash> Hash for Pages<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_usize(self.len);
        self.iter().for_each(|item| item.hash(hasher));
    }
}

impl<T: Clone + Default + Serialize> Serialize for Pages<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.len))?;
        self.iter().try_for_each(|item| list.serialize_element(item))?;
        list.end()
    }
}

impl<'de, T: Clone + Default + Deserialize<'de>> Deserialize<'de> for Pages<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut pages = Self::default();
        Vec::deserialize(deserializer)?.into_iter().for_each(|item| pages.push(item));
        Ok(pages)
    }
}

#[cfg(test)]
mod tests {
    use turnkey_grid::StateHash;

    use super::*;

    #[test]
    fn a_change_copies_one_page_and_leaves_the_clone_as_it_was() {
        let plain: Vec<_> = (0..40_u8).map(Some).collect();
        let mut pages = Pages::default();
        plain.iter().for_each(|item| pages.push(*item));
        let snapshot = pages.clone();
        *pages.item_mut(17) = None;
        let pairs = pages.pages.iter().zip(&snapshot.pages);
        assert_eq!(pairs.map(|(a, b)| Arc::ptr_eq(a, b)).collect::<Vec<_>>(), [true, false, true]);
        assert_eq!(StateHash::of(&snapshot), StateHash::of(&plain));
        assert_eq!([17, 39, 40].map(|at| pages.get(at)), [Some(&None), Some(&Some(39)), None]);
    }
}
