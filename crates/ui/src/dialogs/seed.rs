//! The seed of a new game.

use std::hash::{BuildHasher, RandomState};

use eframe::egui::Ui;

use crate::theme::colour::Signals;
use crate::theme::icons;
use crate::widgets::{field, marked};

/// What has been typed.
#[derive(Default)]
pub(super) struct Seed(String);

impl Seed {
    /// The seed that was typed, or one short enough to pass on if none was.
    pub(super) fn value(&self) -> Option<u64> {
        match self.0.trim() {
            "" => Some(RandomState::new().hash_one(()) % 1_000_000),
            typed => typed.parse().ok(),
        }
    }

    pub(super) fn field(&mut self, ui: &mut Ui, hint: &'static str) {
        field(ui, &mut self.0, hint);
    }

    /// Says what to type, for when there is no value.
    pub(super) fn complain(ui: &mut Ui, signals: Signals) {
        marked(
            ui,
            icons::WARNING,
            signals.bad,
            "Type a whole number of up to 19 digits, or nothing.",
        );
    }
}
