//! The panel about what is selected.

use eframe::egui::{
    Align, Align2, Color32, Label, Layout, Rect, Response, RichText, Sense, Ui, Vec2, vec2,
};
use turnkey_grid::Pos;
use turnkey_prison::{Command, Door, Lock, Problem, Room};

use super::{SIDE_WIDTH, scroll_within};
use crate::prison::tool::Tool;
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, icons};
use crate::widgets::{
    IconButton, caption, marked, muted, panel, plural, segments, small_icon, thumbnail,
};

const LOCKS: [(Lock, &str); 3] =
    [(Lock::Normal, "Normal"), (Lock::Shut, "Shut"), (Lock::Open, "Open")];

impl PrisonScreen {
    pub(super) fn inspector(&mut self, ui: &Ui, side: Rect, signals: Signals) {
        let Some(at) = self.selected_here() else { return };
        let (door, room) = (self.prison.site().tile(at).door(), self.prison.rooms().at(at));
        if door.is_none() && room.is_none() {
            return;
        }
        panel(ui, "inspector", (Align2::RIGHT_TOP, side.right_top()), 12, |ui| {
            ui.set_width(SIDE_WIDTH);
            ui.spacing_mut().item_spacing.y = 5.0;
            scroll_within(side.height() - 26.0).show(ui, |ui| {
                if let Some(door) = door {
                    self.door_card(ui, at, door);
                } else if let Some(room) = room {
                    self.room_card(ui, &room, signals);
                }
            });
        });
    }

    fn card_title(&mut self, ui: &mut Ui, swatch: Option<Color32>, name: &str, remark: &str) {
        ui.allocate_ui_with_layout(
            vec2(SIDE_WIDTH, 32.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                if let Some(swatch) = swatch {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover());
                    ui.painter().rect_filled(rect, 4, swatch);
                }
                ui.label(RichText::new(name).heading());
                ui.label(muted(remark));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.add(IconButton::new(icons::CLOSE, "Deselect")).clicked() {
                        self.selected = None;
                    }
                });
            },
        );
    }

    fn door_card(&mut self, ui: &mut Ui, at: Pos, door: Door) {
        let (name, help) = words::door(door.kind);
        self.card_title(ui, None, name, "");
        ui.label(muted(help));
        ui.add_space(2.0);
        caption(ui, "Lock");
        let mut lock = door.lock;
        segments(ui, &mut lock, &LOCKS);
        if lock != door.lock {
            self.outbox.push(Command::Lock(at, lock));
        }
    }

    fn room_card(&mut self, ui: &mut Ui, room: &Room, signals: Signals) {
        let def = room.kind.def();
        self.card_title(
            ui,
            Some(colour::rgb(def.colour.0)),
            &def.label,
            &plural(room.tiles, "tile"),
        );
        ui.label(muted(&def.purpose));
        ui.add_space(6.0);
        caption(ui, if room.is_valid() { "Ready for use" } else { "Nobody can use it yet" });
        for (problem, met) in room.checklist() {
            if met {
                marked(ui, icons::TICK, signals.good, muted(room.requirement(problem)));
            } else {
                self.failed_requirement(ui, room, problem, signals);
            }
        }
    }

    /// The advice, and a button that hands over the tool for following it.
    fn failed_requirement(&mut self, ui: &mut Ui, room: &Room, problem: Problem, signals: Signals) {
        let (size, from_right) = (vec2(SIDE_WIDTH, 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| {
            if remedy_button(ui, problem).clicked() {
                self.tools.take(remedy(problem).0);
                match problem {
                    Problem::Missing(kind) => self.tools.object = kind,
                    Problem::TooSmall => self.tools.room = room.kind,
                    Problem::NotEnclosed => self.reveal_gap(),
                    _ => {}
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                small_icon(ui, icons::WARNING, signals.bad);
                ui.add(Label::new(room.advice(problem)).wrap());
            });
        });
    }

    /// Moves the view only if the selected room's gap is out of sight.
    fn reveal_gap(&mut self) {
        let gap = self.selected_room().and_then(|entry| entry.gap(&self.prison).first().copied());
        if let Some(gap) = gap.filter(|gap| !self.view.shows(*gap)) {
            self.view.go_to(gap);
        }
    }
}

/// The tool that mends a problem, and what its button is called.
fn remedy(problem: Problem) -> (Tool, String) {
    match problem {
        Problem::NotEnclosed => (Tool::Wall, "Close the gap".to_owned()),
        Problem::NoDoor => (Tool::Door, "Add a door".to_owned()),
        Problem::TooSmall => (Tool::Paint, "Paint more tiles".to_owned()),
        Problem::Missing(kind) => (Tool::Furniture, format!("Place a {kind}")),
        _ => (Tool::Wall, "Build a wall".to_owned()),
    }
}

fn remedy_button(ui: &mut Ui, problem: Problem) -> Response {
    let (tool, name) = remedy(problem);
    let Problem::Missing(kind) = problem else {
        return ui.add(IconButton::new(tool.icon(), &name).raised());
    };
    let button = ui.add(IconButton::new(Icon(&[]), &name).raised());
    thumbnail(ui, kind.name(), button.rect.shrink(2.0));
    button
}
