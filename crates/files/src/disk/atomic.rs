//! Replacing a file all at once.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// The temporary file for `NAME` is `.NAME.` and so many random letters and digits.
const RANDOM_LETTERS: usize = 6;

/// Replaces a file all at once, so that a failure half way leaves the old one. Makes its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes))
}

fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("something that is not a file has this name"));
    }
    std::fs::create_dir_all(folder_of(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    write(file.as_file_mut())?;
    // A commit that fails keeps its temporary file.
    file.commit().inspect_err(|_| sweep(path))
}

/// Removes the temporary files that earlier writes to this path left behind, as a killed program does.
pub(crate) fn sweep(path: &Path) {
    let start = format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy());
    // The likeliest name of that shape for a copy that someone made by hand.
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

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;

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
    fn sweeping_spares_all_but_this_files_leftovers() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".a.x7Kq2P", ".a.backup", ".a.old", ".b.x7Kq2P", "a.x7Kq2P"];
        let paths = names.map(|name| folder.path().join(name));
        paths.iter().for_each(|path| std::fs::write(path, "").unwrap());
        sweep(&folder.path().join("a"));
        assert_eq!(paths.map(|path| path.exists()), [false, true, true, true, true]);
    }
}
