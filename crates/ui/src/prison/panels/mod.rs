//! The panels around the map.
//!
//! Along the top are the game, the clock and the alerts. The right side describes what is selected,
//! and the left has the tool's choices. Along the bottom are the view, the tools and the levels.

mod alerts;
mod clock;
mod inspector;
mod palette;
mod toolbar;

mod view_controls;

use eframe::egui::{Align2, ScrollArea, Ui, Vec2, pos2, vec2};
use turnkey_prison::Command;

use super::{PrisonScreen, actions};
use crate::screen::Shell;
use crate::theme::{GAP, icons};
use crate::widgets::{IconButton, bar, divider};

/// The width of the contents of the panels on the right.
const SIDE_WIDTH: f32 = 272.0;
/// From one panel down to the next.
const STEP: Vec2 = vec2(0.0, 8.0);

impl PrisonScreen {
    pub(super) fn panels(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let frame = ui.content_rect().shrink(GAP);
        let corner = |align: Align2| (align, align.pos_in_rect(&frame));
        let game = bar(ui, "game", corner(Align2::LEFT_TOP), |ui| self.game_bar(ui, shell));
        bar(ui, "clock", corner(Align2::CENTER_TOP), |ui| self.clock(ui, shell.keys));
        let view =
            bar(ui, "view", corner(Align2::LEFT_BOTTOM), |ui| self.view_buttons(ui, shell.keys));
        bar(ui, "tools", corner(Align2::CENTER_BOTTOM), |ui| self.toolbar(ui, shell.keys));
        let levels = self.levels(ui, corner(Align2::RIGHT_BOTTOM), shell.keys);

        let palette = self.palette(ui, view.left_top() - STEP, shell.keys);
        let free = palette.map_or(frame.left(), |palette| palette.right() + STEP.y);
        self.debug_panel(ui, pos2(free, game.bottom()) + STEP);

        let signals = shell.settings.signals();
        let side = frame.with_max_y(levels.top() - STEP.y);
        let alerts = self.alerts(ui, side, signals);
        self.inspector(ui, side.with_min_y(alerts.bottom() + STEP.y), signals);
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

/// A scroll area that grows with its contents, up to a height.
fn scroll_within(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}
