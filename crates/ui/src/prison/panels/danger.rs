//! The danger level, what can be done about it, and what it has led to.

use eframe::egui::Ui;
use turnkey_prison::{AlertKind, Command, Status, Who};

use super::figures::{Series, days, fact, factors, meter, plot};
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::theme::icons;
use crate::widgets::{Button, Row, capital, caption, muted, tooltip};

const INCIDENTS_SHOWN: usize = 12;

impl PrisonScreen {
    pub(super) fn danger_page(&mut self, ui: &mut Ui, signals: Signals) {
        let Some(status) = self.report.latest().map(|report| report.status.clone()) else { return };
        ui.horizontal(|ui| {
            let name = format!("A riot breaks out at {}", Status::RIOT_DANGER);
            meter(ui, &name, status.danger, 216.0, signals);
            self.orders(ui);
        });
        self.sector_locks(ui);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if self.has_riot() {
                self.riot_answers(ui);
            }
            self.repair_all(ui);
        });
        let is_news = self.all_alerts().iter().any(|it| it.kind == AlertKind::Riot);
        if is_news && self.can_upgrade() {
            self.offer_upgrade(ui, "outside help against a riot, and no report on it");
        }
        // A riot's report comes first for as long as an alert leads to it.
        if is_news {
            self.riot_reports(ui, signals);
        }
        caption(ui, "The danger is heading for the sum of these");
        factors(ui, &status.factors, signals);
        if status.factors.is_empty() {
            ui.label(muted("Nothing is adding to it."));
        }
        let points = self.prison.samples().map(|it| [days(it.when), it.danger.into()]).collect();
        plot(
            ui,
            "danger",
            100.0,
            vec![Series { name: "Danger".into(), colour: colour::ACCENT, points }],
        );
        caption(ui, "Incidents");
        let limits = self.prison.career().map(|career| career.scenario().def());
        let out_of = |most: Option<u32>| most.map(|it| format!(" of {it}")).unwrap_or_default();
        fact(ui, "Escapes", format!("{}{}", status.escaped, out_of(limits.map(|it| it.escapes))));
        if !self.can_upgrade() {
            fact(ui, "Deaths", format!("{}{}", status.deaths, out_of(limits.map(|it| it.deaths))));
        }
        if !is_news {
            self.riot_reports(ui, signals);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for incident in self.prison.incidents().rev().take(INCIDENTS_SHOWN) {
            let when = capital(&words::moment(incident.when));
            let row = Row::new(icons::TARGET, incident.kind.label()).remark(&when).plain();
            if ui.add(row).clicked() {
                self.view.go_to(incident.at);
            }
        }
    }

    fn orders(&mut self, ui: &mut Ui) {
        let is_on = self.prison.is_locked_down();
        let button = if is_on { Button::primary("End lockdown") } else { Button::new("Lockdown") };
        let help = "Keeps prisoners in their cells. Danger falls, but their needs go unmet.";
        if tooltip(ui.add(button), "Lockdown", "", help).clicked() {
            self.outbox.push(Command::Lockdown(!is_on));
        }
        let help = "Guards search every prisoner for knives, tools and tunnels.";
        if tooltip(ui.add(Button::new("Search all")), "Search all", "", help).clicked() {
            self.outbox.push(Command::Search(Who::All));
        }
    }
}
