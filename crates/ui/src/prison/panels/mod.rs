//! The panels around the map.
//!
//! Along the top are the game, the clock, and the events and alerts. The right side describes what is selected,
//! and the left has the key figures, over their pages or the tool's choices. Along the bottom are
//! the view, the tools and the levels.

mod alerts;
mod catalogue;
mod clock;
mod column;
mod danger;
mod ending;
mod events;
mod figures;
mod grant;
mod handover;
mod import;
mod inspector;
mod legend;
mod lists;
mod looks;
mod marking_choices;
mod minimap;
mod money;
mod object;
mod palette;
mod person;
mod picker;
mod policy;
mod prisoners;
mod record;
mod reform;
mod research;
mod riot;
mod room_use;
mod score;
mod supply;
mod timetable;
mod toolbar;
mod topic;
mod upgrade;
mod view_controls;
mod vitals;

use eframe::egui::{Align2, Rangef, Rect, Response, Ui, Vec2, pos2, vec2};
use turnkey_prison::{Command, ObjectKind};

pub(super) use catalogue::Catalogues;
pub(super) use column::{Card, Column};
pub(super) use import::ImportNotes;
pub(super) use reform::ReformTab;
pub(super) use room_use::RoomFacts;
pub(super) use supply::SupplyFacts;
pub(super) use vitals::Page;

use super::{PrisonScreen, actions};
use crate::screen::Shell;
use crate::theme::{GAP, Icon, icons};
use crate::widgets::{IconButton, bar, divider, object_thumbnail};

/// The width of the contents of the panels on the right.
const SIDE_WIDTH: f32 = 272.0;
/// The same with their margins and edges.
const SIDE_OUTER_WIDTH: f32 = SIDE_WIDTH + 26.0;
/// A third of a card, less the spaces.
const THIRD: f32 = (SIDE_WIDTH - 20.0) / 3.0;
/// In less space than this beside the key figures, messages go under them.
const TOAST_WIDTH: f32 = 340.0;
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
        let levels = self.levels(ui, corner(Align2::RIGHT_BOTTOM), shell.keys);
        let between = Rangef::new(view.right(), levels.left()).shrink(STEP.y);
        let tools = self.toolbar(ui, between, frame.bottom(), shell.keys);

        let signals = shell.settings.signals();
        let below_game = (Align2::LEFT_TOP, game.left_bottom() + STEP);
        let vitals = bar(ui, "vitals", below_game, |ui| self.vitals(ui, shell.keys, signals));
        let (top, bottom) = (vitals.left_bottom() + STEP, view.left_top() - STEP);
        let beside_column = frame.right() - SIDE_OUTER_WIDTH - STEP.y;
        let page = self.page(ui, Rect::from_min_max(top, pos2(beside_column, bottom.y)), signals);
        let palette = self.palette(ui, bottom, bottom.y - top.y, shell.keys);
        let palette = palette.or(self.blueprint_panel(ui, bottom, bottom.y - top.y, shell));
        self.debug_panel(ui, pos2(page.or(palette).map_or(top.x, |it| it.right() + STEP.y), top.y));

        let side = frame.with_max_y(levels.top() - STEP.y);
        let middle = Rect::from_x_y_ranges(
            Rangef::new(vitals.right(), side.right() - SIDE_OUTER_WIDTH).shrink(STEP.y),
            vitals.top()..=tools.top() - STEP.y,
        );
        let below_vitals = middle.with_min_x(top.x).with_min_y(top.y);
        shell.toasts.keep_within(if middle.width() < TOAST_WIDTH { below_vitals } else { middle });
        let clear = middle.with_min_x(page.or(palette).unwrap_or(view).right() + STEP.y);
        self.legend(ui, clear, tools.center().x, signals);
        self.side_column(ui, side, shell.keys, signals);
        let beside =
            pos2(page.or(palette).unwrap_or(view).right(), tools.top()) + vec2(STEP.y, -STEP.y);
        self.minimap_panel(ui, [bottom, beside], signals);
        self.ending(ui.ctx(), shell);
    }

    fn game_bar(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        shell.menu_button(ui);
        divider(ui, 32.0);
        for (icon, action, command, possible) in [
            (icons::UNDO, &actions::UNDO, Command::Undo, self.prison.can_undo()),
            (icons::REDO, &actions::REDO, Command::Redo, self.prison.can_redo()),
        ] {
            let mut button = IconButton::action(icon, action, shell.keys);
            if command == Command::Undo && self.prison.career().is_some() {
                button = button.help(
                    "Within a game hour it returns the whole price. Later it is a demolition.",
                );
            }
            if ui.add_enabled(possible || self.strokes.can(&command), button).clicked() {
                self.reverse(command, shell.toasts);
            }
        }
    }
}

/// A button with a picture of a piece of furniture.
fn furniture_button(ui: &mut Ui, kind: ObjectKind, name: &str) -> Response {
    let button = ui.add(IconButton::new(Icon(&[]), name).raised());
    object_thumbnail(ui, kind, button.rect.shrink(2.0));
    button
}
