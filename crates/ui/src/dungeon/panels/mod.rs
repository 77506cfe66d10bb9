//! The panels around the room. A room is a diamond on screen, so they keep to the corners.

mod hero;
mod map;
mod messages;
mod verdict;

use eframe::egui::{Align2, Area, Frame, Id, Label, Pos2, Rect, RichText, Ui, vec2};
use turnkey_dungeon::{Command, Status};
use turnkey_grid::Dir;

use super::{DungeonScreen, actions, icons};
use crate::screen::Shell;
use crate::theme::colour::{self, Signals};
use crate::theme::{self, GAP, font};
use crate::widgets::{
    IconButton, bar, beside, caption, divider, marked, muted, panel, scroll_within, strong,
};

/// The width of the contents of the panels on either side.
const SIDE_WIDTH: f32 = 212.0;
const MARGIN: i8 = 12;

/// A corner of a panel, and where it goes.
type Corner = (Align2, Pos2);

impl DungeonScreen {
    pub(super) fn panels(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let (frame, signals) = (ui.content_rect().shrink(GAP), shell.settings.signals());
        let corner = |align: Align2| (align, align.pos_in_rect(&frame));
        let menu = bar(ui, "game", corner(Align2::LEFT_TOP), |ui| shell.menu_button(ui));
        self.hero_panel(ui, (Align2::LEFT_TOP, menu.left_bottom() + vec2(0.0, 8.0)), shell);
        self.room_title(ui, frame.center_top());
        let map = self.map_panel(ui, corner(Align2::RIGHT_BOTTOM));
        self.objectives(ui, frame.with_max_y(map.top() - 8.0), signals);
        self.messages(ui, corner(Align2::LEFT_BOTTOM), signals);
        let moves = bar(ui, "moves", corner(Align2::CENTER_BOTTOM), |ui| self.moves(ui, shell));
        // Up here they hide only the far walls.
        let under_title = (Align2::CENTER_TOP, frame.center_top() + vec2(0.0, 42.0));
        let card = match (self.is_in_play(), self.reloader.faults.is_empty()) {
            // The verdict needs the room.
            (false, _) => Rect::ZERO,
            (true, true) => self.story_card(ui, under_title),
            (true, false) => self.faults(ui, under_title, signals),
        };
        let between = frame.shrink2(vec2(map.width() + 8.0, 0.0));
        shell.toasts.keep_within(between.with_min_y(under_title.1.y.max(card.bottom() + 6.0)));
        self.verdict(ui, (Align2::CENTER_BOTTOM, moves.center_top() - vec2(0.0, 8.0)), shell);
        self.explain_hover(ui);
    }

    fn room_title(&self, ui: &Ui, top: Pos2) {
        let area = Area::new(Id::unique("room title")).interactable(false).fade_in(false);
        area.pivot(Align2::CENTER_TOP).fixed_pos(top).show(ui.ctx(), |ui| {
            let plate = Frame::new().fill(colour::SUNKEN.gamma_multiply(0.7)).corner_radius(10);
            plate.inner_margin(vec2(14.0, 7.0)).show(ui, |ui| {
                let title = RichText::new(&self.view.room(self.game()).title);
                ui.set_max_width(ui.content_rect().width() - 2.0 * SIDE_WIDTH - 140.0);
                ui.add(Label::new(title.font(font::heading())).truncate());
            });
        });
    }

    fn objectives(&self, ui: &Ui, side: Rect, signals: Signals) {
        let (game, stages) = (self.game(), self.game().world().dungeons().len());
        panel(ui, "objectives", (Align2::RIGHT_TOP, side.right_top()), MARGIN, |ui| {
            ui.set_width(SIDE_WIDTH);
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.spacing_mut().interact_size.y = 16.0;
            if stages > 1 {
                caption(ui, &format!("Dungeon {} of {stages}", game.stage() + 1));
            }
            ui.label(strong(&game.dungeon().name));
            scroll_within(side.height() - ui.min_rect().height() - 32.0).show(ui, |ui| {
                for (text, is_met) in game.objectives() {
                    match is_met {
                        true => marked(
                            ui,
                            theme::icons::TICK,
                            signals.good,
                            muted(text).strikethrough(),
                        ),
                        false => marked(ui, icons::OPEN_BOX, colour::ACCENT, text),
                    }
                }
            });
            if game.dungeon().objectives.is_empty() {
                ui.label(muted("There is nothing to win here. Explore."));
            }
        });
    }

    /// A button for each key, with the key beside it, as the moves run slantwise on screen.
    fn moves(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let (keys, can_act) = (shell.keys, self.is_in_play());
        let button = |ui: &mut Ui, icon, action, enabled| {
            let clicked = ui.add_enabled(enabled, IconButton::action(icon, action, keys)).clicked();
            ui.label(RichText::new(keys.label(action)).font(font::tag()).color(colour::MUTED));
            ui.add_space(7.0);
            clicked
        };
        for dir in [Dir::West, Dir::North, Dir::South, Dir::East] {
            if button(ui, icons::ARROWS[dir as usize], actions::MOVES[dir as usize].1, can_act) {
                self.steering.queue(Command::Move(dir));
            }
        }
        divider(ui, 32.0);
        if button(ui, theme::icons::CLOCK, &actions::WAIT, can_act) {
            self.steering.queue(Command::Wait);
        }
        let has_potion = self.game().best_potion().is_some();
        if button(ui, icons::POTION, &actions::DRINK, can_act && has_potion) {
            self.drink(shell);
        }
        let is_playing = self.game().status() == Status::Playing;
        self.is_starting_over ^= button(ui, theme::icons::TURN_LEFT, &actions::RETRY, is_playing);
    }

    fn explain_hover(&self, ui: &Ui) {
        let Some(hover) = self.hover.as_ref().filter(|_| !self.view.is_busy()) else { return };
        let Some((name, help)) = super::tooltip::describe(hover.tile, self.game()) else { return };
        beside(ui.ctx(), hover.pointer, |ui| {
            ui.label(strong(name));
            ui.label(muted(help));
        });
    }
}
