//! Opening a file, on a thread, so that a long script leaves the window alive.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::Context;
use turnkey_files::Opened;

use super::App;
use super::session::Session;
use crate::dialogs::{Mending, Notice};
use crate::faults::report;
use crate::job::Job;
use crate::widgets::{Button, Dialog, footer, muted};

/// Most files open within this, and so never show a dialog.
const PATIENCE: Duration = Duration::from_millis(150);

/// A file that is being read.
pub(crate) struct Opening {
    path: PathBuf,
    room: Option<String>,
    job: Job<Opened>,
    patience: Duration,
}

impl Opening {
    /// Starts reading.
    pub(super) fn start(ctx: &Context, path: PathBuf, room: Option<String>) -> Self {
        let (file, mut how) = (path.clone(), turnkey_files::Opening::default());
        how.room.clone_from(&room);
        let job = Job::start(ctx, move || {
            turnkey_files::open(&file, &how).map_err(|faults| report(&faults))
        });
        Self { path, room, job, patience: PATIENCE }
    }

    /// Shows that it is under way, and returns whether the player gives up.
    pub(super) fn show_until_cancelled(&self, ctx: &Context) -> bool {
        let answer = Dialog::new("Opening…", 360.0).show(ctx, (), |ui| {
            ui.label(muted(file_name(&self.path)));
            footer(ui, |ui| ui.add(Button::new("Cancel")).clicked().then_some(()))
        });
        answer.is_some()
    }
}

impl App {
    /// The open game gives way only once the new one has been read in full.
    pub(super) fn finish_opening(&mut self, ctx: &Context) {
        let Some(opening) = &mut self.opening else { return };
        let Some(result) = opening.job.wait(std::mem::take(&mut opening.patience)) else { return };
        let (path, room) = (std::mem::take(&mut opening.path), opening.room.take());
        self.opening = None;
        match result {
            Ok(opened) => self.play_file(ctx, &path, opened),
            Err(cause) if Mending::suits(&path) => self.pop_up(Mending::new(path, room, &cause)),
            Err(cause) => {
                let rest = if self.session().is_some() { " Your game is as it was." } else { "" };
                let summary = format!("“{}” could not be opened.{rest}", file_name(&path));
                self.popups.push(Box::new(Notice::error("That did not open", summary, cause)));
            }
        }
    }

    pub(super) fn play_file(&mut self, ctx: &Context, path: &Path, opened: Opened) {
        self.play(ctx, Session::of_file(opened.game, path, &self.services.saves));
        if !opened.warnings.is_empty() {
            self.popups.push(Box::new(Notice::warnings(&file_name(path), &opened.warnings)));
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
