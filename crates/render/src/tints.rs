//! Colours laid over the floor of one level, apart from its meshes.

use std::sync::{Arc, LazyLock};

/// Four bytes for each tile of a level, in reading order. For rooms they are an sRGB colour, and
/// flags. A map of lamplight has the same form.
#[derive(Clone, Debug)]
pub(crate) struct Tints {
    pub(crate) size: [u32; 2],
    pub(crate) tiles: Arc<Vec<[u8; 4]>>,
}

impl Tints {
    /// The flag of a tile that has a tint. The four bits below it are its borders, clockwise from
    /// north.
    pub(crate) const IN_ROOM: u8 = 16;
    /// The flag of a striped tile.
    pub(crate) const HATCHED: u8 = 32;
}

impl Default for Tints {
    fn default() -> Self {
        static NONE: LazyLock<Arc<Vec<[u8; 4]>>> = LazyLock::new(|| Arc::new(vec![[0; 4]]));
        Self { size: [1, 1], tiles: NONE.clone() }
    }
}

impl PartialEq for Tints {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tiles, &other.tiles)
    }
}
