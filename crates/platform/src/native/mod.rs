//! The desktop's implementation: the file system, the system's clock and threads.

mod atomic;
mod clock;
mod disk;
mod queue;
mod spelling;
mod watch;

pub use clock::{Stopwatch, SystemTime, time_since};
pub(crate) use disk::Disk;
pub(crate) use queue::TaskQueue;
pub use watch::FolderWatcher;
