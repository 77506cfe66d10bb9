//! The browser's implementation: files in memory and in a database, and jobs that share one thread.
//!
//! The other half of each part is a script in the site's folder, `web/`.

mod database;
mod queue;
mod watch;

pub(crate) use database::STORAGE;
pub(crate) use queue::{TaskQueue, give_way, receive_within};
pub use watch::FolderWatcher;
