//! Taking up the journals that an earlier run left behind.

use std::io;
use std::sync::Arc;

use turnkey_platform::storage;

use super::journal::{self, Entry};
use super::outside::whole;
use super::read;
use super::save::{SAVING, UNSAVED, check_inside};
use crate::Project;
use crate::file::File;
use crate::names::{fresh, is_same};

/// No larger journal is read.
const MAX_JOURNAL_BYTES: u64 = 1 << 30;

impl Project {
    /// Brings back unsaved work, and finishes a save that was cut off unless there is newer work.
    pub(super) fn recover(&mut self) {
        let (saving, unsaved) = (self.journal(SAVING), self.journal(UNSAVED));
        let is_saving = saving.is_some() && (unsaved.is_none() || unsaved == saving);
        let Some(mut entries) = unsaved.or(saving) else { return };
        let root = self.root.clone();
        entries.retain(|entry| match check_inside(&root, &entry.path) {
            Ok(()) => true,
            Err(error) => {
                self.warnings.push(format!("Unsaved work on {} is left out: {error}.", entry.path));
                false
            }
        });
        self.bring_back(entries, |path| read(&root, path));
        if is_saving && let Err(refusal) = self.save() {
            self.warnings.push(format!("The last save could not be finished. {refusal}"));
        }
    }

    /// A journal's entries. One that cannot be read gets another name, so that nothing replaces it.
    fn journal(&mut self, name: &str) -> Option<Vec<Entry>> {
        let path = Some(self.root.join(name)).filter(|path| storage().is_taken(path))?;
        let bytes =
            check_inside(&self.root, name).and_then(|()| storage().read(&path, MAX_JOURNAL_BYTES));
        if let Some(entries) = bytes.as_ref().ok().and_then(|bytes| journal::decode(bytes)) {
            return Some(entries);
        }
        let copy = fresh(&format!("{name}-damaged"), |it| storage().is_taken(&self.root.join(it)));
        let kept = bytes
            .and_then(|bytes| storage().create(&self.root.join(&copy), &bytes))
            .and_then(|()| storage().remove_file(&path));
        self.warnings.push(match kept {
            Ok(()) => format!("Unsaved work from last time cannot be read. It is kept in {copy}."),
            Err(error) => format!(
                "Unsaved work in {name} cannot be read: {error}. Move it away before you edit."
            ),
        });
        None
    }

    fn bring_back(
        &mut self,
        entries: Vec<Entry>,
        read: impl Fn(&str) -> io::Result<Option<Arc<[u8]>>>,
    ) {
        let (listed, mut changes) = (self.stored.clone(), Vec::new());
        for Entry { path, old, new } in entries {
            let found = match listed.get(&path) {
                Some(bytes) => Some(bytes.clone()),
                // A disk that ignores letter case would answer with that other file.
                None if listed.keys().any(|other| is_same(other, &path)) => None,
                // Saving looks again at a file that cannot be read for now.
                None => read(&path).unwrap_or_else(|_| old.clone()),
            };
            if found == new {
                continue;
            }
            self.files.put(&path, found.clone().map(|bytes| Arc::new(File::new(bytes))));
            if found != old {
                self.clashes.insert(path.clone(), found.clone());
            }
            // Both sides of a clash began from the journal's old version, and are merged against it.
            self.note_stored(&path, old);
            changes.push(whole(&path, new.as_ref()));
        }
        if !changes.is_empty() {
            self.saved_at = self.clashes.is_empty().then(|| self.position());
            self.record("Bring back unsaved work".into(), None, changes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_letter_case_comes_back_on_a_disk_that_ignores_it() {
        let text = Some(Arc::<[u8]>::from(&b"sketch = '.'"[..]));
        // The disk is as it was before the save, or as it is after it.
        for on_disk in ["rooms/hall.toml", "rooms/Hall.toml"] {
            let stored = [(on_disk.into(), text.clone().unwrap())].into();
            let mut project = Project::new("".into(), "dungeon.toml".into(), stored);
            let entries = vec![
                Entry { path: "rooms/hall.toml".into(), old: text.clone(), new: None },
                Entry { path: "rooms/Hall.toml".into(), old: None, new: text.clone() },
            ];
            project.bring_back(entries, |_| Ok(text.clone()));
            assert_eq!(Vec::from_iter(project.files.paths().map(|it| &**it)), ["rooms/Hall.toml"]);
        }
    }
}
