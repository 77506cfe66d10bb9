//! The Mods dialog: what is in the player's folder of mods, and which of them are on.

use std::io;
use std::path::Path;
use std::time::Duration;

use eframe::egui::{Align, Context, Frame, Label, Layout, Margin, RichText, Ui};
use turnkey_files::mods::{Entry, is_mod, write_starter};
use turnkey_files::{has_extension, write_atomically};
use turnkey_platform::storage;

use super::{Popup, entered, list_height};
use crate::faults::report;
use crate::job::Job;
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::colour::{self, Signals};
use crate::theme::{RADIUS, font, icons};
use crate::widgets::{Button, Dialog, check_box, footer, list, marked, muted, plural};

/// The folder that Add an example writes.
const EXAMPLE: &str = "music";
/// `turnkey check` shows the rest.
const MOST_FAULTS: usize = 10;

/// The dialog.
pub(crate) struct ModList {
    /// What the last reading found, which stays up during the next.
    entries: Option<Vec<Entry>>,
    reading: Option<Job<Vec<Entry>>>,
    /// Why the last file that was dropped on it was not added.
    refusal: Option<String>,
}

impl ModList {
    /// Starts reading the folder.
    pub(crate) fn new(ctx: &Context, services: &Services) -> Self {
        let mut list = Self { entries: None, reading: None, refusal: None };
        list.read(ctx, services);
        list
    }

    /// A mod's faults depend on those below it, so every change reads them all again.
    fn read(&mut self, ctx: &Context, services: &Services) {
        let mods = services.chosen_mods();
        self.reading = Some(Job::start(ctx, move || Ok(mods.survey())));
    }

    fn collect(&mut self, services: &mut Services) {
        let Some(result) = self.reading.as_ref().and_then(|job| job.wait(Duration::ZERO)) else {
            return;
        };
        let failed = |cause| services.toasts.warn(format!("The mods were not read: {cause}"));
        (self.entries, self.reading) = (Some(result.map_err(failed).unwrap_or_default()), None);
    }

    /// Returns whether one was switched.
    fn rows(&self, ui: &mut Ui, services: &mut Services) -> bool {
        let (signals, chosen) = (services.settings.signals(), &mut services.settings.mods);
        let mut has_changed = false;
        list(ui, list_height(ui.ctx(), 250.0, 380.0), |ui, scroll| {
            scroll.show(ui, |ui| match self.entries.as_deref() {
                None => notice(ui, "Reading the folder…"),
                Some([]) => notice(ui, "There are no mods here yet."),
                Some(entries) => {
                    for entry in entries {
                        let mut is_on = chosen.contains(&entry.file);
                        if row(ui, entry, &mut is_on, signals) {
                            chosen.retain(|file| *file != entry.file);
                            chosen.extend(is_on.then(|| entry.file.clone()));
                            has_changed = true;
                        }
                    }
                }
            });
        });
        has_changed
    }

    /// Returns whether the folder should be read again.
    fn tools(&self, ui: &mut Ui, services: &mut Services) -> bool {
        let again = ui.add(Button::new("Read again")).clicked();
        let has_example = self.entries.iter().flatten().any(|entry| entry.file == EXAMPLE);
        let add = ui.add_enabled(!has_example, Button::new("Add an example")).clicked();
        if add && let Err(cause) = write_starter(&services.mods.path().join(EXAMPLE)) {
            services.toasts.warn(format!("The example was not written: {cause}"));
        }
        again || add
    }
}

impl Popup for ModList {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        self.collect(services);
        let mut is_stale = false;
        let answer = Dialog::new("Mods", 720.0).show(ctx, Request::Back, |ui| {
            if services.page.is_some() {
                ui.label(muted("Drop a mod's zip file here, or choose one below."));
            } else {
                ui.label(muted("Drop a mod's zip file here, or put its folder in this one:"));
                let folder = services.mods.path().display().to_string();
                ui.add(
                    Label::new(RichText::new(folder).font(font::code()))
                        .selectable(true)
                        .truncate(),
                );
            }
            if let Some(refusal) = &self.refusal {
                marked(ui, icons::WARNING, services.settings.signals().bad, refusal);
            }
            is_stale |= self.rows(ui, services);
            ui.label(muted(
                "New games get those that are on, from the top down. A save keeps its own.",
            ));
            footer(ui, |ui| {
                let done = ui.add(Button::primary("Done")).clicked() || entered(ui);
                let pick =
                    services.page.is_some() && ui.add(Button::new("Add a zip file")).clicked();
                let tools = Layout::left_to_right(Align::Center);
                is_stale |= ui.with_layout(tools, |ui| self.tools(ui, services)).inner;
                done.then_some(Request::Back).or(pick.then_some(Request::Browse))
            })
        });
        if is_stale {
            self.read(ctx, services);
        }
        answer
    }

    fn take_file(&mut self, ctx: &Context, path: &Path, services: &mut Services) -> bool {
        if let Err(cause) = install(path, services.mods.path()) {
            self.refusal = Some(format!("That was not added: {cause}."));
        } else {
            self.refusal = None;
            self.read(ctx, services);
        }
        true
    }
}

/// Copies a packed mod into the folder of mods, unless one there has its name.
fn install(zip: &Path, folder: &Path) -> io::Result<()> {
    let name = zip.file_name().filter(|_| has_extension(zip, "zip") && is_mod(zip));
    let to =
        folder.join(name.ok_or_else(|| io::Error::other("it is not a zip file with a mod.toml"))?);
    if storage().is_taken(&to) {
        return Err(io::Error::other("a mod here has that file's name. Delete it first"));
    }
    write_atomically(&to, &storage().read(zip, u64::MAX)?)
}

fn notice(ui: &mut Ui, words: &str) {
    ui.centered_and_justified(|ui| ui.label(muted(words)));
}

/// Returns whether its box was clicked.
fn row(
    ui: &mut Ui,
    Entry { file, verdict, .. }: &Entry,
    is_on: &mut bool,
    signals: Signals,
) -> bool {
    let label = if verdict.label.is_empty() { file } else { &verdict.label };
    let clicked = check_box(ui, is_on, label).clicked();
    Frame::new().inner_margin(Margin { left: 31, right: 10, top: 0, bottom: 10 }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if !verdict.description.is_empty() {
            ui.label(muted(&verdict.description));
        }
        let scenarios = (!verdict.scenarios.is_empty())
            .then(|| plural(verdict.scenarios.len() as u64, "scenario"));
        let facts: Vec<_> = [file.clone()].into_iter().chain(scenarios).collect();
        ui.label(RichText::new(facts.join(" · ")).font(font::small()).color(colour::FAINT));
        let (faults, ink, summary) = match verdict.passed() {
            true => (
                &verdict.warnings,
                colour::CAUTION,
                plural(verdict.warnings.len() as u64, "warning"),
            ),
            false => {
                let errors = plural(verdict.errors.len() as u64, "error");
                (
                    &verdict.errors,
                    signals.bad,
                    format!("{errors}. It is left out until it has none."),
                )
            }
        };
        if !faults.is_empty() {
            marked(ui, icons::WARNING, ink, RichText::new(summary).color(ink));
            let text =
                RichText::new(report(&faults[..faults.len().min(MOST_FAULTS)])).font(font::code());
            Frame::new().fill(colour::PANEL).corner_radius(RADIUS).inner_margin(10).show(
                ui,
                |ui| {
                    ui.set_width(ui.available_width());
                    ui.add(Label::new(text).selectable(true));
                },
            );
        }
    });
    clicked
}
