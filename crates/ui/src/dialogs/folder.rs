//! Which files the game can open, and where to look for them.

use std::io;
use std::path::{Path, PathBuf};

use turnkey_platform::storage;

use crate::editor::Opening;
use crate::screen::{Destination, Request};
use crate::settings::Settings;

/// The endings of files that can be opened, and what such a file is.
const KINDS: [(&str, &str); 7] = [
    (".tksave", "Saved game"),
    (".prison", "Prison Architect save"),
    (".tk", "Script"),
    ("dungeon.toml", "Dungeon"),
    ("world.toml", "World of dungeons"),
    ("mod.toml", "Mod"),
    (".zip", "Packed dungeon or mod"),
];

const MODELS: [(&str, &str); 4] = [
    (".glb", "glTF model"),
    (".gltf", "glTF model"),
    (".obj", "OBJ model"),
    (".toml", "Tile file"),
];

/// What a file is being looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Game,
    /// To be edited.
    Dungeon,
    Model,
}

impl Wanted {
    /// The title of the dialog that asks for it.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Game => "Open a file",
            Self::Dungeon => "Open a dungeon to edit",
            Self::Model => "Open a model",
        }
    }

    /// The request that opens a chosen file. Its folder is remembered for the next time.
    pub(super) fn open(self, path: PathBuf, settings: &mut Settings) -> Request {
        // The settings file holds only text.
        let folder = path.parent().filter(|folder| folder.to_str().is_some());
        settings.folder = folder.map(Path::to_owned);
        match self {
            Self::Game => Request::Go(Destination::File(path)),
            Self::Dungeon => Request::Go(Destination::Editor(Opening { path, room: None })),
            Self::Model => Request::ImportModel(path),
        }
    }

    /// The endings of the files that will do, and what such a file is.
    pub(super) fn kinds(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Game => &KINDS,
            Self::Dungeon => &KINDS[3..5],
            Self::Model => &MODELS,
        }
    }

    /// What a file is, to judge by its name, if it will do.
    pub(crate) fn kind_of(self, path: &Path) -> Option<&'static str> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        self.kinds().iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, kind)| *kind)
    }
}

/// Where the last file came from, or else the working folder.
pub(super) fn first_folder(settings: &Settings) -> PathBuf {
    let last = settings.folder.clone().filter(|folder| storage().is_dir(folder));
    last.or_else(|| storage().canonicalize(Path::new(".")).ok()).unwrap_or_default()
}

/// A line of the file browser.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) path: PathBuf,
    /// What kind of file it is, or `None` for a folder.
    pub(super) kind: Option<&'static str>,
}

/// Folders and then files, by name, without the hidden ones.
pub(super) fn entries(folder: &Path, wanted: Wanted) -> io::Result<Vec<Entry>> {
    let paths = storage().list(folder)?.into_iter().map(|name| folder.join(name));
    let mut entries: Vec<_> = paths.filter_map(|path| entry(path, wanted)).collect();
    entries.sort_by_cached_key(|entry| (entry.kind.is_some(), entry.name.to_lowercase()));
    Ok(entries)
}

fn entry(path: PathBuf, wanted: Wanted) -> Option<Entry> {
    let name = path.file_name()?.to_string_lossy().into_owned();
    let kind = if storage().is_dir(&path) { None } else { Some(wanted.kind_of(&path)?) };
    (!name.starts_with('.')).then_some(Entry { name, path, kind })
}

/// What a typed or pasted path names: it may be quoted, start with `~`, or be relative to `folder`.
pub(super) fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_come_first_and_other_files_are_left_out() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("zoo")).unwrap();
        for name in ["B.PRISON", "a.tk", "Cargo.toml", ".hidden.tk"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let names: Vec<_> =
            entries(folder.path(), Wanted::Game).unwrap().into_iter().map(|e| e.name).collect();
        assert_eq!(names, ["zoo", "a.tk", "B.PRISON"]);
    }

    #[test]
    fn a_pasted_path_may_have_quotes_and_spaces_around_it() {
        assert_eq!(resolve(" \"my jail.tk\"\n", Path::new("games")), Path::new("games/my jail.tk"));
    }
}
