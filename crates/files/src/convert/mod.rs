//! Making dungeons from other things: a prison to break out of, or maps drawn in Tiled.
//!
//! Each converter makes a [`Bundle`] of ordinary dungeon files in memory, and reads it back as the
//! game would before anything is written.

mod break_out;
mod bundle;
mod grid;
mod text;
mod tiled;

pub use break_out::{Refused, break_out};
pub use bundle::{Bundle, Replace};
pub(crate) use text::title;
pub use tiled::{from_tiled, is_tiled, tiled_kit};
