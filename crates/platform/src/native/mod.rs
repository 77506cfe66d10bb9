//! The desktop's implementation: the file system, threads and signals.

mod atomic;
mod disk;
mod exit;
mod queue;
mod spelling;
mod watch;

pub(crate) use disk::STORAGE;
pub use exit::{before_ending, restart};
pub(crate) use queue::{TaskQueue, give_way, receive_within};
pub use watch::FolderWatcher;
