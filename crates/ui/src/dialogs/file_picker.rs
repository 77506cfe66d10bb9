//! Asking for a file with the system's dialog, or with the built-in one if that does not come up.
//!
//! Some dialogs give the same answer when the player cancels as when they could show nothing, as
//! zenity does with no display. So that answer counts as cancelling only if something has taken the
//! keyboard from our window meanwhile. In any doubt the built-in dialog opens.

use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, Event};

use super::Popup;
use super::browser::Browser;
use super::folder::{Wanted, first_folder};
use crate::job::Job;
use crate::screen::Request;
use crate::shell::Services;
use crate::widgets::{Button, Dialog, footer, muted};

/// A system with no dialog says so within this time, and the built-in one opens with no flicker.
const FIRST_WAIT: Duration = Duration::from_millis(50);

/// Opens the system's dialog in a folder. The job ends with the file that was chosen, if any.
pub(crate) type SystemDialog = Box<dyn Fn(Wanted, &Path) -> Job<Option<PathBuf>>>;

/// Covers the game while a file is being chosen.
pub(crate) struct FilePicker {
    wanted: Wanted,
    /// The system's dialog, until it answers. Only the player can close it.
    system: Option<Job<Option<PathBuf>>>,
    timeout: Duration,
    has_lost_focus: bool,
    built_in: Option<Browser>,
}

impl FilePicker {
    /// Starts where the last file came from, or else in the working folder.
    pub(crate) fn new(services: &Services, wanted: Wanted) -> Self {
        let folder = first_folder(&services.settings);
        let system = services.system_dialog.as_ref().map(|open| open(wanted, &folder));
        let built_in = system.is_none().then(|| Browser::new(services, wanted));
        Self { wanted, system, timeout: FIRST_WAIT, has_lost_focus: false, built_in }
    }

    fn take_answer(&mut self) -> Option<Result<Option<PathBuf>, String>> {
        let answer = self.system.as_ref()?.wait(std::mem::take(&mut self.timeout))?;
        self.system = None;
        Some(answer)
    }

    fn fall_back(&mut self, services: &Services) {
        self.built_in.get_or_insert_with(|| Browser::new(services, self.wanted));
    }

    /// The button is the way out if the system's dialog hangs, or is hidden behind the window.
    fn show_waiting(&mut self, ctx: &Context, services: &Services) -> Option<Request> {
        // The built-in dialog has the same title, and must not inherit this one's size.
        Dialog::new("Choose a file", 400.0).show(ctx, Request::Back, |ui| {
            ui.label(muted("Your system's file dialog opens in a window of its own."));
            if footer(ui, |ui| ui.add(Button::new("Choose here instead")).clicked()) {
                self.fall_back(services);
            }
            None
        })
    }
}

impl Popup for FilePicker {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        self.has_lost_focus |=
            ctx.input(|input| input.events.contains(&Event::WindowFocused(false)));
        match self.take_answer() {
            Some(Ok(Some(path))) => return Some(self.wanted.open(path, &mut services.settings)),
            Some(Ok(None)) if self.has_lost_focus => {}
            Some(_) => self.fall_back(services),
            None => {}
        }
        match (&mut self.built_in, &self.system) {
            (Some(browser), _) => browser.show(ctx, services),
            (None, Some(_)) => self.show_waiting(ctx, services),
            (None, None) => Some(Request::Back),
        }
    }
}
