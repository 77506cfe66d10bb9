//! Making dungeons from other things: a prison to break out of, or maps drawn in Tiled.
//!
//! Each converter makes a [`Bundle`] of ordinary dungeon files in memory, and reads it back as the
//! game would before anything is written.

#[doc(hidden)]
pub use turnkey_convert::link;
pub use turnkey_convert::{Bundle, Refused, Replace, break_out, from_tiled, tiled_kit};
#[doc(hidden)]
pub use turnkey_dungeon_files::{names_in_zip, pack_folder, unpack_zip};
pub use turnkey_source::is_tiled;
