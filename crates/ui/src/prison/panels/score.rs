//! A career's deadline and its score.

use eframe::egui::{Align2, Color32, Role, Sense, Ui, WidgetInfo, vec2};
use turnkey_prison::{Factor, Tick};

use super::figures::table_row;
use crate::prison::{PrisonScreen, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{marked, muted, surface, tooltip};

/// With less time than this, the deadline stands out.
const LAST_DAYS: u64 = 3 * Tick::DAY;

pub(super) fn total(parts: &[Factor]) -> String {
    words::number(parts.iter().map(|it| i64::from(it.points)).sum())
}

/// A line for each part. Unlike the factors of danger, more is better.
pub(super) fn parts(ui: &mut Ui, parts: &[Factor], signals: Signals) {
    for part in parts {
        let ink = [signals.bad, colour::MUTED, signals.good][(part.points.signum() + 1) as usize];
        table_row(ui, &part.label, &[(words::signed(part.points), ink)]);
    }
}

impl PrisonScreen {
    /// A small button with the score, which shows and hides its parts.
    pub(super) fn score_button(&mut self, ui: &mut Ui, score: &[Factor]) {
        let name = format!("Score {}", total(score));
        let text = ui.painter().layout_no_wrap(name.clone(), font::tag(), colour::MUTED);
        let (rect, response) =
            ui.allocate_exact_size(vec2(text.size().x + 26.0, 18.0), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.shows_score, &name));
        surface(ui, &response, Color32::TRANSPARENT, false);
        let corner =
            Align2::LEFT_CENTER.anchor_size(rect.left_center() + vec2(6.0, 0.0), text.size()).min;
        ui.painter().galley(corner, text, colour::MUTED);
        let arrow = if self.shows_score { icons::UP } else { icons::DOWN };
        arrow.paint(ui.painter(), rect.right_center() - vec2(10.0, 0.0), 14.0, colour::MUTED);
        self.shows_score ^=
            tooltip(response, "Score", "", "Click to see what it is made of.").clicked();
    }

    /// The last day and the time that is left, while the scenario can still be won.
    pub(super) fn deadline(&self, ui: &mut Ui) {
        let is_open = self.prison.career().is_some_and(|career| career.ending().is_none());
        let Some(end) = self.prison.deadline().filter(|_| is_open) else { return };
        let left = end.since(self.prison.now());
        let text =
            format!(" Win by the end of day {}: {} left", end.day() - 1, words::countdown(left));
        let (icon, ink) = if left <= LAST_DAYS {
            (icons::WARNING, colour::CAUTION)
        } else {
            (icons::CLOCK, colour::MUTED)
        };
        marked(ui, icon, ink, muted(text).color(ink).font(font::small()));
    }
}
