//! A grid of choices, each with its price, what it draws, and the research that it waits for.

use eframe::egui::{Align2, Rect, Ui, vec2};
use turnkey_prison::{Topic, Utility};

use crate::prison::{icons as own, networks};
use crate::theme::{RADIUS, colour, font};
use crate::widgets::{Swatch, priced_chip, tooltip};

pub(super) const CHIP_WIDTH: f32 = 148.0;

/// How a choice is shown.
pub(super) struct Looks {
    pub(super) name: &'static str,
    pub(super) swatch: Swatch,
    pub(super) help: String,
    /// In a career.
    pub(super) price: Option<String>,
    /// The units that it draws.
    pub(super) draws: Vec<(Utility, u16)>,
    /// The topic that it waits for.
    pub(super) lock: Option<Topic>,
}

impl Looks {
    /// A choice that is free, draws nothing and can be had now.
    pub(super) fn new(name: &'static str, swatch: Swatch, help: impl Into<String>) -> Self {
        Self { name, swatch, help: help.into(), price: None, draws: Vec::new(), lock: None }
    }
}

/// What is locked comes last, and cannot be chosen. A click on it returns the topic that opens it.
pub(super) fn picker<T: Copy + PartialEq>(
    ui: &mut Ui,
    priced: bool,
    chosen: &mut T,
    all: impl IntoIterator<Item = T>,
    looks: impl Fn(T) -> Looks,
) -> Option<Topic> {
    let (before, mut wanted) = (*chosen, None);
    let mut all: Vec<_> = all.into_iter().map(|choice| (choice, looks(choice))).collect();
    all.sort_by_key(|(_, looks)| looks.lock.is_some());
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for (choice, looks) in all {
            match (entry(ui, &looks, priced, choice == before), looks.lock) {
                (true, None) => *chosen = choice,
                (true, lock) => wanted = lock,
                _ => {}
            }
        }
    });
    wanted
}

/// Returns whether it was clicked.
fn entry(ui: &mut Ui, looks: &Looks, priced: bool, on: bool) -> bool {
    let Looks { name, swatch, help, price, draws, lock } = looks;
    let second_line = match (lock, price) {
        (Some(topic), _) => &topic.def().label,
        (_, Some(price)) if priced => price,
        // The draws need a second line, even with no price on it.
        _ if !draws.is_empty() => " ",
        _ => "",
    };
    let chip = priced_chip(ui, [name, second_line], swatch, CHIP_WIDTH, on);
    let Some(topic) = lock else {
        paint_draws(ui, chip.rect, draws);
        return tooltip(chip, name, "", help).clicked();
    };
    ui.painter().rect_filled(chip.rect, RADIUS, colour::PANEL.gamma_multiply(0.35));
    own::PADLOCK.paint(
        ui.painter(),
        chip.rect.right_bottom() - vec2(11.0, 11.0),
        12.0,
        colour::CAUTION,
    );
    let help = format!(
        "{help}\nLocked until you research {}. Click to see that topic.",
        topic.def().label
    );
    tooltip(chip, name, "", &help).clicked()
}

fn paint_draws(ui: &Ui, chip: Rect, draws: &[(Utility, u16)]) {
    let mut end = chip.right_bottom() - vec2(6.0, 10.5);
    for &(utility, units) in draws.iter().rev() {
        let (icon, ink) = networks::looks(utility);
        let text =
            ui.painter().text(end, Align2::RIGHT_CENTER, units, font::small(), colour::MUTED);
        icon.paint(ui.painter(), text.left_center() - vec2(6.0, 0.0), 11.0, ink);
        end.x = text.left() - 15.0;
    }
}
