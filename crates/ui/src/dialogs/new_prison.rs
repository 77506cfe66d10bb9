//! Choosing a new prison's kind, rules, size and seed.

use std::hash::{BuildHasher, RandomState};

use eframe::egui::{Context, Ui};
use turnkey_prison::{Difficulty, RuleOption, RuleSet, Rules};

use super::{Popup, entered};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::icons;
use crate::widgets::{
    Button, Dialog, caption, check_box, field, footer, marked, muted, segments, tooltip,
};

const SIDES: [(i32, &str); 4] = [(64, "64"), (128, "128"), (256, "256"), (512, "512")];
const DIFFICULTIES: [(Difficulty, &str); 3] =
    [(Difficulty::Easy, "Easy"), (Difficulty::Normal, "Normal"), (Difficulty::Hard, "Hard")];
/// The options that a sandbox offers, with their names and tooltips. No rule reads the others yet.
const OPTIONS: [(RuleOption, &str, &str); 1] = [(
    RuleOption::Support,
    "Upper floors need support",
    "A floor above the ground needs a wall or a column near it on the level below.",
)];

/// The New prison dialog.
pub(crate) struct NewPrison {
    career: bool,
    difficulty: Difficulty,
    /// Whether each of [`OPTIONS`] is ticked.
    options: [bool; OPTIONS.len()],
    side: i32,
    seed: String,
}

impl NewPrison {
    /// The dialog, with a career or the sandbox chosen.
    pub(crate) fn new(career: bool) -> Self {
        let (difficulty, options) = Default::default();
        Self { career, difficulty, options, side: 128, seed: String::new() }
    }

    /// A career has every option, and a sandbox those that are ticked.
    fn rules(&self) -> Rules {
        let all = Rules::new(RuleSet::LATEST);
        if self.career {
            return all.at(self.difficulty).unwrap_or(all);
        }
        let is_ticked =
            |option| OPTIONS.iter().zip(self.options).any(|(it, on)| on && it.0 == option);
        all.options().filter(|option| !is_ticked(*option)).fold(all, Rules::without)
    }

    fn choose_rules(&mut self, ui: &mut Ui) {
        if self.career {
            caption(ui, "Difficulty: the money that you start with");
            return segments(ui, &mut self.difficulty, &DIFFICULTIES);
        }
        caption(ui, "Options");
        for ((_, name, help), is_on) in OPTIONS.iter().zip(&mut self.options) {
            tooltip(check_box(ui, is_on, name), name, "", help);
        }
    }

    /// The seed that was typed, or one short enough to pass on if none was.
    fn seed(&self) -> Option<u64> {
        match self.seed.trim() {
            "" => Some(RandomState::new().hash_one(()) % 1_000_000),
            typed => typed.parse().ok(),
        }
    }
}

impl Popup for NewPrison {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("New prison", 400.0).show(ctx, Request::Back, |ui| {
            segments(ui, &mut self.career, &[(true, "Career"), (false, "Sandbox")]);
            ui.label(muted(match self.career {
                true => "Money, intake and grants that teach you the game.",
                false => "Everything is free, and you add the prisoners.",
            }));
            ui.add_space(8.0);
            self.choose_rules(ui);
            ui.add_space(8.0);
            caption(ui, "Tiles along each side");
            segments(ui, &mut self.side, &SIDES);
            ui.label(muted(format!("A field of {0} by {0} metres, on four levels.", self.side)));
            ui.add_space(8.0);
            caption(ui, "Seed");
            field(ui, &mut self.seed, "Optional");
            let seed = self.seed();
            if seed.is_some() {
                ui.label(muted("The same seed and the same moves give the same game."));
            } else {
                let bad = services.settings.signals().bad;
                marked(
                    ui,
                    icons::WARNING,
                    bad,
                    "Type a whole number of up to 19 digits, or nothing.",
                );
            }
            footer(ui, |ui| {
                let start = ui.add_enabled(seed.is_some(), Button::primary("Start building"));
                if ui.add(Button::new("Cancel")).clicked() {
                    return Some(Request::Back);
                }
                let seed = seed.filter(|_| start.clicked() || entered(ui))?;
                Some(Request::Go(Destination::EmptyPrison {
                    side: self.side,
                    seed,
                    career: self.career,
                    rules: self.rules(),
                }))
            })
        })
    }
}
