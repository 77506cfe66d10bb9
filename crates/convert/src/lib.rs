//! Making dungeons from other things: a prison to break out of, or maps drawn in Tiled.
//!
//! Each converter makes a [`Bundle`] of ordinary dungeon files in memory, and reads it back as the
//! game would before anything is written.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

pub mod link;

mod break_out;
mod bundle;
mod grid;
mod names;
mod tiled;
mod toml_file;
mod tree;

pub use break_out::{Refused, break_out};
pub use bundle::{Bundle, Replace};
pub use tiled::{from_tiled, tiled_kit};
