//! Opens a file or makes a game in the background, so that a long script does not freeze the window.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, ProgressBar};
use turnkey_files::{Game, ImportReport, Meter, Opened};

use super::App;
use super::session::Session;
use crate::dialogs::{DungeonErrors, ImportChoice, Notice};
use crate::faults::report;
use crate::job::Job;
use crate::prison::PrisonScreen;
use crate::theme::colour;
use crate::widgets::{Button, Dialog, footer, muted};

/// Most files open within this, and so never show a dialog.
const DIALOG_DELAY: Duration = Duration::from_millis(150);
const REDRAW: Duration = Duration::from_millis(100);

/// A game, and what the player should know about it.
type Made = (Game, Vec<String>);

/// A game that is being read or made. Dropping it stops the work.
pub(crate) struct Opening {
    name: String,
    /// The file and the room to start in, unless the game is a new one.
    file: Option<(PathBuf, Option<String>)>,
    job: Job<(Made, Option<ImportReport>)>,
    meter: Meter,
    timeout: Duration,
}

impl Opening {
    /// Starts reading.
    pub(super) fn start(ctx: &Context, path: PathBuf, room: Option<String>) -> Self {
        let mut how = turnkey_files::Opening::default();
        how.room = room;
        Self::reading(ctx, path, how)
    }

    /// The same with any options.
    pub(super) fn reading(ctx: &Context, path: PathBuf, how: turnkey_files::Opening) -> Self {
        let (file, room, meter) = (path.clone(), how.room.clone(), how.meter.clone());
        let job = Job::start(ctx, move || {
            let opened = turnkey_files::open(&file, &how).map_err(|faults| report(&faults))?;
            Ok(((opened.game, opened.warnings), opened.import))
        });
        Self { name: file_name(&path), file: Some((path, room)), job, meter, timeout: DIALOG_DELAY }
    }

    /// Starts making a new game of this name. The work has limits, and runs to its end even if it is dropped.
    pub(super) fn making(
        ctx: &Context,
        name: &str,
        work: impl FnOnce() -> Result<Made, String> + Send + 'static,
    ) -> Self {
        let (name, job) = (name.to_owned(), Job::start(ctx, || Ok((work()?, None))));
        Self { name, file: None, job, meter: Meter::default(), timeout: DIALOG_DELAY }
    }

    /// Shows that it is under way, and returns whether the player gives up.
    pub(super) fn show_until_cancelled(&self, ctx: &Context) -> bool {
        ctx.request_repaint_after(REDRAW);
        let share = self.meter.reading().map_or(0.0, |(done, total)| done as f32 / total as f32);
        let answer = Dialog::new("Opening…", 360.0).show(ctx, (), |ui| {
            ui.label(muted(&self.name));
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
        let (name, file) = (std::mem::take(&mut opening.name), opening.file.take());
        self.opening = None;
        match (result, file) {
            (Ok(((Game::Prison(prison), warnings), Some(report))), Some((path, _))) => {
                let screen = PrisonScreen::imported(*prison, report, warnings);
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                self.play(ctx, Session::showing(Box::new(screen), &name));
            }
            (Ok(((game, warnings), _)), file) => {
                let session = match (file, &game) {
                    (Some((path, _)), _) => Session::of_file(game, &path, &mut self.services),
                    // Dungeons from two links must not share a name, and so their autosaves.
                    (None, Game::Dungeon(adventure)) => {
                        let name = format!("{} (shared)", adventure.game.world().name());
                        Session::new(game, &name)
                    }
                    (None, _) => Session::new(game, &name),
                };
                self.play_with_notes(ctx, session, &name, &warnings);
            }
            (Err(cause), Some((path, room)))
                if DungeonErrors::suits(&path) && self.services.can_change(&path) =>
            {
                self.pop_up(DungeonErrors::new(path, room, &cause))
            }
            (Err(cause), _) => {
                let rest = if self.session().is_some() { " Your game is as it was." } else { "" };
                let summary = format!("“{name}” could not be opened.{rest}");
                // A page keeps the files that it is given in a folder that the player never sees.
                let cause = match self.services.page {
                    Some(_) => cause.replace("/opened/", ""),
                    None => cause,
                };
                self.popups.push(Box::new(Notice::error("That did not open", summary, cause)));
            }
        }
    }

    pub(super) fn play_file(&mut self, ctx: &Context, path: &Path, opened: Opened) {
        if opened.import.is_some() {
            return self.pop_up(ImportChoice(path.to_owned()));
        }
        let session = Session::of_file(opened.game, path, &mut self.services);
        self.play_with_notes(ctx, session, &file_name(path), &opened.warnings);
    }

    fn play_with_notes(&mut self, ctx: &Context, session: Session, name: &str, notes: &[String]) {
        self.play(ctx, session);
        if !notes.is_empty() {
            self.popups.push(Box::new(Notice::warnings(name, notes)));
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
