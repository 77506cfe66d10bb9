//! The part of a room's card that gives its capacity, use and grade.

use eframe::egui::Ui;
use turnkey_prison::{Grade, GradePart, Prison, Room};

use super::figures::{fact, table_row};
use crate::prison::PrisonScreen;
use crate::prison::question::Moment;
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{caption, marked, muted};

impl PrisonScreen {
    pub(super) fn room_use(&mut self, ui: &mut Ui, room: Room, signals: Signals) {
        let moment = Moment { ctx: ui.ctx(), prison: &self.prison, version: self.revision };
        self.room_stats.ask(moment, (room.at, self.commands_obeyed), 1.0, || {
            move |prison: &Prison| prison.inquiry().room(&room)
        });
        let Some(stats) = self.room_stats.answer(|(at, _)| *at == room.at) else { return };
        fact(ui, "Capacity", stats.capacity);
        fact(ui, "Inside now", stats.occupants);
        if stats.beds > 0 {
            fact(ui, "Beds taken", format!("{} of {}", stats.residents, stats.beds));
        }
        if stats.is_crowded {
            let text = format!("Crowded: it is comfortable for {}", room.comfortable_for());
            marked(ui, icons::WARNING, colour::CAUTION, text);
        }
        // Under the first rules, nobody minds how good their room is.
        if let Some(grade) = stats.grade.filter(|_| !self.can_upgrade()) {
            ui.add_space(4.0);
            show_grade(ui, grade, signals);
        }
    }
}

/// Each part's points, with advice under those that fall short.
fn show_grade(ui: &mut Ui, grade: Grade, signals: Signals) {
    let most: u8 = GradePart::ALL.iter().map(|part| part.most()).sum();
    caption(ui, &format!("Grade {} of {most}", grade.total()));
    for &part in GradePart::ALL {
        let is_full = grade.points(part) == part.most();
        let points = format!("{} of {}", grade.points(part), part.most());
        table_row(ui, part.label(), &[(points, if is_full { signals.good } else { colour::TEXT })]);
        if !is_full {
            ui.label(muted(part.advice()).font(font::small()).color(colour::FAINT));
        }
    }
}
