use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// The error message for work that was cancelled.
pub const CANCELLED: &str = "this was cancelled";

/// For work that asks whether it is cancelled, and never is. Asking still lets a web page draw.
pub fn never_cancelled() -> bool {
    crate::give_way();
    false
}

/// How far long work has come, and a way to stop it. Clones share one meter, so that another thread
/// can watch the work.
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Meter {
    /// The steps done and the steps in all, while some are known to be left. A step is a line, a
    /// tick, a room or a stage of an import, and the total grows when a file leads to another.
    pub fn reading(&self) -> Option<(u64, u64)> {
        let (done, total) = (self.0.done.load(Relaxed), self.0.total.load(Relaxed));
        (done < total).then_some((done, total))
    }

    /// Makes the work fail after its present step, and any later work with this meter at once.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] was called. In a browser, background work that asks may be paused
    /// here while the page draws.
    pub fn is_cancelled(&self) -> bool {
        crate::give_way();
        self.0.is_cancelled.load(Relaxed)
    }

    /// Forgets the steps of earlier work.
    #[doc(hidden)]
    pub fn reset(&self) {
        self.0.total.store(0, Relaxed);
        self.0.done.store(0, Relaxed);
    }

    /// Announces more steps.
    #[doc(hidden)]
    pub fn expect(&self, steps: u64) {
        self.0.total.fetch_add(steps, Relaxed);
    }

    /// Counts a step as done, and tells whether to go on.
    #[must_use]
    #[doc(hidden)]
    pub fn step(&self) -> bool {
        self.0.done.fetch_add(1, Relaxed);
        !self.is_cancelled()
    }
}
