//! The prisoners as a whole: their needs, and the intake.

use eframe::egui::{Ui, vec2};
use turnkey_prison::{Command, Intake, Need, Prison, Risk, Who};

use super::figures::{Series, days, fact, meter, plot};
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{
    IconButton, Swatch, capital, caption, chip, muted, priced_chip, segments, strong,
};

/// What a click adds to the intake's limit, or takes off it.
const LIMIT_STEP: u32 = 5;

impl PrisonScreen {
    pub(super) fn prisoners_page(&mut self, ui: &mut Ui, signals: Signals) {
        let Some(report) = self.report.latest() else { return };
        let (status, sent) = (report.status.clone(), report.sent);
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            let attending = format!("{} of {}", status.attending, status.prisoners);
            let place = self
                .common_hour()
                .map_or("On their timetable".to_owned(), |(name, _)| format!("At “{name}”"));
            fact(left, &place, attending);
            fact(left, "Without a bed", status.bedless);
            fact(right, "Unhappy", status.unhappy);
            fact(right, "Staff", status.staff);
        });
        ui.spacing_mut().item_spacing.x = 8.0;
        let release = format!("Let all whom you sent carry on ({sent})");
        if sent > 0 && chip(ui, &release, &Swatch::None, 236.0, false).clicked() {
            self.outbox.push(Command::Release(Who::All));
        }
        if let Some(career) = self.prison.career() {
            let mut intake = career.intake();
            ui.add_space(4.0);
            edit_intake(ui, &self.prison, &mut intake, status.prisoners as u32);
            if intake != career.intake() {
                self.outbox.push(Command::Intake(intake));
            }
        }
        ui.add_space(4.0);
        self.needs(ui, &status.needs, signals);
    }

    fn needs(&mut self, ui: &mut Ui, needs: &[(Need, u8)], signals: Signals) {
        let content = self.prison.content();
        let label = |need| &content.need(need).label;
        caption(ui, &format!("Needs on average, and {} over time", label(self.plotted)));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 4.0);
            for &(need, level) in needs {
                let meter = meter(ui, label(need), level, 86.0, signals);
                if meter.on_hover_text("0 is met and 100 desperate. Click to plot it.").clicked() {
                    self.plotted = need;
                }
            }
        });
        let line = |need: Need, colour| {
            let samples = self.prison.samples();
            let points = samples.map(|it| [days(it.when), it.need(need).into()]).collect();
            Series { name: label(need).clone(), colour, points }
        };
        let others =
            content.needs().iter().map(|need| line(*need, colour::FAINT.gamma_multiply(0.5)));
        plot(ui, "needs", 100.0, others.chain([line(self.plotted, colour::ACCENT)]).collect());
    }
}

fn edit_intake(ui: &mut Ui, prison: &Prison, intake: &mut Intake, prisoners: u32) {
    caption(ui, "Intake");
    ui.horizontal(|ui| {
        for &risk in Risk::ALL {
            let is_accepted = intake.accepts(risk);
            let name = format!("{} risk", capital(risk.name()));
            let pay = format!("pays {} a day", words::money(prison.income(risk)));
            let sign = match is_accepted {
                true => Swatch::Icon(icons::TICK, colour::ACCENT),
                false => Swatch::Icon(icons::BARRED, colour::FAINT),
            };
            if priced_chip(ui, [&name, &pay], &sign, 152.0, is_accepted).clicked() {
                intake.set_accepts(risk, !is_accepted);
            }
        }
    });
    ui.horizontal(|ui| {
        let mut is_limited = intake.limit.is_some();
        ui.allocate_ui(vec2(312.0, 34.0), |ui| {
            segments(ui, &mut is_limited, &[(false, "One for each bed"), (true, "Up to a limit")]);
        });
        intake.limit = is_limited.then(|| intake.limit.unwrap_or(prisoners));
        let Some(limit) = &mut intake.limit else { return };
        if ui.add(IconButton::new(icons::DOWN, "Fewer").raised()).clicked() {
            *limit = limit.saturating_sub(LIMIT_STEP);
        }
        if ui.add(IconButton::new(icons::UP, "More").raised()).clicked() {
            *limit = limit.saturating_add(LIMIT_STEP);
        }
        ui.label(strong(limit.to_string()));
        ui.label(muted("in all"));
    });
}
