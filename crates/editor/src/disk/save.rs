//! Saving, whole or not at all.
//!
//! Before several files are written, all their changes go into one journal. If a write fails, the
//! files are put back. If the program is cut off, the next opening finds the journal and finishes.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::sync::Arc;

use turnkey_platform::{storage, write_atomically};

use super::journal::{self, Entry};
use super::read;
use crate::Project;
use crate::project::Snapshot;
use crate::refusal::{Refusal, Result, refuse};

/// The journal of a save that is under way.
pub(super) const SAVING: &str = ".turnkey-saving";
/// Changes that were not saved when the program ended. If there are both journals, this one is
/// never the older.
pub(super) const UNSAVED: &str = ".turnkey-unsaved";

/// Refuses a path that a link leads out of the root.
pub(super) fn check_inside(root: &Path, path: &str) -> io::Result<()> {
    let whole = storage().follow_links(&root.join(path))?;
    let real = whole.ancestors().find_map(|part| storage().canonicalize(part).ok());
    match real.is_some_and(|real| real.starts_with(root)) {
        true => Ok(()),
        false => Err(io::Error::other("a link leads it out of the dungeon's folder")),
    }
}

fn put(root: &Path, path: &str, contents: Option<&[u8]>) -> io::Result<()> {
    check_inside(root, path)?;
    match contents {
        Some(bytes) => write_atomically(&root.join(path), bytes),
        None if storage().is_taken(&root.join(path)) => storage().remove_file(&root.join(path)),
        None => Ok(()),
    }
}

fn remove_journals(root: &Path) -> io::Result<()> {
    put(root, SAVING, None).and(put(root, UNSAVED, None))
}

impl Snapshot {
    /// The files that differ from the disk's. Removals come first, as a room whose name changes only
    /// in letter case is one file on some systems.
    fn entries(&self) -> Vec<Entry> {
        let paths: BTreeSet<_> = self.stored.keys().chain(self.files.paths()).collect();
        let entry = |path: &crate::FilePath| Entry {
            path: path.clone(),
            old: self.stored.get(path).cloned(),
            new: self.files.bytes(path).cloned(),
        };
        let mut entries: Vec<_> =
            paths.into_iter().map(entry).filter(|it| it.old != it.new).collect();
        entries.sort_by_key(|entry| entry.new.is_some());
        entries
    }

    /// Keeps the unsaved changes in a hidden file beside the dungeon's own, which stay as they are.
    /// The next opening brings them back.
    pub fn set_aside(&self) -> io::Result<()> {
        let entries = self.entries();
        match entries.is_empty() {
            true => remove_journals(&self.root),
            false => put(&self.root, UNSAVED, Some(&journal::encode(&entries))),
        }
    }
}

impl Project {
    /// Writes every file that has changed, or none, and returns how many that was.
    pub fn save(&mut self) -> Result<usize> {
        self.refresh();
        if let Some(path) = self.clashes.keys().next() {
            return refuse(format!(
                "{path} has also been changed outside the editor. Choose which to keep first."
            ));
        }
        let entries = self.snapshot().entries();
        let failed = |path: &str, error| Refusal(format!("{path} cannot be written: {error}."));
        if entries.len() > 1 {
            let journal = journal::encode(&entries);
            let older = storage().is_taken(&self.root.join(UNSAVED)).then_some(UNSAVED);
            for name in older.into_iter().chain([SAVING]) {
                put(&self.root, name, Some(&journal))
                    .map_err(|error| failed("The folder", error))?;
            }
        }
        for (done, Entry { path, old, new }) in entries.iter().enumerate() {
            // What cannot be read, or has changed this very moment, is not overwritten.
            let check = |found| {
                if found == *old {
                    Ok(())
                } else {
                    Err(io::Error::other("it has just been changed"))
                }
            };
            let written = read(&self.root, path)
                .and_then(check)
                .and_then(|()| put(&self.root, path, new.as_deref()));
            if let Err(error) = written {
                let mut earlier = entries[..done].iter().rev();
                if earlier.try_for_each(|it| put(&self.root, &it.path, it.old.as_deref())).is_ok() {
                    _ = put(&self.root, SAVING, None);
                    return Err(Refusal(format!("{} No file has changed.", failed(path, error))));
                }
                return Err(Refusal(format!(
                    "{} Some other files were. Save again to finish.",
                    failed(path, error)
                )));
            }
        }
        let stored = Arc::make_mut(&mut self.stored);
        for Entry { path, new, .. } in &entries {
            match new {
                Some(bytes) => stored.insert(path.clone(), bytes.clone()),
                None => stored.remove(path),
            };
        }
        self.saved_at = Some(self.position());
        self.discard_aside();
        Ok(entries.len())
    }

    /// Whether the project in a folder has changes that will come back when it is opened.
    pub fn has_work_aside(root: &Path) -> bool {
        storage().exists(&root.join(UNSAVED))
    }

    /// Forgets the changes that were set aside, and any that a failed save left, as when the author
    /// has chosen not to save.
    pub fn discard_aside(&self) {
        _ = remove_journals(&self.root);
    }
}
