//! The button that deletes one of the player's files, once it has been clicked twice.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Layout, Ui};
use turnkey_platform::storage;

use crate::widgets::Button;

/// A second click within this is half of a double click, and no answer to the question.
const READING_SECONDS: f64 = 0.5;

/// A Delete button, for the left end of a dialog's footer.
#[derive(Default)]
pub(super) struct DeleteButton {
    /// The file for which it has been clicked once, and when that was.
    armed: Option<(PathBuf, f64)>,
}

impl DeleteButton {
    /// Shows it for the chosen file or folder, with its name. After the second click, it returns a
    /// sentence that says how the deletion went.
    pub(super) fn show(&mut self, ui: &mut Ui, chosen: Option<(&Path, &str)>) -> Option<String> {
        self.armed.take_if(|(armed, _)| chosen.is_none_or(|(path, _)| path != armed));
        let button = Button::new(if self.armed.is_some() { "Delete for good?" } else { "Delete" });
        let left = Layout::left_to_right(Align::Center);
        let response = ui.with_layout(left, |ui| ui.add_enabled(chosen.is_some(), button)).inner;
        let now = ui.ctx().time();
        let is_too_soon = self.armed.as_ref().is_some_and(|(_, then)| now - then < READING_SECONDS);
        let (path, name) = chosen.filter(|_| response.clicked() && !is_too_soon)?;
        if self.armed.take().is_none() {
            self.armed = Some((path.to_owned(), now));
            return None;
        }
        let removed = match storage().is_dir(path) {
            true => storage().remove_dir_all(path),
            false => storage().remove_file(path),
        };
        Some(match removed {
            Ok(()) => format!("Deleted “{name}”."),
            Err(cause) => format!("“{name}” could not be deleted: {cause}."),
        })
    }
}
