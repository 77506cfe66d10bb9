use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Save;

const EXTENSION: &str = "tksave";
const AUTOSAVES: &str = "autosaves";
const AUTOSAVES_KEPT: usize = 3;
const MAX_NAME_BYTES: usize = 120;

/// A folder of named saves, with rotating autosaves in a folder below it.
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
}

impl SaveFolder {
    /// The saves in a folder, which is made when the first is written.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The saves in the user's data folder, if the system has one.
    pub fn user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "Turnkey")?;
        Some(Self::new(folders.data_dir().join("saves")))
    }

    /// The folder itself.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every save and autosave, the newest first.
    pub fn list(&self) -> Vec<SaveEntry> {
        let mut entries: Vec<_> = saves_in(&self.root, false).chain(self.autosaves()).collect();
        entries.sort_by_key(|entry| Reverse((entry.modified, serial(&entry.path))));
        entries
    }

    /// The file for a name that a player typed. It lies in this folder, and is legal on every system.
    pub fn path_of(&self, name: &str) -> PathBuf {
        self.root.join(format!("{}.{EXTENSION}", file_stem(name)))
    }

    /// Writes a new autosave of the game with this name, and only then drops all but its newest three.
    pub fn autosave(&self, name: &str, save: &Save) -> io::Result<PathBuf> {
        let stem = file_stem(name);
        // Some systems ignore letter case, so names that differ only in that share their numbers.
        let is_namesake = |entry: &SaveEntry| entry.name.to_lowercase() == stem.to_lowercase();
        let mut older: Vec<_> = self.autosaves().filter(is_namesake).collect();
        older.sort_by_key(|entry| Reverse(serial(&entry.path)));
        let next =
            older.first().and_then(|entry| serial(&entry.path)).unwrap_or(0).saturating_add(1);
        older.retain(|entry| entry.name == stem && serial(&entry.path).is_some());
        let path = self.root.join(AUTOSAVES).join(format!("{stem}.{next}.{EXTENSION}"));
        save.write(&path)?;
        for entry in older.iter().skip(AUTOSAVES_KEPT - 1) {
            // One that cannot be removed only takes up room.
            std::fs::remove_file(&entry.path).ok();
        }
        Ok(path)
    }

    fn autosaves(&self) -> impl Iterator<Item = SaveEntry> + use<> {
        saves_in(&self.root.join(AUTOSAVES), true)
    }
}

fn saves_in(folder: &Path, is_autosave: bool) -> impl Iterator<Item = SaveEntry> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |file| {
        let path = file.path();
        let stem = path
            .file_stem()
            .filter(|_| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION)))?;
        let stem = if is_autosave && serial(&path).is_some() {
            Path::new(stem).file_stem()?
        } else {
            stem
        };
        let name = stem.to_string_lossy().into_owned();
        let modified = path.metadata().ok().filter(|about| about.is_file())?.modified().ok()?;
        Some(SaveEntry { name, path, modified, is_autosave })
    })
}

/// The 7 of `name.7.tksave`.
fn serial(path: &Path) -> Option<u64> {
    Path::new(path.file_stem()?).extension()?.to_str()?.parse().ok()
}

pub(crate) fn file_stem(name: &str) -> String {
    let legal =
        name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
    let stem = legal[..legal.floor_char_boundary(MAX_NAME_BYTES)].trim_matches([' ', '.']);
    // Windows keeps these names for devices, whatever follows a dot.
    let first = stem.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_device = matches!(
        first.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    match stem {
        "" => "Unnamed".into(),
        _ if is_device => format!("_{stem}"),
        _ => stem.into(),
    }
}
