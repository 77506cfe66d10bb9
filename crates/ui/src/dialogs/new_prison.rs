//! Choosing a new prison's kind, rules, size and seed.

use eframe::egui::{Context, Ui};
use turnkey_prison::{Difficulty, RuleOption, RuleSet, Rules, Scenario};

use super::seed::Seed;
use super::{Popup, difficulty, entered};
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::widgets::{Button, Dialog, caption, check_box, footer, muted, segments, tooltip};

const SIDES: [(i32, &str); 4] = [(64, "64"), (128, "128"), (256, "256"), (512, "512")];
/// The options, with their names and tooltips.
const OPTIONS: [(RuleOption, &str, &str); 4] = [
    (
        RuleOption::Support,
        "Upper floors need support",
        "A floor above the ground needs a wall or a column near it on the level below.",
    ),
    (
        RuleOption::Utilities,
        "Power and water",
        "Cookers, lamps and toilets work only when a cable or a pipe reaches their room.",
    ),
    (RuleOption::Events, "Events", "Inspections, fires, epidemics and the like come by chance."),
    (
        RuleOption::Research,
        "Research",
        "Many things must be researched first. A sandbox has them all from the start.",
    ),
];

/// The New prison dialog.
pub(crate) struct NewPrison {
    career: bool,
    difficulty: Difficulty,
    /// Whether each of [`OPTIONS`] is ticked, for a sandbox and for a career.
    options: [[bool; OPTIONS.len()]; 2],
    side: i32,
    seed: Seed,
}

impl NewPrison {
    /// The dialog, with a career or the sandbox chosen.
    pub(crate) fn new(career: bool) -> Self {
        let options = [false, true].map(|is_on| [is_on; OPTIONS.len()]);
        Self {
            career,
            difficulty: Difficulty::default(),
            options,
            side: 128,
            seed: Seed::default(),
        }
    }

    fn rules(&self) -> Rules {
        let all = Rules::new(RuleSet::LATEST);
        let all = all.at(self.difficulty).filter(|_| self.career).unwrap_or(all);
        let ticks = OPTIONS.iter().zip(self.options[usize::from(self.career)]);
        ticks.filter(|(_, is_on)| !is_on).map(|(it, _)| it.0).fold(all, Rules::without)
    }

    fn choose_rules(&mut self, ui: &mut Ui) {
        if self.career {
            caption(ui, "Difficulty, and the money that you start with");
            difficulty::choose(ui, &mut self.difficulty, Scenario::default());
        }
        caption(ui, "Options");
        let ticks = OPTIONS.iter().zip(&mut self.options[usize::from(self.career)]);
        ui.columns(2, |columns| {
            for (index, ((option, name, help), is_on)) in ticks.enumerate() {
                let ui = &mut columns[index / 2];
                ui.spacing_mut().item_spacing.y = 0.0;
                let is_offered = self.career || *option != RuleOption::Research;
                let tick = ui.add_enabled_ui(is_offered, |ui| check_box(ui, is_on, name));
                tooltip(tick.inner, name, "", help);
            }
        });
    }
}

impl Popup for NewPrison {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        Dialog::new("New prison", 460.0).show(ctx, Request::Back, |ui| {
            segments(ui, &mut self.career, &[(true, "Career"), (false, "Sandbox")]);
            ui.label(muted(match self.career {
                true => "Money, intake and grants that teach you the game.",
                false => "Everything is free, and you add the prisoners.",
            }));
            ui.add_space(2.0);
            self.choose_rules(ui);
            ui.add_space(2.0);
            caption(ui, "Tiles along each side");
            segments(ui, &mut self.side, &SIDES);
            ui.label(muted(format!("A field of {0} by {0} metres, on four levels.", self.side)));
            ui.add_space(2.0);
            caption(ui, "Seed");
            self.seed.field(ui, "Optional");
            let seed = self.seed.value();
            match seed {
                Some(_) => {
                    _ = ui.label(muted("The same seed and the same moves give the same game."))
                }
                None => Seed::complain(ui, services.settings.signals()),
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
