//! A dungeon that does not open yet: its errors, kept fresh while its author mends them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use eframe::egui::{Context, Label, RichText};
use turnkey_files::Opening;

use super::{Popup, list_height};
use crate::faults::report;
use crate::job::Job;
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::font;
use crate::widgets::{Button, Dialog, footer, muted, well};

/// The least time from one reading of the files to the next.
const PAUSE: Duration = Duration::from_millis(300);

/// The dialog. It gives way to the dungeon as soon as that opens.
pub(crate) struct Mending {
    path: PathBuf,
    room: Option<String>,
    /// The faults. The thread that reads the files stops when nothing holds them any more.
    report: Arc<str>,
    /// Fails with the next report that differs.
    reading: Option<Job<()>>,
}

impl Mending {
    /// Shows a report of the faults that opening the path in a room met with.
    pub(crate) fn new(path: PathBuf, room: Option<String>, report: &str) -> Self {
        Self { path, room, report: report.into(), reading: None }
    }

    fn read_on(&self, ctx: &Context) -> Job<()> {
        let (path, known) = (self.path.clone(), Arc::downgrade(&self.report));
        let mut opening = Opening::default();
        opening.room.clone_from(&self.room);
        Job::start(ctx, move || await_change(&path, &opening, &known))
    }
}

impl Popup for Mending {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        let reading = self.reading.take().unwrap_or_else(|| self.read_on(ctx));
        match reading.wait(Duration::ZERO) {
            None => self.reading = Some(reading),
            Some(Err(report)) => {
                self.report = report.into();
                ctx.request_repaint();
            }
            Some(Ok(())) => {
                let (path, room) = (self.path.clone(), self.room.clone());
                return Some(Request::Abandon(Destination::Mended { path, room }));
            }
        }
        Dialog::new("This dungeon has errors", 760.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(
                "Mend them and save. This list keeps up, and play starts once none is left.",
            ));
            well(ui, list_height(ctx, 220.0, 420.0), |ui| {
                ui.add(
                    Label::new(RichText::new(&*self.report).font(font::code())).selectable(true),
                );
            });
            footer(ui, |ui| ui.add(Button::new("Cancel")).clicked().then_some(Request::Back))
        })
    }
}

/// The files are read again and again, as nobody knows which ones to watch until they make sense.
fn await_change(path: &Path, opening: &Opening, known: &Weak<str>) -> Result<(), String> {
    loop {
        let started = Instant::now();
        let Err(faults) = turnkey_files::open(path, opening) else { return Ok(()) };
        let report = report(&faults);
        if known.upgrade().is_none_or(|known| *known != report) {
            return Err(report);
        }
        // A large world gets a fifth of a core at most.
        std::thread::sleep(PAUSE.max(4 * started.elapsed()));
    }
}
