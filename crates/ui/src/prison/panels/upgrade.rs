//! The offer to move an old game to the newest rules, shown where it lacks something.

use eframe::egui::Ui;
use turnkey_prison::{Command, RuleSet};

use crate::prison::PrisonScreen;
use crate::theme::font;
use crate::widgets::{Button, muted};

const CHANGES: &str = "Upgrading brings sectors, policy and graded rooms. Beds then need an aisle \
    and indoor rooms real walls; neglect kills, riots do damage, and things cost upkeep. It cannot be undone.";

impl PrisonScreen {
    /// Whether the game is played by rules that are not the newest.
    pub(super) fn can_upgrade(&self) -> bool {
        self.prison.rules().set() != RuleSet::LATEST
    }

    /// `missing` ends the sentence "This game's rules have no…".
    pub(super) fn offer_upgrade(&mut self, ui: &mut Ui, missing: &str) {
        ui.label(format!("This game's older rules have no {missing}."));
        ui.label(muted(CHANGES).font(font::small()));
        if ui.add(Button::primary("Upgrade")).clicked() {
            self.outbox.push(Command::Upgrade);
        }
    }
}
