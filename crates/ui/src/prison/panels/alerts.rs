//! What is wrong in the prison, grouped by cause.

use eframe::egui::{Align2, Pos2, Rect, ScrollArea, Ui};
use turnkey_grid::Pos;

use super::SIDE_WIDTH;
use crate::prison::PrisonScreen;
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{Row, panel, plural};

impl PrisonScreen {
    /// Returns where it was drawn.
    pub(super) fn alerts(&mut self, ui: &Ui, corner: (Align2, Pos2), signals: Signals) -> Rect {
        let (all, invalid) = (self.rooms.all().len() as u64, self.rooms.invalid() as u64);
        let (icon, tint, summary) = match (all, invalid) {
            (0, _) => (icons::BARS, colour::MUTED, "No rooms yet".to_owned()),
            (_, 0) => (icons::TICK, signals.good, format!("{} ready", plural(all, "room"))),
            _ => (icons::WARNING, signals.bad, format!("{} to fix", plural(invalid, "room"))),
        };
        let shown = panel(ui, "alerts", corner, 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let remark = match (all, invalid, self.alerts_open) {
                (0, ..) => "Walls, a door, then Fill",
                (_, 0, _) => "",
                (.., true) => "Hide",
                (.., false) => "Show",
            };
            self.alerts_open ^=
                ui.add(Row::new(icon, &summary).tint(tint).remark(remark)).clicked();
            if self.alerts_open && invalid > 0 {
                // Less is shown while the inspector needs the space below.
                let height = if self.selected.is_some() { 112.0 } else { 304.0 };
                let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                if let Some(room) = scroll.show(ui, |ui| self.complaints(ui)).inner {
                    self.visit(room);
                }
            }
        });
        shown.response.rect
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
