//! The checker, kept up to date in the background.

use std::sync::Arc;
use std::time::Duration;

use turnkey_dungeon::MAX_STATES;
use turnkey_platform::{Job, Meter, Worker};

use crate::{Project, Report};

/// The states that each stage searches. Most dungeons are settled by the second, in a small part of a second.
const STATES: [usize; 3] = [0, 100_000, MAX_STATES];

/// Reads and checks a project whenever it has changed. It must be polled.
///
/// The work has three stages, each on a worker of its own: reading the files, a quick search, and a
/// full one for when that gives up. A long search thus never holds up the list of errors, and is
/// cancelled once the files have changed.
#[derive(Debug, Default)]
pub struct Checker {
    report: Option<Arc<Report>>,
    stages: [Stage; 3],
    /// Whether a bug stopped the last search.
    has_failed: bool,
}

#[derive(Debug, Default)]
struct Stage {
    worker: Worker,
    job: Option<Job<Report>>,
    /// Tells the job that its search is no longer wanted.
    meter: Meter,
    /// The revision that it was last started for.
    started: Option<u64>,
    /// The revision that it has last left to the next stage.
    passed_on: Option<u64>,
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.meter.cancel();
    }
}

impl Checker {
    /// Takes in any result that is ready within the timeout, and starts on whatever has changed.
    /// `wake` is called, perhaps from another thread, when it is worth polling again.
    pub fn poll(
        &mut self,
        project: &Project,
        timeout: Duration,
        wake: impl Fn() + Clone + Send + 'static,
    ) {
        let (now, mut is_wanted) = (Some(project.revision()), true);
        for (stage, states) in self.stages.iter_mut().zip(STATES) {
            if states > 0 && stage.started != now {
                stage.meter.cancel();
            }
            if is_wanted && stage.job.is_none() && stage.started != now {
                stage.meter = Meter::default();
                let (snapshot, meter) = (project.snapshot(), stage.meter.clone());
                let is_cancelled = move || meter.is_cancelled();
                let work =
                    move || Report::new(snapshot, states, states == MAX_STATES, &is_cancelled);
                (stage.job, stage.started) = (Some(stage.worker.start(work, wake.clone())), now);
            }
            if let Some(result) = stage.job.as_ref().and_then(|job| job.wait(timeout)) {
                (stage.job, self.has_failed) = (None, result.is_err());
                stage.passed_on =
                    result.as_ref().ok().filter(|it| it.is_partial).map(|it| it.revision);
                // Keep the previous findings on show until the quick search is over.
                let is_news = |new: &Report| {
                    self.report.as_ref().is_none_or(|old| {
                        old.revision <= new.revision
                            && (states > 0 || !new.is_partial || old.errors() > 0)
                    })
                };
                // A search that was cancelled would say that it gave up.
                let result = result.ok().filter(|_| !stage.meter.is_cancelled());
                self.report = result.filter(is_news).map(Arc::new).or(self.report.take());
                // The files may have changed meanwhile.
                wake();
            }
            is_wanted = stage.passed_on == now;
        }
    }

    /// The newest report, which may be about an earlier revision.
    pub fn report(&self) -> Option<&Arc<Report>> {
        self.report.as_ref()
    }

    /// Whether there is more to come for the files as they are.
    pub fn is_busy(&self, project: &Project) -> bool {
        !self.has_failed
            && self.report.as_ref().is_none_or(|it| !it.is_current(project) || it.is_partial)
    }

    /// Whether a bug in the checker stopped its last search.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}
