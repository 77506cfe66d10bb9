//! Bringing back the files that "Download all" has packed.

use std::io;
use std::path::{Path, PathBuf};

use turnkey_files::convert::{names_in_zip, unpack_zip};
use turnkey_files::{SaveFolder, has_extension, write_atomically};
use turnkey_platform::storage;

use crate::user_folder::UserFolder;
use crate::widgets::grouped;

/// Whether a file is a zip of the player's folders, to judge by the names in it.
pub(crate) fn is_backup(path: &Path, saves: &SaveFolder) -> bool {
    let folders = UserFolder::ALL.map(|folder| folder.beside(saves));
    let belongs = |name: &String| {
        let place = saves.root().with_file_name(name);
        let is_settings = name.starts_with("settings.toml");
        is_settings
            || place.starts_with(saves.root())
            || folders.iter().any(|it| place.starts_with(it))
    };
    has_extension(path, "zip")
        && names_in_zip(path).is_ok_and(|names| !names.is_empty() && names.iter().all(belongs))
}

/// Adds what the player lacks, and replaces nothing. It returns a sentence that says how that went.
pub(crate) fn restore(path: &Path, saves: &SaveFolder) -> io::Result<String> {
    let (mut missing, mut kept) = (Vec::new(), 0);
    for (name, bytes) in unpack_zip(path)? {
        let place = saves.root().with_file_name(&name);
        if !storage().exists(&whole_of(&place, saves)) {
            missing.push((place, bytes));
        } else if !storage().read(&place, u64::MAX).is_ok_and(|own| *own == *bytes) {
            kept += 1;
        }
    }
    missing.iter().try_for_each(|(place, bytes)| write_atomically(place, bytes))?;
    let restored = format!("Files restored: {}.", grouped(missing.len() as u64));
    Ok(match kept {
        0 => restored,
        _ => format!("{restored} Left out, as you have other versions: {}.", grouped(kept)),
    })
}

/// The dungeon or the mod that a file is part of, or else the file. Two versions of one must not be mixed.
fn whole_of(file: &Path, saves: &SaveFolder) -> PathBuf {
    let folders = UserFolder::ALL.map(|folder| folder.beside(saves));
    let is_whole = |path: &&Path| folders.iter().any(|folder| path.parent() == Some(folder));
    file.ancestors().find(is_whole).unwrap_or(file).to_owned()
}
