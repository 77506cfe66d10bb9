//! The panels around the map.
//!
//! Along the top are the game, the clock and the alerts. The right side describes what is selected,
//! and the left is for diagnostics. Along the bottom are the view, the tools and the levels.

mod alerts;
mod clock;
mod inspector;
mod toolbar;
mod tray;
mod view_controls;

use eframe::egui::{Align2, Ui, vec2};
use turnkey_prison::Command;

use super::{PrisonScreen, actions};
use crate::screen::Shell;
use crate::theme::{GAP, icons};
use crate::widgets::{IconButton, bar, divider};

/// The width of the contents of the panels on either side.
pub(super) const SIDE_WIDTH: f32 = 272.0;

impl PrisonScreen {
    pub(super) fn panels(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let frame = ui.content_rect().shrink(GAP);
        let corner = |align: Align2| (align, align.pos_in_rect(&frame));
        let game = bar(ui, "game", corner(Align2::LEFT_TOP), |ui| self.game_bar(ui, shell));
        bar(ui, "clock", corner(Align2::CENTER_TOP), |ui| self.clock(ui, shell.keys));
        bar(ui, "view", corner(Align2::LEFT_BOTTOM), |ui| self.view_buttons(ui, shell.keys));
        self.levels(ui, corner(Align2::RIGHT_BOTTOM), shell.keys);

        let tools =
            bar(ui, "tools", corner(Align2::CENTER_BOTTOM), |ui| self.toolbar(ui, shell.keys));
        self.tray(ui, tools.translate(vec2(0.0, -6.0)), shell.keys);

        let signals = shell.settings.signals();
        let alerts = self.alerts(ui, corner(Align2::RIGHT_TOP), signals);
        self.inspector(ui, alerts.right_bottom() + vec2(0.0, 8.0), signals);
        self.debug_panel(ui, game.left_bottom() + vec2(0.0, 8.0));
    }

    fn game_bar(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        shell.menu_button(ui);
        divider(ui, 32.0);
        for (icon, action, command, possible) in [
            (icons::UNDO, &actions::UNDO, Command::Undo, self.prison.can_undo()),
            (icons::REDO, &actions::REDO, Command::Redo, self.prison.can_redo()),
        ] {
            if ui.add_enabled(possible, IconButton::action(icon, action, shell.keys)).clicked() {
                self.outbox.push(command);
            }
        }
    }
}
