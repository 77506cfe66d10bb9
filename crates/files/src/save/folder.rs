use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use turnkey_platform::{EntryKind, SystemTime, storage};
use turnkey_source::folded;

use super::Save;
use crate::disk::{file_stem, has_extension};

const EXTENSION: &str = "tksave";
const NAMED: &str = "";
const AUTOSAVES: &str = "autosaves";
const RESCUES: &str = "rescues";
/// How many autosaves, and how many rescues, are kept for each game.
const KEPT: usize = 3;

/// A folder of named saves, with rotating autosaves and rescues in folders below it.
#[derive(Clone, Debug)]
pub struct SaveFolder {
    root: PathBuf,
}

/// A file in a [`SaveFolder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveEntry {
    /// The game's name.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    /// When it was written.
    pub modified: SystemTime,
    /// Whether the game wrote it by itself.
    pub is_autosave: bool,
    /// Whether it did so after a panic.
    pub is_rescue: bool,
}

impl SaveFolder {
    /// The saves in a folder, which is made when the first is written.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The saves in the user's data folder, if the system has one.
    pub fn user() -> Option<Self> {
        Some(Self::new(storage().user_folders()?.data.join("saves")))
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every save, autosave and rescue, the newest first.
    pub fn list(&self) -> Vec<SaveEntry> {
        let mut entries: Vec<_> = [RESCUES, NAMED, AUTOSAVES]
            .into_iter()
            .flat_map(|folder| self.saves_in(folder))
            .collect();
        entries.sort_by_key(|entry| Reverse((entry.modified, serial(&entry.path))));
        entries
    }

    /// The file for a name that a player typed. It lies in this folder, and is legal on every system.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.root.join(format!("{}.{EXTENSION}", file_stem(name)))
    }

    /// Writes a new autosave of the game with this name, and only then drops all but its newest three.
    pub fn autosave(&self, name: &str, save: &Save) -> io::Result<PathBuf> {
        self.rotate(AUTOSAVES, name, save, |old| storage().remove_file(old))
    }

    /// As [`Self::autosave`], for a rescue. Removing an old rescue also removes its script, and the
    /// save that the script opens.
    pub(crate) fn keep_rescue(&self, name: &str, save: &Save) -> io::Result<PathBuf> {
        // A script could not name a file with a closing quote in it.
        self.rotate(RESCUES, &name.replace(['“', '”'], "'"), save, |old| {
            for companion in ["tk", "start.tksave"] {
                storage().remove_file(&old.with_extension(companion)).ok();
            }
            storage().remove_file(old)
        })
    }

    fn rotate(
        &self,
        folder: &'static str,
        name: &str,
        save: &Save,
        remove: impl Fn(&Path) -> io::Result<()>,
    ) -> io::Result<PathBuf> {
        // Packing gives way to a web page, so it comes before the lock.
        let bytes = save.to_bytes()?;
        // The autosave at the program's end may meet a timed one, and both would take one number.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let stem = file_stem(name);
        // Some systems ignore letter case, so names that differ only in that share their numbers.
        let has_same_name = |entry: &SaveEntry| folded(&entry.name) == folded(&stem);
        let mut older: Vec<_> = self.saves_in(folder).filter(has_same_name).collect();
        older.sort_by_key(|entry| Reverse(serial(&entry.path)));
        let next =
            older.first().and_then(|entry| serial(&entry.path)).unwrap_or(0).saturating_add(1);
        older.retain(|entry| entry.name == stem && serial(&entry.path).is_some());
        let path = self.root.join(folder).join(format!("{stem}.{next}.{EXTENSION}"));
        super::store(&path, &bytes)?;
        for entry in older.iter().skip(KEPT - 1) {
            // A failure is ignored, as an old save that stays only takes up space.
            remove(&entry.path).ok();
        }
        Ok(path)
    }

    fn saves_in(&self, folder: &'static str) -> impl Iterator<Item = SaveEntry> + use<> {
        let files = storage().paths_in(&self.root.join(folder)).into_iter();
        files.filter_map(move |path| SaveEntry::of(path, folder))
    }
}

impl SaveEntry {
    fn of(path: PathBuf, folder: &str) -> Option<Self> {
        let (is_autosave, is_rescue) = (folder != NAMED, folder == RESCUES);
        let is_save = has_extension(&path, EXTENSION);
        let stem = path.file_stem().filter(|_| is_save)?;
        let stem = match serial(&path) {
            Some(_) if is_autosave => Path::new(stem).file_stem()?,
            None if is_rescue => return None,
            _ => stem,
        };
        let name = stem.to_string_lossy().into_owned();
        let modified = storage()
            .metadata(&path)
            .ok()
            .filter(|found| found.kind == EntryKind::File)?
            .modified?;
        Some(Self { name, path, modified, is_autosave, is_rescue })
    }
}

/// The number in an autosave's name, such as 7 in `name.7.tksave`.
fn serial(path: &Path) -> Option<u64> {
    Path::new(path.file_stem()?).extension()?.to_str()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use turnkey_prison::{Prison, Setup};

    use super::*;

    #[test]
    fn an_autosave_counts_even_if_the_old_ones_cannot_be_removed() {
        let home = tempfile::tempdir().unwrap();
        let saves = SaveFolder::new(home.path());
        let save = Save::from(&Prison::new(Setup::new(8, 8)).unwrap());
        for _ in 0..5 {
            let refuse = |_: &Path| Err(io::ErrorKind::PermissionDenied.into());
            let path = saves.rotate(AUTOSAVES, "Wing", &save, refuse).unwrap();
            assert_eq!(saves.list()[0].path, path);
        }
        assert_eq!(saves.list().len(), 5);
    }
}
