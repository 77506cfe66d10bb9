use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use turnkey_platform::storage;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/starter");

/// Writes a small playable dungeon into a folder that is new or empty, and returns its files' paths.
/// Hidden files, such as a repository's, do not count as contents.
pub fn write_starter(folder: &Path) -> io::Result<Vec<PathBuf>> {
    write_new_folder(&STARTER, folder)
}

/// As [`write_starter`], for any built-in folder with one level of folders in it.
pub fn write_new_folder(files: &Dir<'_>, folder: &Path) -> io::Result<Vec<PathBuf>> {
    if storage().is_file(folder) {
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, "it is a file, not a folder"));
    }
    let names = storage().list(folder).unwrap_or_default();
    if names.iter().any(|name| !name.to_string_lossy().starts_with('.')) {
        let message = "the folder is not empty; choose a new one, so that nothing is overwritten";
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, message));
    }
    let mut written = Vec::new();
    for file in files.files().chain(files.dirs().flat_map(Dir::files)) {
        let path = folder.join(file.path());
        storage().create_dir_all(path.parent().unwrap_or(folder))?;
        storage().create(&path, file.contents())?;
        written.push(path);
    }
    Ok(written)
}
