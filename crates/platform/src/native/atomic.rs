//! Replacing a file all at once.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::storage::folder_of;

/// The temporary file for `NAME` is `.NAME.` followed by this many random letters and digits.
const RANDOM_LETTERS: usize = 6;

/// A longer chain of links is taken for a loop, as Linux does.
const MAX_LINKS: usize = 40;

/// The end of the chain of links that begins at a path. Nothing need exist there.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let Ok(target) = std::fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    Err(io::Error::other("it is a link that leads round in a loop"))
}

/// Lets `write` fill a temporary file, which is then synced and renamed over the file that the
/// path leads to. It takes that file's mode and, where that is allowed, its owner.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let target = follow_links(path)?;
    let name_target = |error: io::Error| match target == path {
        true => error,
        false => io::Error::new(error.kind(), format!("it links to {}: {error}", target.display())),
    };
    let mut file = AtomicWriteFile::open(&target).map_err(name_target)?;
    write(file.as_file_mut())?;
    // A commit that fails keeps its temporary file.
    file.commit().inspect_err(|_| remove_leftovers(path))
}

/// Removes the temporary files that earlier writes to this path left behind, as a killed program does.
pub(super) fn remove_leftovers(path: &Path) {
    let Ok(path) = &follow_links(path) else { return };
    let start = format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy());
    // `.NAME.backup` has the same shape, but is most likely a copy that someone made by hand.
    let is_random = |end: &str| {
        end.len() == RANDOM_LETTERS
            && end.bytes().all(|letter| letter.is_ascii_alphanumeric())
            && end != "backup"
    };
    for file in std::fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().strip_prefix(&start).is_some_and(is_random) {
            std::fs::remove_file(file.path()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::write_atomically;

    fn files_in(folder: &Path) -> Vec<PathBuf> {
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect()
    }

    /// Checks that an attempt on a file fails, and leaves it whole and alone in its folder.
    #[track_caller]
    fn check_harmless(name: &str, attempt: impl FnOnce(&Path) -> io::Result<()>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, "old").unwrap();
        attempt(&path).expect_err("the failure is reported");
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(files_in(folder.path()), [path]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_harms_nothing() {
        check_harmless("a", |path| write_atomically(&path.join("below a file"), b"new"));
    }

    #[test]
    fn a_temporary_file_that_cannot_be_made_harms_nothing() {
        let longest_name = "a".repeat(255);
        check_harmless(&longest_name, |path| write_atomically(path, b"new"));
    }

    #[test]
    fn a_write_that_fails_half_way_harms_nothing() {
        check_harmless("a", |path| {
            replace(path, |file| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into())))
        });
    }

    #[cfg(unix)]
    #[test]
    fn a_sync_that_fails_harms_nothing() {
        check_harmless("a", |path| {
            replace(path, |file| {
                // No system can sync a pipe.
                *file = std::os::fd::OwnedFd::from(io::pipe()?.1).into();
                Ok(())
            })
        });
    }

    #[cfg(unix)]
    #[test]
    fn a_rename_that_fails_harms_nothing() {
        check_harmless("a", |path| {
            replace(path, |_| {
                let temporary = files_in(folder_of(path)).into_iter().find(|file| file != path);
                std::fs::remove_file(temporary.unwrap())
            })
        });
    }

    #[test]
    fn only_this_files_leftovers_are_removed() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".a.x7Kq2P", ".a.backup", ".a.old", ".b.x7Kq2P", "a.x7Kq2P"];
        let paths = names.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| std::fs::write(path, "").unwrap());
        remove_leftovers(&folder.path().join("a"));
        assert_eq!(paths.map(|path| path.exists()), [false, true, true, true, true]);
    }
}
