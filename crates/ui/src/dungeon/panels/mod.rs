//! The panels around the room. A room is a diamond on screen, so they keep to the corners.

mod banner;
mod controls;
mod hero;
mod map;
mod messages;
mod speech;
mod uses;
mod verdict;

use eframe::egui::{Align2, Pos2, Rect, RichText, Ui, vec2};

pub(super) use self::map::{Rooms, lay_out};
use super::tooltip::{Note, describe};
use super::{DungeonScreen, icons};
use crate::screen::Shell;
use crate::theme::colour::{self, Signals};
use crate::theme::{self, GAP, font};
use crate::widgets::{bar, beside, caption, marked, muted, panel, scroll_within, strong};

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
        let banner = self.banner(ui, frame.center_top(), signals);
        let map = self.map_panel(ui, corner(Align2::RIGHT_BOTTOM), shell.keys);
        let mut side = frame.with_max_y(map.top() - 8.0);
        let has_story = self.log.card().next().is_some();
        let has_card = self.is_in_play() && (has_story || self.reloader.checker.status.is_some());
        let goals = side.with_max_y(if has_card { side.center().y } else { side.bottom() });
        side.min.y = self.objectives(ui, goals, signals).bottom() + 8.0;
        match (has_card, has_story) {
            (false, _) => {}
            (true, true) => self.story_card(ui, side),
            (true, false) => self.check_card(ui, side, signals),
        }
        self.messages(ui, corner(Align2::LEFT_BOTTOM), signals);
        let controls =
            bar(ui, "moves", corner(Align2::CENTER_BOTTOM), |ui| self.controls(ui, shell));
        let between = frame.shrink2(vec2(map.width() + 8.0, 0.0));
        let mut free = between.with_min_y(banner.bottom() + 8.0).with_max_y(controls.top() - 8.0);
        let low = (Align2::CENTER_BOTTOM, free.center_bottom());
        if self.is_in_play() && self.is_map_large {
            self.large_map(ui, free);
        } else if self.is_in_play() {
            if !self.reloader.faults.is_empty() {
                free.min.y =
                    self.faults(ui, (Align2::CENTER_TOP, free.center_top()), signals).bottom()
                        + 6.0;
            }
            match self.steering.weapon() {
                Some(_) => self.aiming_help(ui, low),
                None => self.speech(ui, low, shell.keys),
            }
        }
        shell.toasts.keep_within(free);
        self.verdict(ui, low, shell);
        self.explain_hover(ui);
    }

    /// Returns the area that it covers.
    fn objectives(&self, ui: &Ui, side: Rect, signals: Signals) -> Rect {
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
        })
        .response
        .rect
    }

    fn explain_hover(&self, ui: &Ui) {
        let is_wanted = !self.view.is_busy() && self.steering.weapon().is_none();
        let Some(hover) = self.hover.as_ref().filter(|_| is_wanted) else { return };
        let note = match self.view.shows(hover.tile) {
            true => describe(hover.tile, self.game(), &self.forecast),
            false => Note::new("Darkness", "You need a light to see this far."),
        };
        beside(ui.ctx(), hover.pointer, |ui| {
            ui.horizontal(|ui| {
                if !note.name.is_empty() {
                    ui.label(strong(note.name));
                }
                // As an author writes them in a room's file.
                let place = format!("[{}, {}]", hover.tile.x, hover.tile.y);
                ui.label(RichText::new(place).font(font::small()).color(colour::FAINT));
            });
            note.lines.into_iter().for_each(|line| _ = ui.label(muted(line)));
        });
    }
}

/// Whether the panels along the bottom must close up.
fn is_narrow(ui: &Ui) -> bool {
    ui.content_rect().width() < 1200.0
}
