use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How far a long line has come. Clones share one reading, so another thread can show it.
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<[AtomicU64; 2]>);

impl Meter {
    /// The steps done and the steps in all, while a line that counts them is running.
    pub fn reading(&self) -> Option<(u64, u64)> {
        let [done, total] = [0, 1].map(|index| self.0[index].load(Relaxed));
        (done < total).then_some((done, total))
    }

    pub(super) fn repeat(&self, times: u64, mut step: impl FnMut()) {
        self.0[1].store(times, Relaxed);
        for done in 1..=times {
            step();
            self.0[0].store(done, Relaxed);
        }
    }
}
