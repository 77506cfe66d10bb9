//! A dungeon or a mod that does not open yet: its errors, updated while its author fixes them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, Label, RichText};
use turnkey_files::Opening;
use turnkey_files::dungeon::is_editable;
use turnkey_files::mods::is_mod;
use turnkey_platform::{Stopwatch, storage};

use super::{Popup, list_height};
use crate::faults::report;
use crate::job::Job;
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::font;
use crate::widgets::{Button, Dialog, footer, muted, well};

/// The least time from one reading of the files to the next.
const MIN_PAUSE: Duration = Duration::from_millis(300);

/// The dialog. It gives way to the dungeon as soon as that opens.
pub(crate) struct DungeonErrors {
    path: PathBuf,
    room: Option<String>,
    title: &'static str,
    report: String,
    reading: Option<Job<Reading>>,
    /// Runs from the end of the last reading.
    rested: Stopwatch,
    pause: Duration,
}

/// What one attempt to open the dungeon found.
struct Reading {
    /// The report of its faults, or `None` if it opened.
    report: Option<String>,
    took: Duration,
}

impl DungeonErrors {
    /// Whether a path is that of a dungeon or a mod, in files that can be edited.
    pub(crate) fn suits(path: &Path) -> bool {
        is_editable(path) || storage().is_dir(path) && is_mod(path)
    }

    /// Shows a report of the faults that were found when the path was opened in that room.
    pub(crate) fn new(path: PathBuf, room: Option<String>, report: &str) -> Self {
        let (rested, pause) = (Stopwatch::start(), Duration::ZERO);
        let title = if is_mod(&path) { "This mod has errors" } else { "This dungeon has errors" };
        Self { path, room, title, report: report.into(), reading: None, rested, pause }
    }

    /// Returns whether the dungeon opens now. The files are read repeatedly and not watched,
    /// because which files matter is not known until they can be parsed.
    fn poll(&mut self, ctx: &Context) -> bool {
        if let Some(result) = self.reading.as_ref().and_then(|job| job.wait(Duration::ZERO)) {
            let failed = |cause| Reading { report: Some(cause), took: Duration::ZERO };
            let Reading { report, took } = result.unwrap_or_else(failed);
            // Waiting in proportion to the last check keeps a large world from using over a fifth
            // of a core.
            (self.reading, self.rested, self.pause) =
                (None, Stopwatch::start(), MIN_PAUSE.max(4 * took));
            let Some(report) = report else { return true };
            self.report = report;
        }
        if self.reading.is_none() {
            match self.pause.checked_sub(self.rested.elapsed()) {
                Some(left) => ctx.request_repaint_after(left),
                None => {
                    let (path, room) = (self.path.clone(), self.room.clone());
                    self.reading = Some(Job::start(ctx, move || Ok(read(&path, room))));
                }
            }
        }
        false
    }
}

impl Popup for DungeonErrors {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        if self.poll(ctx) {
            let (path, room) = (self.path.clone(), self.room.clone());
            return Some(Request::Abandon(Destination::Mended { path, room }));
        }
        Dialog::new(self.title, 760.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(
                "Mend them and save. This list keeps up, and play starts once none is left.",
            ));
            well(ui, list_height(ctx, 220.0, 420.0), |ui| {
                ui.add(Label::new(RichText::new(&self.report).font(font::code())).selectable(true));
            });
            footer(ui, |ui| {
                let cancel = ui.add(Button::new("Cancel")).clicked().then_some(Request::Back);
                let edit =
                    !is_mod(&self.path) && ui.add(Button::new("Open in the editor")).clicked();
                let opening =
                    crate::editor::Opening { path: self.path.clone(), room: self.room.clone() };
                cancel.or(edit.then_some(Request::Go(Destination::Editor(opening))))
            })
        })
    }
}

fn read(path: &Path, room: Option<String>) -> Reading {
    let (mut opening, started) = (Opening::default(), Stopwatch::start());
    opening.room = room;
    let faults = turnkey_files::open(path, &opening).err();
    Reading { report: faults.map(|faults| report(&faults)), took: started.elapsed() }
}
