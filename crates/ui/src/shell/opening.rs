//! Opens a file in the background, so that a long script does not freeze the window.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, ProgressBar};
use turnkey_files::{Meter, Opened};

use super::App;
use super::session::Session;
use crate::dialogs::{DungeonErrors, Notice};
use crate::faults::report;
use crate::job::Job;
use crate::theme::colour;
use crate::widgets::{Button, Dialog, footer, muted};

/// Most files open within this, and so never show a dialog.
const DIALOG_DELAY: Duration = Duration::from_millis(150);
const REDRAW: Duration = Duration::from_millis(100);

/// A file that is being read. Dropping it stops the work.
pub(crate) struct Opening {
    path: PathBuf,
    room: Option<String>,
    job: Job<Opened>,
    meter: Meter,
    timeout: Duration,
}

impl Opening {
    /// Starts reading.
    pub(super) fn start(ctx: &Context, path: PathBuf, room: Option<String>) -> Self {
        let (file, mut how) = (path.clone(), turnkey_files::Opening::default());
        how.room.clone_from(&room);
        let meter = how.meter.clone();
        let job = Job::start(ctx, move || {
            turnkey_files::open(&file, &how).map_err(|faults| report(&faults))
        });
        Self { path, room, job, meter, timeout: DIALOG_DELAY }
    }

    /// Shows that it is under way, and returns whether the player gives up.
    pub(super) fn show_until_cancelled(&self, ctx: &Context) -> bool {
        ctx.request_repaint_after(REDRAW);
        let share = self.meter.reading().map_or(0.0, |(done, total)| done as f32 / total as f32);
        let answer = Dialog::new("Opening…", 360.0).show(ctx, (), |ui| {
            ui.label(muted(file_name(&self.path)));
            ui.add(ProgressBar::new(share).desired_height(8.0).fill(colour::ACCENT));
            footer(ui, |ui| ui.add(Button::new("Cancel")).clicked().then_some(()))
        });
        answer.is_some()
    }
}

impl Drop for Opening {
    fn drop(&mut self) {
        self.meter.cancel();
    }
}

impl App {
    /// The open game is replaced only once the new one has been read in full.
    pub(super) fn finish_opening(&mut self, ctx: &Context) {
        let Some(opening) = &mut self.opening else { return };
        let Some(result) = opening.job.wait(std::mem::take(&mut opening.timeout)) else { return };
        let (path, room) = (std::mem::take(&mut opening.path), opening.room.take());
        self.opening = None;
        match result {
            Ok(opened) => self.play_file(ctx, &path, opened),
            Err(cause) if turnkey_files::dungeon::is_editable(&path) => {
                self.pop_up(DungeonErrors::new(path, room, &cause))
            }
            Err(cause) => {
                let rest = if self.session().is_some() { " Your game is as it was." } else { "" };
                let summary = format!("“{}” could not be opened.{rest}", file_name(&path));
                self.popups.push(Box::new(Notice::error("That did not open", summary, cause)));
            }
        }
    }

    pub(super) fn play_file(&mut self, ctx: &Context, path: &Path, opened: Opened) {
        let session = Session::of_file(opened.game, path, &mut self.services);
        self.play(ctx, session);
        if !opened.warnings.is_empty() {
            self.popups.push(Box::new(Notice::warnings(&file_name(path), &opened.warnings)));
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn giving_up_ends_the_script_and_its_thread() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("years.tk");
        std::fs::write(&path, format!("new 8{}", "\ntick 10000000".repeat(1000))).unwrap();
        let ctx = Context::default();
        let mut opening = Opening::start(&ctx, path, None);
        let job = std::mem::replace(&mut opening.job, Job::start(&ctx, || Err(String::new())));
        drop(opening);
        let result = job.wait(Duration::from_secs(60)).expect("the thread has ended");
        assert!(result.unwrap_err().contains("cancelled"));
    }
}
