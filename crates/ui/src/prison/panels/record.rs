//! The part of a prisoner's card that comes from their file.

use eframe::egui::{Ui, vec2};
use turnkey_prison::{Command, Course, Informant, Mood, PersonId, PersonRef, Record, Risk, Unlock};

use super::THIRD;
use super::figures::{fact, factors, meter, table_row};
use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{
    Row, capital, caption, check_box, marked, muted, plural, segments, strong, tooltip,
};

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

    /// What comes before all else, such as that they are dying or being punished.
    pub(super) fn record_warnings(ui: &mut Ui, record: &Record, signals: Signals) {
        if let Some(hours) = record.hours_to_live {
            let text = format!("Wasting away: about {} to live", plural(hours, "hour"));
            marked(ui, own::SIREN, signals.bad, strong(text).color(signals.bad));
        }
        if record.has_flu {
            marked(ui, own::THERMOMETER, colour::CAUTION, "Has caught the epidemic");
        }
        if record.is_paroled {
            marked(ui, own::OPEN_PADLOCK, signals.good, "Granted parole");
        }
        if record.earlier_terms > 0 {
            let text =
                format!("Back again, after {} here", plural(record.earlier_terms, "sentence"));
            marked(ui, icons::REDO, colour::CAUTION, text);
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
        courses(ui, &record.courses, signals);
        let history = person.history();
        if !history.is_empty() {
            caption(ui, "History");
        }
        for story in history.iter().rev() {
            let line = format!("{}: {}", capital(&words::moment(story.when)), story.what);
            ui.label(muted(line).font(font::small()));
        }
    }

    /// The switch that pays a prisoner to tell on the others, or why there is none.
    pub(super) fn informant_choice(&mut self, ui: &mut Ui, id: PersonId, record: &Record) {
        if self.can_upgrade() {
            return;
        }
        if record.informant == Some(Informant::Exposed) {
            return marked(ui, own::EYE, colour::CAUTION, "Was found out as an informant");
        }
        // Until informants are researched, the card is long enough without a word of them.
        if self.prison.lock_on(Unlock::Informants).is_some() {
            return;
        }
        let pay = self.prison.career().map(|_| words::money(self.prison.informants_pay()));
        let name = pay.map_or("Informant".to_owned(), |pay| format!("Informant, for {pay} a day"));
        let mut is_on = record.informant.is_some();
        let help = "They tell who near them hides something. Each tip may give them away, and make them an enemy.";
        if tooltip(check_box(ui, &mut is_on, &name), "Informant", "", help).clicked() {
            self.outbox.push(Command::Inform(id, is_on));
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

fn courses(ui: &mut Ui, courses: &[Course], signals: Signals) {
    if !courses.is_empty() {
        caption(ui, "Courses");
    }
    for course in courses {
        let def = course.programme.def();
        let studied = format!("{} of {} h", course.minutes / 60, def.hours);
        let state = match course.failures {
            _ if course.is_passed => ("Passed".to_owned(), signals.good),
            _ if !course.is_open() => ("Failed".to_owned(), signals.bad),
            0 => (studied, colour::TEXT),
            _ => (format!("Retaking, {studied}"), colour::TEXT),
        };
        table_row(ui, &def.label, &[state]);
    }
}
