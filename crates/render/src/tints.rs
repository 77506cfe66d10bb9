//! Colours laid over the floor of one level, apart from its meshes.

use std::sync::Arc;

/// Four bytes for each tile of a level, in reading order: an sRGB colour, and flags.
#[derive(Clone, Debug)]
pub(crate) struct Tints {
    pub(crate) size: [u32; 2],
    pub(crate) tiles: Arc<[[u8; 4]]>,
}

impl Default for Tints {
    fn default() -> Self {
        static NONE: std::sync::LazyLock<Arc<[[u8; 4]]>> =
            std::sync::LazyLock::new(|| Arc::new([[0; 4]]));
        Self { size: [1, 1], tiles: NONE.clone() }
    }
}

impl PartialEq for Tints {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tiles, &other.tiles)
    }
}
