//! Everything that Turnkey asks of the system it runs on: storage, the clock and background jobs.
//!
//! No other crate touches a file, reads a clock or starts a thread, and in this crate only the
//! private module `native` does. A port to another system, such as a browser, replaces that module.
//!
//! This crate serves Turnkey's own crates. Only the items that `turnkey-files` re-exports are stable.

mod job;
mod meter;
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the boundary")]
mod native;
mod storage;

pub use job::{Job, Worker};
pub use meter::{CANCELLED, Meter};
pub use native::{
    Ending, FolderWatcher, Stopwatch, SystemTime, before_ending, restart, time_since,
};
pub use storage::{
    EntryKind, Metadata, Storage, UserFolders, install_storage, storage, too_large,
    write_atomically,
};
