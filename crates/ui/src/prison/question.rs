//! Costly questions about a prison, asked seldom, and of a large one on another thread.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::Context;
use turnkey_prison::Prison;

use super::engine::{LARGE, population};
use crate::job::Job;

/// The latest answer to a question. `K` says what is asked, and a new one is answered at once.
pub(super) struct Question<K, T> {
    /// What was last asked, of which version of the prison, and when.
    asked: Option<(K, u64, f64)>,
    job: Option<Job<(K, T)>>,
    answer: Option<(K, T)>,
    /// How many times it has been asked.
    pub(super) count: u64,
}

/// The prison as a frame sees it.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) ctx: &'a Context,
    pub(super) prison: &'a Arc<Prison>,
    /// A number that changes whenever the prison does.
    pub(super) version: u64,
}

impl<K, T> Default for Question<K, T> {
    fn default() -> Self {
        Self { asked: None, job: None, answer: None, count: 0 }
    }
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Question<K, T> {
    /// Asks if the key is new, or the prison has changed and `seconds` have passed since last time.
    /// `prepare` gives the work, and is called only then.
    pub(super) fn ask<F: FnOnce(&Prison) -> T + Send + 'static>(
        &mut self,
        Moment { ctx, prison, version }: Moment<'_>,
        key: K,
        seconds: f64,
        prepare: impl FnOnce() -> F,
    ) {
        if let Some(job) = &self.job {
            let Some(result) = job.wait(Duration::ZERO) else { return };
            self.job = None;
            // Only a panic fails it. The shell rescues the game, as it does a small one's.
            self.answer = Some(result.expect("a question about the prison failed"));
        }
        if let Some((_, of, when)) = self.asked.as_ref().filter(|(asked, ..)| *asked == key) {
            let wait = when + seconds - ctx.time();
            if *of == version {
                return;
            } else if wait > 0.0 {
                return ctx.request_repaint_after(Duration::from_secs_f64(wait));
            }
        }
        (self.asked, self.count) = (Some((key.clone(), version, ctx.time())), self.count + 1);
        let work = prepare();
        if population(prison) < LARGE {
            self.answer = Some((key, work(prison)));
        } else {
            let prison = prison.clone();
            self.job = Some(Job::start(ctx, move || Ok((key, work(&prison)))));
        }
    }

    /// The latest answer, which may be to an earlier key.
    pub(super) fn latest(&self) -> Option<&T> {
        self.answer.as_ref().map(|(_, answer)| answer)
    }

    /// The latest answer, if its key passes the test.
    pub(super) fn answer(&self, fits: impl FnOnce(&K) -> bool) -> Option<&T> {
        self.answer.as_ref().filter(|(key, _)| fits(key)).map(|(_, answer)| answer)
    }
}
