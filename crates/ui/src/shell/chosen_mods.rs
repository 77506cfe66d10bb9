//! The player's mods, and which of them are on, for a job to read.

use turnkey_files::mods::{Entry, Library, Stack};

pub(crate) struct ChosenMods {
    pub(super) library: Library,
    /// The names of their folders or zip files.
    pub(super) files: Vec<String>,
}

impl ChosenMods {
    /// Those that are on, and a sentence for each that had to be left out.
    pub(crate) fn load(&self) -> (Stack, Vec<String>) {
        let (entries, stack) = self.library.load(&self.files);
        let note = |entry: &Entry| format!("The mod “{}” has errors, and is left out.", entry.file);
        match stack {
            Ok(stack) => {
                (stack, entries.iter().filter(|it| !it.verdict.passed()).map(note).collect())
            }
            Err(cause) => (Stack::default(), vec![format!("The mods are left out: {cause}.")]),
        }
    }

    /// Every mod in the folder, with its faults.
    pub(crate) fn survey(&self) -> Vec<Entry> {
        self.library.survey(&self.files)
    }
}
