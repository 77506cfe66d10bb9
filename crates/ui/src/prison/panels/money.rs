//! The ledger.

use eframe::egui::Ui;
use turnkey_prison::Day;

use super::figures::{Series, days, plot, table_row};
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::widgets::{capital, caption};

const DAYS_SHOWN: usize = 3;

impl PrisonScreen {
    pub(super) fn money_page(&mut self, ui: &mut Ui, signals: Signals) {
        ui.spacing_mut().item_spacing.y = 2.0;
        self.repair_all(ui);
        let Some(career) = self.prison.career() else { return };
        let signed = |sum: i64| match sum {
            0 => ("–".to_owned(), colour::FAINT),
            1.. => (format!("+{}", words::money(sum)), signals.good),
            _ => (words::money(sum), signals.bad),
        };
        if let Some(balance) = self.report.latest().and_then(|report| report.status.daily_balance) {
            table_row(ui, "A day's income, less its running costs", &[signed(balance)]);
            ui.separator();
        }
        let shown: Vec<_> = career.ledger().rev().take(DAYS_SHOWN).rev().collect();
        let mut row = |name: &str, cell: &dyn Fn(&Day) -> _| {
            table_row(ui, name, &shown.iter().map(|day| cell(day)).collect::<Vec<_>>());
        };
        row("", &|day| (format!("Day {}", day.day), colour::MUTED));
        for account in self.prison.accounts() {
            row(&capital(account.name()), &|day| signed(day.sum(account)));
        }
        row("Balance", &|day| (words::money(day.closing()), colour::TEXT));
        ui.add_space(6.0);
        caption(ui, "Balance, in dollars");
        let openings = career.ledger().map(|day| [day.day as f64, day.opening as f64]);
        let points = openings.chain([[days(self.prison.now()), career.money() as f64]]).collect();
        plot(
            ui,
            "money",
            0.0,
            vec![Series { name: "Money".into(), colour: colour::ACCENT, points }],
        );
    }
}
