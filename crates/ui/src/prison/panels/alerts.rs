//! What is wrong in the prison, grouped by cause.

use eframe::egui::{Align2, Rect, Ui};
use turnkey_grid::Pos;

use super::{SIDE_WIDTH, scroll_within};
use crate::prison::{PrisonScreen, Tool};
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{Row, panel, plural};

const FIRST_STEPS: [(Tool, &str); 4] = [
    (Tool::Wall, "Drag an outline of walls"),
    (Tool::Door, "Put a door in it"),
    (Tool::Fill, "Fill it with a type of room"),
    (Tool::Furniture, "Furnish it"),
];

impl PrisonScreen {
    /// Draws it at the top of the side column, and returns where.
    pub(super) fn alerts(&mut self, ui: &Ui, side: Rect, signals: Signals) -> Rect {
        let (all, invalid) = (self.rooms.all().len() as u64, self.rooms.invalid() as u64);
        let (icon, tint, summary) = match (all, invalid) {
            (0, _) => (icons::BARS, colour::MUTED, "Your first room".to_owned()),
            (_, 0) => (icons::TICK, signals.good, format!("{} ready", plural(all, "room"))),
            _ => (icons::WARNING, signals.bad, format!("{} to fix", plural(invalid, "room"))),
        };
        let shown = panel(ui, "alerts", (Align2::RIGHT_TOP, side.right_top()), 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            // The first steps start open and the list of faults closed.
            let is_open = self.alerts_toggled != (all == 0);
            let has_more = all == 0 || invalid > 0;
            let remark = if !has_more {
                ""
            } else if is_open {
                "Hide"
            } else {
                "Show"
            };
            let header = ui.add(Row::new(icon, &summary).tint(tint).remark(remark));
            self.alerts_toggled ^= header.clicked() && has_more;
            if is_open && all == 0 {
                self.first_steps(ui);
            } else if is_open && invalid > 0 {
                // Less is shown while the inspector needs the space below.
                let share = if self.selected_here().is_some() { 0.22 } else { 0.6 };
                let list = scroll_within(side.height() * share).show(ui, |ui| self.complaints(ui));
                if let Some(room) = list.inner {
                    self.visit(room);
                }
            }
        });
        shown.response.rect
    }

    fn first_steps(&mut self, ui: &mut Ui) {
        for (tool, step) in FIRST_STEPS {
            if ui.add(Row::new(tool.icon(), step).plain()).clicked() {
                self.tools.take(tool);
            }
        }
    }

    /// Each click on a line goes to the next room that it is about.
    fn complaints(&self, ui: &mut Ui) -> Option<Pos> {
        let selected = self.selected_room().map(|entry| entry.room.at);
        let mut chosen = None;
        for complaint in self.rooms.complaints() {
            let rooms = &complaint.rooms;
            let count = if rooms.len() > 1 { format!("×{}", rooms.len()) } else { String::new() };
            if ui.add(Row::new(icons::TARGET, &complaint.text).remark(&count).plain()).clicked() {
                let next = rooms.iter().find(|room| Some(**room) > selected);
                chosen = next.or(rooms.first()).copied();
            }
        }
        chosen
    }

    fn visit(&mut self, room: Pos) {
        self.selected = Some(room);
        let centre = self.selected_room().map(|entry| entry.centre(&self.prison));
        self.view.go_to(centre.unwrap_or(room));
    }
}
