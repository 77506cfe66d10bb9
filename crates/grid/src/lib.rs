//! Positions, rectangles, chunked layers and seeded random numbers.
//!
//! x runs east, y south and z up. A map is cut into [`CHUNK`]×[`CHUNK`] chunks on each level, and
//! whatever is derived from a map is kept by chunk, so that an edit costs one chunk's work.
//!
//! Items that are hidden from these pages serve Turnkey's other crates, and may change in any release.

mod extent;
mod hash;
mod layer;
mod mask;
mod parts;
mod pos;
mod rect;
mod rng;
mod store;

pub use extent::{CHUNK, CHUNK_TILES, ChunkId, Extent, ExtentError};
pub use hash::StateHash;
#[doc(hidden)]
pub use layer::BusyLayer;
pub use layer::Layer;
pub use mask::ChunkMask;
// Shared by `turnkey-nav` and `turnkey-prison`, and tuned to them.
#[doc(hidden)]
pub use parts::{Block, Parts};
pub use pos::{Dir, Point, Pos};
pub use rect::Rect;
pub use rng::Rng;
