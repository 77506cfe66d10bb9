//! The part of a room's card that gives its sector, capacity, use and grade.

use std::collections::BTreeSet;

use eframe::egui::Ui;
use turnkey_prison::{Grade, GradePart, Prison, Room, RoomStats, Sector};

use super::figures::{fact, table_row};
use crate::prison::PrisonScreen;
use crate::prison::overlay::sector_looks;
use crate::prison::question::Moment;
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{caption, marked, muted};

/// What takes a look at a room's tiles or at everyone to find out.
pub(in crate::prison) struct RoomFacts {
    stats: RoomStats,
    sectors: BTreeSet<Sector>,
}

impl PrisonScreen {
    pub(super) fn room_use(&mut self, ui: &mut Ui, room: Room, signals: Signals) {
        let moment = Moment { ctx: ui.ctx(), prison: &self.prison, version: self.revision };
        self.room_stats.ask(moment, (room.at, self.commands_obeyed), 1.0, || {
            move |prison: &Prison| RoomFacts {
                stats: prison.inquiry().room(&room),
                sectors: prison
                    .rooms()
                    .tiles(&room)
                    .map(|at| prison.site().tile(at).sector)
                    .collect(),
            }
        });
        let Some(RoomFacts { stats, sectors }) = self.room_stats.answer(|(at, _)| *at == room.at)
        else {
            return;
        };
        let names: Vec<_> = sectors.iter().map(|it| sector_looks(*it).0).collect();
        match names[..] {
            _ if self.can_upgrade() => {}
            [name] => fact(ui, "Sector", name),
            _ => {
                _ = ui.label(muted(format!(
                    "In several sectors: {}",
                    names.join(", ").to_lowercase()
                )))
            }
        }
        if !room.is_valid() {
            return;
        }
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
