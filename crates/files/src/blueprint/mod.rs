//! Blueprints as text, and the library that keeps them under names.
//!
//! The text is a script that only builds, so it can be read, edited and run like any other.

mod library;
mod read;
mod write;

pub use library::{Deleted, Entry, Library, starters};
pub use read::{from_file, from_text};
pub(crate) use read::{from_file_with, from_lines};
pub(crate) use write::lines;
pub use write::{to_file, to_text};

/// The first line of a blueprint, up to the number of its format.
const MARKER: &str = "# Turnkey blueprint, format";
const FORMAT: u32 = 1;
