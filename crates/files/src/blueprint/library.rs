//! The user's blueprints, each a file in one folder, and the starters that come with the game.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use turnkey_platform::storage;
use turnkey_prison::Blueprint;
use turnkey_source::folded;

use super::{from_file, from_text, to_file};
use crate::disk::{file_stem, has_extension};
use crate::source::{Diagnostic, Source};

static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/blueprints");
const DELETED: &str = "deleted";

/// A folder of named blueprints. Nothing in it is ever overwritten or erased.
#[derive(Clone, Debug)]
pub struct Library {
    root: PathBuf,
}

/// A file in a [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The file's name, without its ending.
    pub name: String,
    /// What it holds, or why it cannot be used.
    pub blueprint: Result<Blueprint, Diagnostic>,
}

/// The way back for a blueprint that was deleted.
#[derive(Clone, Debug)]
pub struct Deleted {
    name: String,
    from: PathBuf,
    to: PathBuf,
}

/// The blueprints that come with the game, by name.
pub fn starters() -> impl Iterator<Item = (&'static str, Source)> {
    STARTERS.files().filter_map(|file| {
        let name = file.path().file_stem()?.to_str()?;
        Some((name, Source::new(format!("stock:{name}"), file.contents_utf8()?)))
    })
}

impl Entry {
    /// The starters, under names for people: `cell_row` is "Cell row".
    pub fn starters() -> Vec<Self> {
        let entry = |(name, source): (&str, Source)| Self {
            name: turnkey_dungeon_files::title(name),
            blueprint: from_text(&source),
        };
        starters().map(entry).collect()
    }
}

impl Deleted {
    /// The name that it had.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Puts it back, unless its name has been taken since.
    pub fn restore(&self) -> io::Result<()> {
        if storage().exists(&self.from) {
            return Err(taken(&self.name));
        }
        storage().rename(&self.to, &self.from)
    }
}

impl Library {
    /// The blueprints in a folder, which is made when the first is saved.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Reads them all, in the order of their names.
    pub fn list(&self) -> Vec<Entry> {
        let read = |(name, path): (String, PathBuf)| Entry { name, blueprint: from_file(&path) };
        let mut entries: Vec<_> = self.files().map(read).collect();
        entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
        entries
    }

    /// Saves under a name that a player typed, and gives the name as its file has it. A name that
    /// is taken, in any letter case, is refused as [`io::ErrorKind::AlreadyExists`].
    pub fn save(&self, name: &str, blueprint: &Blueprint) -> io::Result<String> {
        let name = file_stem(name);
        if let Some((other, _)) = self.files().find(|(it, _)| folded(it) == folded(&name)) {
            return Err(taken(&other));
        }
        to_file(blueprint, &self.root.join(format!("{name}.tk"))).map(|()| name)
    }

    /// Moves the one with this [`Entry::name`] into the folder `deleted`.
    pub fn delete(&self, name: &str) -> io::Result<Deleted> {
        let (name, from) =
            self.files().find(|(it, _)| it == name).ok_or(io::ErrorKind::NotFound)?;
        let bin = self.root.join(DELETED);
        storage().create_dir_all(&bin)?;
        let mut places = (1..u32::MAX).map(|serial| bin.join(format!("{name}.{serial}.tk")));
        let to = places.find(|place| !storage().exists(place)).ok_or(io::ErrorKind::StorageFull)?;
        storage().rename(&from, &to)?;
        Ok(Deleted { name, from, to })
    }

    fn files(&self) -> impl Iterator<Item = (String, PathBuf)> + use<> {
        let is_blueprint = |path: &Path| storage().is_file(path) && has_extension(path, "tk");
        storage()
            .paths_in(&self.root)
            .into_iter()
            .filter(move |path| is_blueprint(path))
            .filter_map(|path| {
                let name = path.file_stem()?.to_string_lossy().into_owned();
                (!name.starts_with('.')).then_some((name, path))
            })
    }
}

fn taken(name: &str) -> io::Error {
    io::Error::new(io::ErrorKind::AlreadyExists, format!("there is already one called “{name}”"))
}
