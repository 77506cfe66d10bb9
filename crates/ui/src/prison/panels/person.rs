//! The cards of one person and of a group.

use eframe::egui::Ui;
use turnkey_prison::{Command, PersonRef, Role, Tick};

use super::alerts::explained;
use super::figures::{fact, meter};
use super::{SIDE_WIDTH, THIRD};
use crate::prison::{PrisonScreen, Tool, actions, words};
use crate::theme::colour::Signals;
use crate::theme::{font, icons};
use crate::widgets::{Swatch, capital, chip, grouped, muted, plural, strong, title, tooltip};

impl PrisonScreen {
    /// The name of the selected person, or how many are selected.
    pub(in crate::prison) fn people_name(&self) -> String {
        match self.selection.one().and_then(|id| self.prison.person(id)) {
            Some(person) => person.name(),
            None => format!("{} people", grouped(self.selection.people.len() as u64)),
        }
    }

    pub(super) fn people_card(&mut self, ui: &mut Ui, signals: Signals) {
        let prison = self.prison.clone();
        let people: Vec<_> =
            self.selection.people.iter().filter_map(|id| prison.person(*id)).collect();
        if title(ui, None, &self.people_name(), "", "Deselect") {
            return self.deselect();
        }
        if let [person] = people[..] {
            ui.label(muted(standing(person, prison.career().map(|_| prison.now()))));
            ui.label(strong(capital(&person.doing())));
            if let Some(record) = person.record() {
                Self::record_warnings(ui, &record, signals);
            }
            self.people_buttons(ui, &people);
            if let Some(record) = person.record() {
                self.informant_choice(ui, person.id(), &record);
            }
            self.person_details(ui, person, signals);
        } else {
            for &role in Role::ALL {
                let count = people.iter().filter(|person| person.role() == role).count();
                if count > 0 {
                    fact(ui, &format!("{}s", role.def().label), count);
                }
            }
            self.people_buttons(ui, &people);
        }
        ui.label(muted("Right-click a tile to send them there.").font(font::small()));
    }

    fn people_buttons(&mut self, ui: &mut Ui, people: &[PersonRef<'_>]) {
        ui.horizontal_wrapped(|ui| {
            let mut button = |name, help, on| {
                tooltip(chip(ui, name, &Swatch::None, THIRD, on), name, "", help).clicked()
            };
            if let [person] = people {
                let follow = &actions::FOLLOW;
                self.selection.follows ^= button(follow.name, follow.help, self.selection.follows);
                let (assign, is_on) = (&actions::ASSIGN_BED, self.tools.tool() == Tool::AssignBed);
                if person.role() == Role::Prisoner && button(assign.name, assign.help, is_on) {
                    self.tools.take(if is_on { Tool::Inspect } else { Tool::AssignBed });
                }
                if person.role().is_staff() && button("Fire", "They leave at once.", false) {
                    self.outbox.push(Command::Fire(person.id()));
                }
            }
            let has_prisoner = people.iter().any(|person| person.role() == Role::Prisoner);
            if has_prisoner
                && button("Search", "A guard looks for knives, tools and tunnels.", false)
            {
                self.outbox.push(Command::Search(self.selection.who()));
            }
            let has_sent = people.iter().any(PersonRef::is_sent);
            if has_sent && button("Carry on", "They go back to their routine.", false) {
                self.outbox.push(Command::Release(self.selection.who()));
            }
        });
        self.risk_choice(ui, people);
    }

    fn person_details(&mut self, ui: &mut Ui, person: PersonRef<'_>, signals: Signals) {
        for (feeling, cause) in self.selection.troubles() {
            let row = explained(ui, (icons::WARNING, signals.bad), &capital(feeling), cause);
            if let Some(at) = cause.at.filter(|_| row.clicked()) {
                self.view.go_to(at);
            }
        }
        if let Some(record) = person.record() {
            self.show_record(ui, person, &record, signals);
        } else {
            ui.label(muted(&person.role().def().purpose));
        }
        if person.injury() > 0 {
            meter(ui, "Illness or injury", person.injury(), SIDE_WIDTH - 4.0, signals);
        }
    }
}

/// What they are. In a career, which passes the time, also their wage or the time left to serve.
fn standing(person: PersonRef<'_>, now: Option<Tick>) -> String {
    let (role, name) = (person.role(), &person.role().def().label);
    let Some(record) = person.record() else {
        let wage = now.and(role.wage()).map(|wage| format!(", {} a day", words::money(wage)));
        let tired = if person.is_tired() { ", tired" } else { "" };
        return format!("{name}{}{tired}", wage.unwrap_or_default());
    };
    let hours = now.map(|now| record.release.since(now).div_ceil(Tick::HOUR));
    let left = hours.map(|hours| format!(", {} to go", words::hours(hours))).unwrap_or_default();
    format!("Serving {} for {}{left}", plural(record.sentence_days, "day"), record.crime)
}
