use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use turnkey_platform::storage;
use turnkey_source::{
    Changes, Diagnostic, Expected, Folder, has_extension, parent, quoted, refuse_other_kinds,
};

use super::archive;

pub(super) const WORLD_FILE: &str = "world.toml";
pub(super) const DUNGEON_FILE: &str = "dungeon.toml";

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/world");

/// Files by their paths from a root.
pub type Files = BTreeMap<String, Arc<[u8]>>;

/// Where a dungeon or a world is read from: a root folder, and its main file within that.
#[derive(Clone, Debug)]
pub(super) struct DungeonPath {
    pub(super) root: Root,
    /// The path from the root of its dungeon file or world file.
    pub(super) entry: String,
    /// What the root is called, for a dungeon or a world in it that gives no name of its own.
    pub(super) root_name: String,
}

/// The folder that none of its paths may leave.
#[derive(Clone, Debug)]
pub(super) enum Root {
    Disk(PathBuf),
    BuiltIn,
    Memory(Files),
    /// The copy in a save. A model in it that cannot be read does not stop the game.
    Saved(Files),
    /// A folder on disk, with the changes that an editor has not saved.
    Edited(PathBuf, Changes),
}

impl DungeonPath {
    pub(super) fn built_in() -> Self {
        Self { root: Root::BuiltIn, entry: WORLD_FILE.into(), root_name: String::new() }
    }

    /// Finds the world file or dungeon file that is nearest the top of some files, such as a zipped
    /// folder.
    pub(super) fn in_files(files: Files, root_name: String) -> Result<Self, String> {
        let rank = |path: &String| {
            let name = path.rsplit('/').next()?;
            let kind =
                [WORLD_FILE, DUNGEON_FILE].iter().position(|one| one.eq_ignore_ascii_case(name));
            Some(((path.matches('/').count(), kind?), path.clone()))
        };
        let mut entries: Vec<_> = files.keys().filter_map(rank).collect();
        entries.sort();
        match &entries[..] {
            [] => Err("it holds no dungeon.toml or world.toml".into()),
            [a, b, ..] if a.0 == b.0 => {
                Err(format!("it holds both {} and {}", quoted(&a.1), quoted(&b.1)))
            }
            [(_, entry), ..] => {
                Ok(Self { root: Root::Memory(files), entry: entry.clone(), root_name })
            }
        }
    }

    /// Finds a dungeon or a world, given its folder, its file or a zip file of it.
    pub(super) fn find(path: &Path) -> Result<Self, Diagnostic> {
        refuse_other_kinds(path, Expected::Dungeon)?;
        if archive::is_zip(path) {
            let files = archive::unpack_zip(path).map_err(|error| error.to_string());
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            return files.and_then(|files| Self::in_files(files, name.into())).map_err(|cause| {
                Diagnostic::at_path(path, format!("cannot open this: {cause}"))
                    .with_hint("`turnkey pack DIR` makes a zip file of one dungeon or world")
            });
        }
        let fault = |message: String| {
            Diagnostic::at_path(path, message).with_hint(
                "name a folder that holds dungeon.toml or world.toml; `turnkey init DIR` makes one",
            )
        };
        let home = storage().metadata(path).and_then(|_| storage().canonicalize(home_of(path)));
        let home = home.map_err(|error| fault(format!("cannot open this: {error}")))?;
        let file = match storage().is_dir(path) {
            true => [WORLD_FILE, DUNGEON_FILE].into_iter().find_map(|name| find_file(&home, name)),
            false => path.file_name().map(|name| name.to_string_lossy().into_owned()),
        };
        let file =
            file.ok_or_else(|| fault("there is no dungeon or world in this folder".into()))?;
        let root = home.ancestors().find(|folder| find_file(folder, WORLD_FILE).is_some());
        let root = root.unwrap_or(&home);
        let within = home.strip_prefix(root).unwrap_or(&home).iter();
        let parts: Vec<_> =
            within.map(|part| part.to_string_lossy()).chain([file.into()]).collect();
        Ok(Self::on_disk(root.into(), parts.join("/")))
    }

    pub(super) fn on_disk(root: PathBuf, entry: String) -> Self {
        let root_name = root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { root: Root::Disk(root), entry, root_name }
    }

    /// A title made from the name of the file's folder, if that has a name.
    pub(super) fn title_for(&self, path: &str) -> Option<String> {
        let folder = parent(path).rsplit('/').next().filter(|name| !name.is_empty());
        Some(title(folder.unwrap_or(&self.root_name))).filter(|title| !title.is_empty())
    }

    /// Its files as they are now. Diagnostics name them from the entry's folder.
    pub(super) fn folder(&self) -> Result<Folder, Diagnostic> {
        let on_disk = |root: &Path| {
            Folder::disk(root)
                .map_err(|error| Diagnostic::at_path(root, format!("cannot open this: {error}")))
        };
        let folder = match &self.root {
            Root::Disk(root) => on_disk(root)?,
            Root::Edited(root, changes) => on_disk(root)?.with_changes(changes.clone()),
            Root::BuiltIn => Folder::embedded(&BUILT_IN),
            Root::Memory(files) | Root::Saved(files) => Folder::memory(files),
        };
        Ok(folder.named_from(parent(&self.entry)))
    }
}

/// A file's stem as a title: `old_mill` is "Old mill".
pub fn title(stem: &str) -> String {
    let spaced = stem.replace('_', " ");
    let mut letters = spaced.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The folder on disk that the names in a path's diagnostics start from.
pub(super) fn home_of(path: &Path) -> &Path {
    let home =
        if storage().is_dir(path) || archive::is_zip(path) { Some(path) } else { path.parent() };
    home.filter(|home| !home.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file's name as it is spelt there, if the folder holds it in any letter case.
fn find_file(folder: &Path, name: &str) -> Option<String> {
    storage().names_in(folder).filter(|found| found.eq_ignore_ascii_case(name)).max()
}

/// Whether a path is a dungeon's or a world's, in files that can be edited.
pub fn is_editable(path: &Path) -> bool {
    [DUNGEON_FILE, WORLD_FILE].iter().any(|name| find_file(path, name).is_some())
        || storage().is_file(path) && has_extension(path, "toml")
}
