//! Finds a mod's files, in a folder or a zip file.

use std::path::{Path, PathBuf};

use turnkey_dungeon_files::{Files, is_zip, names_in_zip, unpack_zip};
use turnkey_platform::storage;
use turnkey_source::{Folder, parent};

use crate::source::{Diagnostic, quoted};

pub(super) const MANIFEST: &str = "mod.toml";
/// A dungeon may have a tile file of any name, so these decide what a folder is.
const DUNGEON_FILES: [&str; 2] = ["dungeon.toml", "world.toml"];
/// The most bytes that are read from one mod.
pub(super) const MAX_BYTES: u64 = 32 << 20;

/// Whether a path is a mod's folder, its `mod.toml` or a zip file of it.
pub fn is_mod(path: &Path) -> bool {
    let names = match () {
        () if is_zip(path) => names_in_zip(path).unwrap_or_default(),
        () if storage().is_dir(path) => storage().names_in(path).collect(),
        () => path.file_name().map(|name| name.to_string_lossy().into()).into_iter().collect(),
    };
    let holds = |file| names.iter().any(|path| is_called(path, file));
    holds(MANIFEST) && !DUNGEON_FILES.into_iter().any(holds)
}

/// The mod's files, and the path that their names start from.
pub(super) fn open(path: &Path) -> Result<(Folder, PathBuf), Diagnostic> {
    let fault = |cause: String| {
        Diagnostic::at_path(path, format!("cannot open this: {cause}")).with_hint(
            "name a folder that holds mod.toml, or a zip file of one; `turnkey init --mod DIR` makes one",
        )
    };
    storage().metadata(path).map_err(|error| fault(error.to_string()))?;
    if is_zip(path) {
        let files = unpack_zip(path).map_err(|error| error.to_string()).and_then(below_manifest);
        return Ok((Folder::shared(files.map_err(fault)?).of_mod(MAX_BYTES), path.into()));
    }
    let home = match storage().is_dir(path) {
        true => path,
        false if is_mod(path) => path.parent().unwrap_or(Path::new("")),
        false => return Err(fault("it is not a mod".into())),
    };
    let folder = Folder::disk(home).map_err(|error| fault(error.to_string()))?;
    match folder.list("").iter().any(|name| is_called(name, MANIFEST)) {
        true => Ok((folder.of_mod(MAX_BYTES), home.into())),
        false => Err(fault("it holds no mod.toml".into())),
    }
}

/// The files beside and below the `mod.toml` that is nearest the top, as in a zipped folder.
fn below_manifest(files: Files) -> Result<Files, String> {
    let depth = |path: &str| path.matches('/').count();
    let mut manifests: Vec<_> = files.keys().filter(|path| is_called(path, MANIFEST)).collect();
    manifests.sort_by_key(|path| depth(path));
    let prefix = match manifests[..] {
        [] => return Err("it holds no mod.toml".into()),
        [a, b, ..] if depth(a) == depth(b) => {
            return Err(format!("it holds both {} and {}", quoted(a), quoted(b)));
        }
        [top, ..] if depth(top) == 0 => String::new(),
        [top, ..] => format!("{}/", parent(top)),
    };
    let within = |(path, bytes): (String, _)| Some((path.strip_prefix(&prefix)?.into(), bytes));
    Ok(files.into_iter().filter_map(within).collect())
}

pub(super) fn is_called(path: &str, name: &str) -> bool {
    path.rsplit('/').next().is_some_and(|last| last.eq_ignore_ascii_case(name))
}
