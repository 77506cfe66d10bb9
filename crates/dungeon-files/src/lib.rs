//! Dungeons as files: reading them, checking them, playing from them and watching them change.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

pub mod limits;

mod adventure;
mod archive;
mod art;
mod dungeon_path;
mod findings;
mod package;
mod playthrough;
mod read;
mod reading;
mod save;
mod start_room;
mod starter;
mod verdict;
mod watch;

pub use adventure::Adventure;
pub use archive::{
    is_zip, names_in_zip, pack_folder, pack_plain_zip, pack_zip, unpack_zip, unpack_zip_bytes,
};
pub use art::{Art, stock_props};
pub use dungeon_path::{Files, is_editable, title};
pub use package::NOTICE_NAMES;
pub use read::{cells_of, letter, pick};
pub use reading::Reading;
pub use save::SavedAdventure;
pub use starter::{write_new_folder, write_starter};
pub use verdict::Verdict;
pub use watch::Watcher;
