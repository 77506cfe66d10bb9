//! The desktop's implementation: the file system, the system's clock, threads and signals.

mod atomic;
mod clock;
mod disk;
mod exit;
mod queue;
mod spelling;
mod watch;

pub use clock::{Stopwatch, SystemTime, time_since};
pub(crate) use disk::Disk;
pub use exit::{Ending, before_ending, restart};
pub(crate) use queue::TaskQueue;
pub use watch::FolderWatcher;
