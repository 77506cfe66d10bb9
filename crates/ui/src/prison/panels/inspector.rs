//! The panel about what is selected.

use eframe::egui::{Align, Align2, Color32, Label, Layout, Response, Ui, vec2};
use turnkey_prison::{Problem, Room, Unlock};

use super::column::{Card, Drawn, Slot};
use super::{SIDE_WIDTH, furniture_button};
use crate::keys::Keys;
use crate::prison::PrisonScreen;
use crate::prison::tool::Tool;
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{
    IconButton, Row, caption, marked, muted, panel, plural, scroll_whole_lines, small_icon, title,
};

impl PrisonScreen {
    /// Whether something is selected that has a card.
    pub(in crate::prison) fn has_card(&self) -> bool {
        self.card_name().is_some()
    }

    pub(super) fn inspector(
        &mut self,
        ui: &Ui,
        slot: Slot,
        keys: Keys<'_>,
        signals: Signals,
    ) -> Option<Drawn> {
        // A click on a card above may just have ended the selection.
        let (name, corner) = (self.card_name()?, (Align2::RIGHT_TOP, slot.space.right_top()));
        let shown = if slot.gives_way {
            panel(ui, "inspector", corner, 5, |ui| {
                ui.set_width(SIDE_WIDTH + 14.0);
                if ui.add(Row::new(icons::POINTER, &name).remark("Show")).clicked() {
                    self.column.front = Card::Inspector;
                }
                0.0
            })
        } else {
            panel(ui, "inspector", corner, 12, |ui| {
                ui.set_width(SIDE_WIDTH);
                ui.spacing_mut().item_spacing.y = 5.0;
                scroll_whole_lines(ui, slot.space.height() - 26.0, |ui| {
                    self.card(ui, keys, signals)
                })
            })
        };
        Some(Drawn { rect: shown.response.rect, overflow: shown.inner })
    }

    fn card_name(&self) -> Option<String> {
        let Some(at) = self.selected_here() else {
            return (!self.selection.people.is_empty()).then(|| self.people_name());
        };
        let tile = self.prison.site().tile(at);
        match (self.object, tile.door()) {
            (Some(object), _) => Some(object.kind.def().label.clone()),
            (_, Some(door)) => Some(door.kind.label().to_owned()),
            _ if tile.is_fence() => Some("Fence".to_owned()),
            _ => Some(self.prison.rooms().at(at)?.kind.def().label.clone()),
        }
    }

    fn card(&mut self, ui: &mut Ui, keys: Keys<'_>, signals: Signals) {
        let Some(at) = self.selected_here() else { return self.people_card(ui, signals) };
        let tile = self.prison.site().tile(at);
        if let Some(object) = self.object {
            self.object_card(ui, object, keys, signals);
        } else if let Some(door) = tile.door() {
            self.door_card(ui, at, door, signals);
        } else if tile.is_fence() {
            self.fence_card(ui, at, signals);
        } else if let Some(room) = self.prison.rooms().at(at) {
            self.room_card(ui, &room, signals);
        }
    }

    pub(super) fn card_title(
        &mut self,
        ui: &mut Ui,
        swatch: Option<Color32>,
        name: &str,
        remark: &str,
    ) {
        if title(ui, swatch, name, remark, "Deselect") {
            self.deselect();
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
        // A room that cannot be used has its checklist to see to first.
        if room.is_valid() {
            self.outages(ui, room.at, None);
        }
        self.room_use(ui, *room, signals);
        ui.add_space(6.0);
        caption(ui, if room.is_valid() { "Ready for use" } else { "Nobody can use it yet" });
        // What is still to do comes first, where it needs no scrolling.
        let mut checklist: Vec<_> = room.checklist().collect();
        checklist.sort_by_key(|(_, met)| *met);
        for (problem, met) in checklist {
            if met {
                marked(ui, icons::TICK, signals.good, muted(room.requirement(problem)));
            } else {
                self.failed_requirement(ui, room, problem, signals);
            }
        }
        if !room.is_valid() {
            self.outages(ui, room.at, None);
        }
    }

    /// The advice, and a button that hands over the tool for following it.
    fn failed_requirement(&mut self, ui: &mut Ui, room: &Room, problem: Problem, signals: Signals) {
        let (size, from_right) = (vec2(SIDE_WIDTH, 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| {
            if remedy_button(ui, problem).clicked() {
                self.tools.take(remedy(problem).0);
                match problem {
                    Problem::Missing(kind) => self.hand_over(Unlock::Object(kind)),
                    Problem::NoDoor => self.tools.door = room.kind.def().door,
                    Problem::TooSmall => self.tools.room = room.kind,
                    Problem::NotEnclosed | Problem::SharedSpace => self.reveal_gap(),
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
        Problem::Missing(kind) => (Tool::Furniture, format!("Place {}", kind.with_article())),
        _ => (Tool::Wall, "Build a wall".to_owned()),
    }
}

fn remedy_button(ui: &mut Ui, problem: Problem) -> Response {
    let (tool, name) = remedy(problem);
    let Problem::Missing(kind) = problem else {
        return ui.add(IconButton::new(tool.icon(), &name).raised());
    };
    furniture_button(ui, kind, &name)
}
