//! Saving the open game. A desktop waits for that, and a web page goes on drawing.

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::Context;

use super::{App, Stage};
use crate::dialogs::Notice;
use crate::job::Job;
use crate::screen::{Destination, Request};

const UNDER_WAY: &str = "Saving…";

/// A save that is being written.
pub(super) struct Saving {
    job: Job<()>,
    path: PathBuf,
    revision: u64,
    then: Option<Destination>,
}

impl App {
    /// Writes the game to a file, which Save writes to from then on.
    pub(super) fn save(&mut self, ctx: &Context, path: PathBuf, then: Option<Destination>) {
        let Stage::Game(session) = &mut self.stage else { return };
        if session.saving.is_some() {
            return self.services.toasts.warn("Wait until the last save is done, and save again.");
        }
        let (snapshot, file) = (session.screen.snapshot_later(), path.clone());
        let job = Job::start(ctx, move || snapshot().write(&file).map_err(|it| it.to_string()));
        session.saving = Some(Saving { job, path, revision: session.screen.revision(), then });
        self.services.toasts.confirm(UNDER_WAY);
        self.finish_saving(ctx);
    }

    /// A save that fails leaves the player where they were, with their work.
    pub(super) fn finish_saving(&mut self, ctx: &Context) {
        let Stage::Game(session) = &mut self.stage else { return };
        let result = session.saving.as_ref().and_then(|saving| saving.job.wait(Duration::MAX));
        let Some(result) = result else { return };
        let Some(Saving { path, revision, then, .. }) = session.saving.take() else { return };
        self.services.toasts.withdraw(UNDER_WAY);
        if let Err(cause) = result {
            let summary = "Your game is still open, and any earlier save is unharmed.".to_owned();
            return self.pop_up(Notice::error("That was not saved", summary, cause));
        }
        session.mark_saved(path, revision);
        session.name_window(ctx);
        self.services.toasts.confirm(format!("Saved “{}”", session.name()));
        self.popups.clear();
        // This asks again if the game has changed in the meantime.
        then.into_iter().for_each(|destination| self.handle(ctx, Request::Go(destination)));
    }
}
