//! The folder in which a player keeps mods.

use std::path::{Path, PathBuf};

use turnkey_dungeon_files::is_zip;
use turnkey_platform::storage;
use turnkey_source::folded;

use super::{Stack, Verdict};

/// A folder of mods, each a folder or a zip file.
#[derive(Clone, Debug)]
pub struct Library {
    root: PathBuf,
}

/// A mod in a [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// Checks every mod in the order of their files' names, and stacks those that pass and are chosen
    /// by that name.
    pub fn survey(&self, chosen: &[String]) -> (Vec<Entry>, Stack) {
        self.read(chosen, |_| true)
    }

    /// As [`Self::survey`], but it reads only those that are chosen.
    pub fn load(&self, chosen: &[String]) -> (Vec<Entry>, Stack) {
        self.read(chosen, |file| chosen.contains(file))
    }

    fn read(&self, chosen: &[String], is_read: impl Fn(&String) -> bool) -> (Vec<Entry>, Stack) {
        let could_be_mod = |file: &String| {
            let path = self.root.join(file);
            !file.starts_with('.') && (is_zip(&path) || storage().is_dir(&path))
        };
        let mut files: Vec<_> =
            storage().names_in(&self.root).filter(is_read).filter(could_be_mod).collect();
        files.sort_by_cached_key(|file| (folded(file), file.clone()));
        let (mut entries, mut stack) = (Vec::new(), Stack::default());
        for file in files {
            let (verdict, with_it) = stack.check_and_stack(&self.root.join(&file));
            stack = with_it.filter(|_| chosen.contains(&file)).unwrap_or(stack);
            entries.push(Entry { file, verdict });
        }
        (entries, stack)
    }
}
