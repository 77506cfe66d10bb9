//! The buttons for the camera, and the level selector.

use eframe::egui::{Align2, Color32, Pos2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::keys::Keys;
use crate::keys::actions::{TURN_LEFT, TURN_RIGHT};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::{colour, font, icons};
use crate::widgets::{IconButton, panel, surface};

/// A taller prison's selector shows the levels around the current one.
const LEVELS_SHOWN: i32 = 4;
/// In a window of less height it shows the current one alone, and leaves the rest to the cards.
const SHORT: f32 = 640.0;
const LEVEL_WIDTH: f32 = 66.0;

impl PrisonScreen {
    pub(super) fn view_buttons(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        let clicked = |ui: &mut Ui, icon, action, on| {
            ui.add(IconButton::action(icon, action, keys).on(on)).clicked()
        };
        let view = &mut self.view;
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                if clicked(ui, icons::TOP_DOWN, &actions::TOP_DOWN, view.camera.is_top_down()) {
                    view.toggle_top_down();
                }
                view.full_walls ^=
                    clicked(ui, icons::TALL_WALLS, &actions::FULL_WALLS, view.full_walls);
                self.room_names ^= clicked(ui, icons::LABEL, &actions::ROOM_NAMES, self.room_names);
            });
            ui.horizontal(|ui| {
                if clicked(ui, icons::TURN_LEFT, &TURN_LEFT, false) {
                    view.camera.turn_by(-1);
                }
                if clicked(ui, icons::TARGET, &actions::RECENTRE, false) {
                    view.show_everything(&self.prison);
                }
                if clicked(ui, icons::TURN_RIGHT, &TURN_RIGHT, false) {
                    view.camera.turn_by(1);
                }
            });
        });
    }

    /// Returns where it was drawn.
    pub(super) fn levels(&mut self, ui: &Ui, corner: (Align2, Pos2), keys: Keys<'_>) -> Rect {
        let (current, count) = (self.view.level(), self.prison.site().extent().levels());
        let listed = if ui.content_rect().height() < SHORT { 1 } else { LEVELS_SHOWN };
        let lowest = (current - listed / 2).min(count - listed).max(0);
        let shown = panel(ui, "levels", corner, 5, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for level in (lowest..count.min(lowest + listed)).rev() {
                if level_button(ui, level, current) {
                    self.view.set_level(level);
                }
            }
            ui.horizontal(|ui| {
                for (icon, action, level) in [
                    (icons::DOWN, &actions::LEVEL_DOWN, current - 1),
                    (icons::UP, &actions::LEVEL_UP, current + 1),
                ] {
                    let button = IconButton::action(icon, action, keys);
                    if ui.add_enabled((0..count).contains(&level), button).clicked() {
                        self.view.set_level(level);
                    }
                }
            });
        });
        shown.response.rect
    }
}

/// Returns whether it was clicked. The hidden levels, above the current one, are faint.
fn level_button(ui: &mut Ui, level: i32, current: i32) -> bool {
    let (name, on) = (words::level(level), level == current);
    let (rect, response) = ui.allocate_exact_size(vec2(LEVEL_WIDTH, 26.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &name));
    let is_hidden = level > current;
    let rest = if is_hidden { Color32::TRANSPARENT } else { colour::RAISED };
    let ink = surface(ui, &response, rest, on);
    let ink = if is_hidden { colour::MUTED } else { ink };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &name, font::tag(), ink);
    response.clicked()
}
