//! The summary at a career's end.

use eframe::egui::{Context, RichText, Ui};
use turnkey_prison::{Career, Role};

use super::figures::fact;
use super::score;
use crate::prison::{PrisonScreen, words};
use crate::screen::{Destination, Request, Shell};
use crate::theme::{colour, font};
use crate::widgets::{Button, Dialog, caption, footer, muted};

impl PrisonScreen {
    /// Whether the career has ended, and the player has yet to put its summary away.
    pub(in crate::prison) fn shows_ending(&self) -> bool {
        !self.ending_seen && self.prison.career().is_some_and(|career| career.ending().is_some())
    }

    pub(super) fn ending(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let Some(career) = self.prison.career().filter(|_| self.shows_ending()) else { return };
        let Some((ending, when)) = career.ending().filter(|_| !shell.paused) else { return };
        let answer = Dialog::new(ending.label(), 560.0).show(ctx, None, |ui| {
            ui.label(muted(ending.explanation()));
            ui.separator();
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns_const(|[left, right]| {
                caption(
                    left,
                    &format!(
                        "{}, {}",
                        career.scenario().def().label,
                        self.prison.rules().difficulty().name()
                    ),
                );
                fact(left, "Ended on", words::moment(when));
                self.summary(left, career);
                let parts = self.prison.score().unwrap_or_default();
                caption(right, "Score");
                right.label(
                    RichText::new(score::total(&parts))
                        .font(font::display(34.0))
                        .color(colour::ACCENT),
                );
                score::parts(right, &parts, shell.settings.signals());
            });
            ui.spacing_mut().item_spacing.x = 8.0;
            footer(ui, |ui| {
                let stays = ui.add(Button::primary("Keep playing")).clicked();
                let leaves = ui.add(Button::new("Title screen")).clicked();
                let goes_on = ui.add(Button::new("Another scenario")).clicked();
                let request = leaves
                    .then_some(Request::Go(Destination::Title))
                    .or(goes_on.then_some(Request::Campaign));
                (stays || request.is_some()).then_some(request)
            })
        });
        self.ending_seen = answer.is_some();
        answer.flatten().into_iter().for_each(|request| shell.ask(request));
    }

    fn summary(&self, ui: &mut Ui, career: &Career) {
        fact(ui, "Grants met", format!("{} of {}", career.grants_met(), career.grants().len()));
        fact(ui, "Money", words::money(career.money()));
        fact(ui, "Prisoners held", self.prison.headcount(Role::Prisoner));
        fact(ui, "Released", career.released());
        if let Some(chance) = career.reoffending() {
            fact(ui, "Their chance of reoffending", format!("{chance}%"));
        }
        if let Some(report) = self.report.latest() {
            fact(ui, "Escapes", report.status.escaped);
            if !self.can_upgrade() {
                fact(ui, "Deaths", report.status.deaths);
            }
        }
    }
}
