//! Writes a new mod, and packs one to share.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use turnkey_dungeon_files::{NOTICE_NAMES, pack_zip, write_new_folder};
use turnkey_source::{MAX_TEXT_BYTES, Report};

use super::package::Package;
use super::root;
use crate::source::Diagnostic;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/starter_mod");

/// Writes a small working mod into a folder that is new or empty, and returns its files' paths.
pub fn write_starter(folder: &Path) -> io::Result<Vec<PathBuf>> {
    write_new_folder(&STARTER, folder)
}

/// A zip file of the files that a mod reads, and of the licences and read-me files beside them.
/// It does not check the mod: [`super::Stack::check`] does.
pub fn pack(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let (folder, _) = root::open(path)?;
    Package::read(&folder, &Report::default());
    for within in folder.folders_seen() {
        let is_notice =
            |name: &&String| NOTICE_NAMES.iter().any(|it| name.to_lowercase().starts_with(it));
        for name in folder.list(&within).iter().filter(is_notice) {
            _ = folder.open("", &format!("./{within}/{name}"), MAX_TEXT_BYTES);
        }
    }
    pack_zip(&folder.files_read())
        .map_err(|error| Diagnostic::at_path(path, format!("cannot pack this: {error}")))
}
