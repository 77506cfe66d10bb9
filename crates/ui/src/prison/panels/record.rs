//! The part of a prisoner's card that comes from their file.

use eframe::egui::{Ui, vec2};
use turnkey_prison::{Command, Mood, PersonId, PersonRef, Record, Risk};

use super::THIRD;
use super::figures::{fact, factors, meter};
use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{Row, capital, caption, marked, muted, plural, segments, strong};

const RISKS: [(Option<Risk>, &str); 3] =
    [(Some(Risk::Low), "Low"), (Some(Risk::Medium), "Medium"), (Some(Risk::High), "High")];

impl PrisonScreen {
    /// The risk of the prisoners among some people, which a click changes.
    pub(super) fn risk_choice(&mut self, ui: &mut Ui, people: &[PersonRef<'_>]) {
        let mut risks = people.iter().filter_map(PersonRef::risk);
        let Some(first) = risks.next() else { return };
        let shared = risks.all(|risk| risk == first).then_some(first);
        let mut chosen = shared;
        let help = "Their risk gives them their timetable and sectors. They resent being moved up.";
        let shown = ui.scope(|ui| {
            caption(ui, "Risk");
            segments(ui, &mut chosen, &RISKS);
        });
        shown.response.on_hover_text(help);
        if let Some(risk) = chosen.filter(|_| chosen != shared) {
            self.outbox.push(Command::Classify(self.selection.who(), risk));
        }
    }

    /// What cannot wait: that they are dying, or being punished.
    pub(super) fn record_warnings(ui: &mut Ui, record: &Record, signals: Signals) {
        if let Some(hours) = record.hours_to_live {
            let text = format!("Wasting away: about {} to live", plural(hours, "hour"));
            marked(ui, own::SIREN, signals.bad, strong(text).color(signals.bad));
        }
        if let Some(until) = record.punished_until {
            marked(
                ui,
                own::PADLOCK,
                colour::CAUTION,
                format!("Punished until {}", words::moment(until)),
            );
        }
    }

    pub(super) fn show_record(
        &mut self,
        ui: &mut Ui,
        person: PersonRef<'_>,
        record: &Record,
        signals: Signals,
    ) {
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
                meter(ui, &self.prison.content().need(need).label, level, THIRD, signals);
            }
        });
        fact(ui, "Grievance", record.grievance);
        factors(ui, &person.strains(), signals);
        fact(ui, "Chance of reoffending", format!("{}%", record.reoffending));
        if record.admitted_as != record.risk {
            fact(ui, "Came as", format!("{} risk", capital(record.admitted_as.name())));
        }
        if let Some(gang) = record.gang {
            fact(ui, "Gang", capital(gang));
        }
        for (other, tie) in [(record.friend, "Friend"), (record.enemy, "Enemy")] {
            other.into_iter().for_each(|id| self.person_link(ui, id, tie));
        }
        let history = person.history();
        if !history.is_empty() {
            caption(ui, "History");
        }
        for story in history.iter().rev() {
            let line = format!("{}: {}", capital(&words::moment(story.when)), story.what);
            ui.label(muted(line).font(font::small()));
        }
    }

    /// A row with someone's name, which leads to them.
    pub(super) fn person_link(&mut self, ui: &mut Ui, id: PersonId, remark: &str) {
        let Some(name) = self.prison.person(id).map(|person| person.name()) else { return };
        if ui.add(Row::new(icons::TARGET, &name).remark(remark).plain()).clicked() {
            self.visit_person(id);
        }
    }
}
