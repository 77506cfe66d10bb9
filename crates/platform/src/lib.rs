//! Everything that Turnkey asks of the system it runs on: storage, the clock and background jobs.
//!
//! No other crate touches a file, reads a clock or starts a thread. The private modules `native` and
//! `browser` hold what differs between a desktop and a web page, and each build has one of them.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

#[cfg(target_family = "wasm")]
mod browser;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the boundary")]
mod clock;
mod ending;
mod job;
mod memory;
mod meter;
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the boundary")]
mod native;
mod storage;

#[cfg(target_family = "wasm")]
use browser as system;
#[cfg(not(target_family = "wasm"))]
use native as system;

pub use clock::{Stopwatch, SystemTime, time_since};
pub use ending::Ending;
pub use job::{Job, Worker, give_way};
pub use memory::{Memory, MemoryFile};
pub use meter::{CANCELLED, Meter, never_cancelled};
#[cfg(not(target_family = "wasm"))]
pub use native::{before_ending, restart};
pub use storage::{
    EntryKind, Metadata, Storage, UserFolders, install_storage, storage, too_large,
    write_atomically,
};
pub use system::FolderWatcher;
