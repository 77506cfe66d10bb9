//! The save that Continue opens.

use std::path::Path;
use std::time::Duration;

use eframe::egui::Context;
use turnkey_files::{Save, SaveEntry, SaveFolder};
use turnkey_platform::storage;

use crate::dialogs::age;
use crate::job::Job;
use crate::toasts::Toasts;

/// The newest save that loads. Saves are tried in the background, and until then the newest is
/// assumed to load.
#[derive(Default)]
pub(super) struct Latest {
    /// The newest first.
    saves: Vec<SaveEntry>,
    /// How many of them do not load, before the first that does.
    skipped: usize,
    trying: Option<Job<usize>>,
}

impl Latest {
    /// Looks through the folder again, and tries the saves if they have changed.
    pub(super) fn refresh(&mut self, ctx: &Context, folder: &SaveFolder) {
        let mut saves = folder.list();
        saves.retain(|save| !is_start_of_export(&save.path));
        if saves != self.saves {
            *self = Self { saves: saves.clone(), ..Self::default() };
            // A browser cannot catch a panic, so one bad save could stop the game at every start.
            if cfg!(target_family = "wasm") {
                return;
            }
            let fails = |save: &&SaveEntry| Save::load(&save.path).is_err();
            self.trying = Some(Job::start(ctx, move || Ok(saves.iter().take_while(fails).count())));
        }
    }

    /// Takes the result of trying the saves if it is ready within the timeout, and tells the player
    /// which saves are skipped.
    pub(super) fn settle(&mut self, timeout: Duration, toasts: &mut Toasts) {
        let Some(result) = self.trying.as_ref().and_then(|job| job.wait(timeout)) else { return };
        (self.skipped, self.trying) = (result.unwrap_or(0), None);
        let which = match &self.saves[..self.skipped] {
            [] => return,
            [one] => format!("the newest save, “{}”, which is", one.name),
            many => format!("the {} newest saves, which are", many.len()),
        };
        toasts.warn(format!("Continue skips {which} damaged or from a newer version."));
    }

    pub(super) fn save(&self) -> Option<&SaveEntry> {
        self.saves.get(self.skipped)
    }

    /// What the menu says beside Continue.
    pub(super) fn remark(&self) -> String {
        match self.save() {
            Some(save) if save.is_rescue => format!("Rescued: {}", save.name),
            Some(save) => format!("{}, {}", save.name, age(save.modified)),
            None if self.saves.is_empty() => "No saves yet".to_owned(),
            None => "No save loads".to_owned(),
        }
    }
}

/// An export writes the save that its script starts from. That file is new, but its game is old.
fn is_start_of_export(path: &Path) -> bool {
    let stem = path.to_str().and_then(|path| path.strip_suffix(".start.tksave"));
    stem.is_some_and(|stem| storage().exists(Path::new(&format!("{stem}.tk"))))
}
