//! Checking an author's files in the background, after each reload.

use std::time::Duration;

use eframe::egui::Context;
use turnkey_files::dungeon::{Adventure, Verdict};
use turnkey_platform::Meter;

use crate::job::Job;

/// One check runs at a time, as each may take hundreds of megabytes.
#[derive(Default)]
pub(super) struct Checker {
    job: Option<Job<Verdict>>,
    /// It is cancelled if the job's files have changed since, so that its verdict is void.
    meter: Meter,
    /// Whether the files that are being played still need a job.
    is_due: bool,
    /// What the panel shows, until the player hides it.
    pub(super) status: Option<Check>,
}

pub(super) enum Check {
    Running,
    Done(Box<Verdict>),
    Failed(String),
}

impl Checker {
    /// Forgets the last verdict, and checks again if the new files can be played.
    pub(super) fn files_changed(&mut self, are_playable: bool) {
        self.meter.cancel();
        self.is_due = are_playable;
        self.status = are_playable.then_some(Check::Running);
    }

    /// Returns a verdict once, when it is new.
    pub(super) fn poll(&mut self, ctx: &Context, adventure: &Adventure) -> Option<&Verdict> {
        let result = self.job.as_ref().and_then(|job| job.wait(Duration::ZERO));
        self.job.take_if(|_| result.is_some());
        let result = result.filter(|_| !self.meter.is_cancelled());
        if self.job.is_none() && std::mem::take(&mut self.is_due) {
            self.meter = Meter::default();
            let (adventure, meter) = (adventure.clone(), self.meter.clone());
            self.job = Some(Job::start(ctx, move || Ok(Verdict::of_adventure(&adventure, &meter))));
        }
        let check = result?.map(Box::new).map_or_else(Check::Failed, Check::Done);
        match self.status.insert(check) {
            Check::Done(verdict) => Some(verdict),
            _ => None,
        }
    }
}
