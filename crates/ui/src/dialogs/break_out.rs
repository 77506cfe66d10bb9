//! Turns the open prison into a dungeon in the background, and offers to play it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Label, RichText, Ui};
use turnkey_files::SaveFolder;
use turnkey_files::convert::{Replace, break_out};
use turnkey_platform::storage;
use turnkey_prison::Prison;

use super::{Popup, entered};
use crate::job::Job;
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::font;
use crate::user_folder::UserFolder;
use crate::widgets::{Button, Dialog, footer, muted};

const MAX_NOTES: usize = 3;

/// The dialog, which shows the progress and then the result.
pub(crate) struct BreakOut {
    job: Job<Written>,
    result: Option<Result<Written, String>>,
}

struct Written {
    folder: PathBuf,
    /// How hard the escape is, and why.
    summary: String,
    /// What was changed so that it can be won.
    notes: Vec<String>,
}

impl BreakOut {
    /// Starts writing a new folder, in `dungeons` beside the saves.
    pub(crate) fn start(
        ctx: &Context,
        prison: Arc<Prison>,
        name: &str,
        saves: &SaveFolder,
    ) -> Self {
        let name = name.to_owned();
        let stem =
            saves.path_of(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let parent = UserFolder::Dungeons.beside(saves);
        let job = Job::start(ctx, move || write(&prison, &name, &parent, &stem));
        Self { job, result: None }
    }
}

impl Popup for BreakOut {
    fn show(&mut self, ctx: &Context, _: &mut Services) -> Option<Request> {
        self.result = self.result.take().or_else(|| self.job.wait(Duration::ZERO));
        Dialog::new("Break out", 460.0).show(ctx, Request::Back, |ui| match &self.result {
            None => {
                ui.label(muted("Hiding the keys and posting the guards…"));
                None
            }
            Some(Ok(written)) => offer(ui, written),
            Some(Err(cause)) => {
                ui.label(cause);
                let done = footer(ui, |ui| ui.add(Button::primary("OK")).clicked() || entered(ui));
                done.then_some(Request::Back)
            }
        })
    }
}

fn offer(ui: &mut Ui, Written { folder, summary, notes }: &Written) -> Option<Request> {
    ui.label("Your prison is now a dungeon too, and you are locked up in it. Find the way out.");
    ui.label(summary);
    for note in notes.iter().take(MAX_NOTES) {
        ui.label(muted(note));
    }
    if notes.len() > MAX_NOTES {
        ui.label(muted(format!("Other such changes: {}.", notes.len() - MAX_NOTES)));
    }
    ui.label(muted("Its files are yours to edit and share:"));
    let path = RichText::new(folder.display().to_string()).font(font::code());
    ui.add(Label::new(path).selectable(true).wrap());
    footer(ui, |ui| {
        if ui.add(Button::primary("Play it")).clicked() || entered(ui) {
            return Some(Request::Go(Destination::File(folder.to_owned())));
        }
        ui.add(Button::new("Later")).clicked().then_some(Request::Back)
    })
}

fn write(prison: &Prison, name: &str, parent: &Path, stem: &str) -> Result<Written, String> {
    let bundle = break_out(prison, name)
        .map_err(|refused| format!("Not yet: {refused}. To change that, {}.", refused.hint()))?;
    let mut folder = parent.join(stem);
    for serial in 2.. {
        if !storage().exists(&folder) {
            break;
        }
        folder = parent.join(format!("{stem} {serial}"));
    }
    bundle.write(&folder, Replace::No).map_err(|fault| fault.to_string())?;
    let summary = bundle.summary().unwrap_or_default().into();
    Ok(Written { folder, summary, notes: bundle.notes().into() })
}
