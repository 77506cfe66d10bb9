//! How much work a frame may do for what is in view.

use std::time::Duration;

/// About what it takes to join and upload the faces of one stack of chunks.
const ONE_JOB: Duration = Duration::from_micros(100);
/// Enough for an edit to show at once, however short the budget is.
const FEWEST_JOBS: usize = 16;

/// A number of jobs. Counting them, and not timing them, also covers the upload that follows each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    left: usize,
    /// The jobs that were allowed.
    pub(super) done: usize,
    /// Those that must wait for another frame.
    pub(super) refused: usize,
}

impl Allowance {
    pub(super) fn new(budget: Duration) -> Self {
        let jobs = usize::try_from(budget.as_nanos() / ONE_JOB.as_nanos()).unwrap_or(usize::MAX);
        Self { left: jobs.max(FEWEST_JOBS), done: 0, refused: 0 }
    }

    /// Whether one more job may be done now.
    pub(super) fn admits(&mut self) -> bool {
        let is_admitted = self.left > 0;
        *if is_admitted { &mut self.done } else { &mut self.refused } += 1;
        self.charge(1);
        is_admitted
    }

    /// About how long the jobs that were allowed have taken.
    pub(super) fn spent(&self) -> Duration {
        ONE_JOB * self.done as u32
    }

    /// Counts a job as so many more, once it has turned out to be a large one.
    pub(super) fn charge(&mut self, jobs: usize) {
        self.left = self.left.saturating_sub(jobs);
    }
}
