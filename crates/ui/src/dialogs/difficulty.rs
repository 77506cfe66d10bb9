//! Choosing a difficulty, and what it changes.

use eframe::egui::{RichText, Ui};
use turnkey_prison::{Difficulty, Scenario, Terms};

use crate::theme::{colour, font};
use crate::widgets::{capital, grouped, plural, segments, strong};

pub(super) fn label(difficulty: Difficulty) -> String {
    capital(difficulty.name())
}

/// The difficulties side by side, each with the money that it starts the scenario with.
pub(super) fn choose(ui: &mut Ui, chosen: &mut Difficulty, scenario: Scenario) {
    let named = |difficulty: &Difficulty| {
        let money = grouped(Terms::of(scenario, *difficulty).money.unsigned_abs());
        (*difficulty, format!("{} · ${money}", label(*difficulty)))
    };
    let all: Vec<_> = Difficulty::ALL.iter().map(named).collect();
    segments(ui, chosen, &all.iter().map(|(it, name)| (*it, name.as_str())).collect::<Vec<_>>());
}

/// What else the difficulty decides, as a row of figures.
pub(super) fn terms(ui: &mut Ui, scenario: Scenario, difficulty: Difficulty) {
    let terms = Terms::of(scenario, difficulty);
    let gap = terms.days_between_events;
    let figures = [
        ("Time", terms.last_day.map_or("No limit".into(), |days| plural(days, "day"))),
        ("Pay for prisoners", format!("{}%", terms.income)),
        (
            "Events by chance",
            gap.map_or("None".into(), |days| format!("Every {}", plural(days, "day"))),
        ),
        ("Strength of events", format!("{}%", terms.severity)),
    ];
    ui.columns(figures.len(), |columns| {
        for (ui, (name, figure)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.label(RichText::new(name).font(font::small()).color(colour::FAINT));
                ui.label(strong(figure));
            });
        }
    });
}
