//! The cards of one person and of a group.

use eframe::egui::{Ui, vec2};
use turnkey_prison::{Command, Mood, PersonRef, Record, Role, Tick};

use super::SIDE_WIDTH;
use super::alerts::explained;
use super::figures::{fact, meter};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{
    Swatch, capital, caption, chip, grouped, muted, plural, strong, title, tooltip,
};

/// A third of the card, less the spaces.
const THIRD: f32 = (SIDE_WIDTH - 20.0) / 3.0;

impl PrisonScreen {
    /// The name of the selected person, or how many are selected.
    pub(super) fn people_name(&self) -> String {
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
            self.people_buttons(ui, &people);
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
        ui.horizontal(|ui| {
            let mut button = |name, help, on| {
                tooltip(chip(ui, name, &Swatch::None, THIRD, on), name, "", help).clicked()
            };
            if let [person] = people {
                let follow = &actions::FOLLOW;
                self.selection.follows ^= button(follow.name, follow.help, self.selection.follows);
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
    }

    fn person_details(&mut self, ui: &mut Ui, person: PersonRef<'_>, signals: Signals) {
        for (feeling, cause) in self.selection.troubles() {
            let row = explained(ui, (icons::WARNING, signals.bad), &capital(feeling), cause);
            if let Some(at) = cause.at.filter(|_| row.clicked()) {
                self.view.go_to(at);
            }
        }
        if let Some(record) = person.record() {
            show_record(ui, &record, signals);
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
    let left =
        now.map(|now| format!(", {} h to go", record.release.since(now).div_ceil(Tick::HOUR)));
    let (risk, sentence) = (capital(record.risk.name()), plural(record.sentence_days, "day"));
    format!("{risk} risk, serving {sentence}{}", left.unwrap_or_default())
}

fn show_record(ui: &mut Ui, record: &Record, signals: Signals) {
    ui.horizontal_wrapped(|ui| {
        let ink = if record.mood == Mood::Content { signals.good } else { signals.bad };
        ui.label(strong(capital(record.mood.name())).color(ink));
        for quirk in &record.traits {
            let name = muted(capital(quirk.name())).underline().color(colour::TEXT);
            ui.label(name).on_hover_text(quirk.effect());
        }
    });
    caption(ui, "Needs");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
        for &(need, level) in &record.needs {
            meter(ui, &need.def().label, level, THIRD, signals);
        }
    });
    fact(ui, "Chance of reoffending", format!("{}%", record.reoffending));
}
