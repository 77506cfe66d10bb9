use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::atomic;
use super::spelling::as_stored;
use crate::{EntryKind, Metadata, Storage, UserFolders};

pub(crate) static STORAGE: Disk = Disk;

/// The operating system's file system. A name matches whether or not its accents are composed.
pub(crate) struct Disk;

impl Storage for Disk {
    fn user_folders(&self) -> Option<UserFolders> {
        let folders = directories::ProjectDirs::from("", "", "Turnkey")?;
        Some(UserFolders { data: folders.data_dir().into(), config: folders.config_dir().into() })
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(as_stored(path))?;
        let kind = match (found.is_file(), found.is_dir()) {
            (true, _) => EntryKind::File,
            (_, true) => EntryKind::Folder,
            _ => EntryKind::Other,
        };
        Ok(Metadata { kind, len: found.len(), modified: found.modified().ok() })
    }

    fn is_taken(&self, path: &Path) -> bool {
        fs::symlink_metadata(as_stored(path)).is_ok()
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(as_stored(path))
    }

    fn follow_links(&self, path: &Path) -> io::Result<PathBuf> {
        atomic::follow_links(path)
    }

    fn copy_permissions(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::set_permissions(to, fs::metadata(from)?.permissions())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        Ok(fs::read_dir(as_stored(folder))?.flatten().map(|entry| entry.file_name()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(as_stored(path))?))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create_new(as_stored(path))?;
        file.write_all(bytes)?;
        file.sync_data()
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        atomic::replace(&as_stored(path), |file| file.write_all(bytes))
    }

    fn remove_leftovers(&self, path: &Path) {
        atomic::remove_leftovers(&as_stored(path));
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(as_stored(path))
    }

    fn create_dir_all(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(as_stored(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(as_stored(from), as_stored(to))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(as_stored(path))
    }

    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir_all(as_stored(path))
    }
}
