//! What a folder holds that the game can open.

use std::io;
use std::path::{Path, PathBuf};

use turnkey_platform::storage;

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
    fn kinds(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Game => &KINDS,
            Self::Dungeon => &KINDS[3..5],
            Self::Model => &MODELS,
        }
    }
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
    let kind = if storage().is_dir(&path) {
        None
    } else {
        Some(wanted.kinds().iter().find(|(ending, _)| name.to_lowercase().ends_with(ending))?.1)
    };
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
