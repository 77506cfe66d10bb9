//! The Campaign dialog: choosing a scenario and its difficulty.

mod briefing;
mod list;
mod previews;

use std::time::Duration;

use eframe::egui::{Align, Context, Layout, Ui, vec2};
use turnkey_prison::{Difficulty, Scenario};

use super::seed::Seed;
use super::{Popup, difficulty, entered, list_height};
use crate::job::Job;
use crate::scores::Scores;
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::{colour, icons};
use crate::widgets::{Button, Dialog, footer, marked, muted, scroll_within};
use list::Listed;
use previews::Previews;

const WIDTH: f32 = 920.0;
const LIST_WIDTH: f32 = 280.0;
/// The room under the briefing for the difficulty and its terms.
const TERMS_HEIGHT: f32 = 100.0;
/// The mods are usually read within this, and then the dialog is whole from its first frame.
const PATIENCE: Duration = Duration::from_millis(150);

/// The dialog.
pub(crate) struct Campaign {
    reading: Option<Job<Shelf>>,
    patience: Duration,
    shelf: Shelf,
    chosen: usize,
    difficulty: Difficulty,
    seed: Seed,
    previews: Previews,
}

/// What there is to play.
#[derive(Default)]
struct Shelf {
    scenarios: Vec<Listed>,
    /// Why there is less than there should be.
    notes: Vec<String>,
}

impl Campaign {
    /// Starts reading the campaign and the mods that are on.
    pub(crate) fn new(ctx: &Context, services: &Services) -> Self {
        let mods = services.chosen_mods();
        let reading = Job::start(ctx, move || {
            let (stack, notes) = mods.load();
            Ok(Shelf { scenarios: list::arrange(stack.scenarios()), notes })
        });
        let (shelf, chosen, difficulty, seed, previews) = Default::default();
        Self {
            reading: Some(reading),
            patience: PATIENCE,
            shelf,
            chosen,
            difficulty,
            seed,
            previews,
        }
    }

    /// Takes in the scenarios once they are read, and chooses the first that has not been won.
    fn collect(&mut self, scores: &Scores) {
        let timeout = std::mem::take(&mut self.patience);
        let Some(result) = self.reading.as_ref().and_then(|job| job.wait(timeout)) else { return };
        let failed = |cause| Shelf {
            notes: vec![format!("Nothing was read: {cause}.")],
            ..Shelf::default()
        };
        (self.shelf, self.reading) = (result.unwrap_or_else(failed), None);
        let is_open = |it: &Listed| scores.best(it.scenario).is_none();
        self.chosen = self.shelf.scenarios.iter().position(is_open).unwrap_or(0);
    }

    fn scenario(&self) -> Option<Scenario> {
        self.shelf.scenarios.get(self.chosen).map(|it| it.scenario)
    }

    fn details(&mut self, ui: &mut Ui, height: f32, scores: &Scores) {
        let Some(scenario) = self.scenario() else {
            ui.label(muted(if self.reading.is_some() { "Reading the scenarios…" } else { "" }));
            return;
        };
        let preview = self.previews.ask(ui.ctx(), scenario);
        let scroll = scroll_within(height - TERMS_HEIGHT).auto_shrink(false);
        scroll.id_salt(scenario.name()).show(ui, |ui| {
            briefing::show(ui, scenario, self.difficulty, scores.best(scenario), preview);
        });
        difficulty::choose(ui, &mut self.difficulty, scenario);
        difficulty::terms(ui, scenario, self.difficulty);
    }

    fn buttons(&mut self, ui: &mut Ui, services: &Services) -> Option<Request> {
        let choice = self.scenario().zip(self.seed.value());
        let start = ui.add_enabled(choice.is_some(), Button::primary("Start")).clicked();
        if ui.add(Button::new("Cancel")).clicked() {
            return Some(Request::Back);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.allocate_ui(vec2(LIST_WIDTH, 34.0), |ui| self.seed.field(ui, "Seed (optional)"));
            ui.add_space(12.0);
            match &self.shelf.notes[..] {
                _ if self.seed.value().is_none() => Seed::complain(ui, services.settings.signals()),
                [] => {}
                [only] => marked(ui, icons::WARNING, colour::CAUTION, only),
                _ => marked(
                    ui,
                    icons::WARNING,
                    colour::CAUTION,
                    "Some mods have errors, and are left out.",
                ),
            }
        });
        let ((scenario, seed), difficulty) =
            (choice.filter(|_| start || entered(ui))?, self.difficulty);
        Some(Request::Go(Destination::Scenario { scenario, difficulty, seed }))
    }
}

impl Popup for Campaign {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let (scores, height) = (&services.settings.scores, list_height(ctx, 146.0, 500.0));
        self.collect(scores);
        Dialog::new("Campaign", WIDTH).show(ctx, Request::Back, |ui| {
            ui.horizontal_top(|ui| {
                let column = Layout::top_down(Align::Min);
                ui.allocate_ui_with_layout(vec2(LIST_WIDTH, height), column, |ui| {
                    list::show(ui, height - 10.0, &self.shelf.scenarios, &mut self.chosen, scores);
                });
                ui.add_space(12.0);
                ui.allocate_ui_with_layout(vec2(ui.available_width(), height), column, |ui| {
                    self.details(ui, height, scores);
                });
            });
            footer(ui, |ui| self.buttons(ui, services))
        })
    }
}
