//! Finding a file whose name has its accents in another form.
//!
//! `é` is either one character, or `e` and a combining accent. A Mac takes the two for one name and
//! often writes the second, which other systems then keep apart from the first.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// The path, with each part that exists only in another form spelt as it is on the disk.
pub(super) fn as_stored(path: &Path) -> Cow<'_, Path> {
    let is_there = |path: &Path| fs::symlink_metadata(path).is_ok();
    if path.as_os_str().is_ascii() || is_there(path) {
        return path.into();
    }
    let (mut stored, mut is_respelt) = (PathBuf::new(), false);
    for part in path {
        let is_missing = !part.is_ascii() && !is_there(&stored.join(part));
        let other = if is_missing { other_form(&stored, part) } else { None };
        is_respelt |= other.is_some();
        stored.push(other.as_deref().unwrap_or(part));
    }
    if is_respelt { stored.into() } else { path.into() }
}

fn other_form(folder: &Path, name: &OsStr) -> Option<OsString> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let wanted: String = name.to_str()?.nfc().collect();
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    names.filter(|found| found.to_str().is_some_and(|it| it.nfc().eq(wanted.chars()))).min()
}

#[cfg(test)]
mod tests {
    use crate::{storage, write_atomically};

    #[test]
    fn a_file_is_read_and_replaced_under_either_form_of_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let stored = folder.path().join("e\u{301}te\u{301}/noël.tk");
        let typed = folder.path().join("été/noe\u{308}l.tk");
        write_atomically(&stored, b"old").unwrap();
        assert_eq!(storage().read(&typed, 9).unwrap(), b"old");
        write_atomically(&typed, b"new").unwrap();
        assert_eq!(storage().read(&stored, 9).unwrap(), b"new");
        assert_eq!(storage().list(folder.path()).unwrap().len(), 1);
        assert_eq!(storage().list(typed.parent().unwrap()).unwrap().len(), 1);
        assert!(!storage().exists(&folder.path().join("ete/noël.tk")));
    }
}
