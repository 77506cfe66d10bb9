//! Dungeons as files: reading them, checking them, playing from them and watching them change.

pub use turnkey_dungeon_files::{Adventure, Art, Verdict, Watcher, is_editable, write_starter};
