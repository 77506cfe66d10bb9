//! The folder in which a player keeps mods.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use turnkey_dungeon_files::is_zip;
use turnkey_platform::storage;
use turnkey_prison::ContentError;
use turnkey_source::folded;

use super::package::Package;
use super::stack::Attempt;
use super::{Stack, Verdict};

/// A folder of mods, each a folder or a zip file.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Library {
    root: PathBuf,
}

/// A mod in a [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Entry {
    /// The name of its folder or zip file.
    pub file: String,
    /// What it is, and what is wrong with it on top of the chosen mods before it.
    pub verdict: Verdict,
}

impl Library {
    /// The mods in a folder, which need not exist.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Its folder.
    pub fn path(&self) -> &Path {
        &self.root
    }

    /// Reads every mod in the order of their files' names, and checks each on top of those that
    /// passed before it and are chosen by that name. It builds no site, as that would use up one of
    /// the program's contents for each mod each time that the choice changed.
    pub fn survey(&self, chosen: &[String]) -> Vec<Entry> {
        self.read(chosen, |_| true).0
    }

    /// Reads and checks only the chosen mods, and also returns the stack of those that pass.
    pub fn load(&self, chosen: &[String]) -> (Vec<Entry>, Result<Stack, ContentError>) {
        let (entries, packages) = self.read(chosen, |file| chosen.contains(file));
        (entries, Stack::of(packages))
    }

    fn read(
        &self,
        chosen: &[String],
        is_read: impl Fn(&String) -> bool,
    ) -> (Vec<Entry>, Vec<Arc<Package>>) {
        let could_be_mod = |file: &String| {
            let path = self.root.join(file);
            !file.starts_with('.') && (is_zip(&path) || storage().is_dir(&path))
        };
        let mut files: Vec<_> =
            storage().names_in(&self.root).filter(is_read).filter(could_be_mod).collect();
        files.sort_by_cached_key(|file| (folded(file), file.clone()));
        let (mut entries, mut packages) = (Vec::new(), Vec::new());
        for file in files {
            let attempt = Attempt::over(&packages, &self.root.join(&file));
            let passed = attempt.iter().filter(|it| it.report.error_count() == 0);
            packages.extend(passed.filter(|_| chosen.contains(&file)).map(|it| it.package.clone()));
            entries
                .push(Entry { file, verdict: attempt.map_or_else(Verdict::unopened, Verdict::of) });
        }
        (entries, packages)
    }
}
