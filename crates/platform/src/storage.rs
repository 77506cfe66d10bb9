//! The interface through which every file is read and written.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::{SystemTime, system};

/// It is global because public functions such as `Save::write` take only a path.
static STORAGE: OnceLock<&'static dyn Storage> = OnceLock::new();

/// The program's storage: the system's own, unless [`install_storage`] was called.
pub fn storage() -> &'static dyn Storage {
    *STORAGE.get_or_init(|| &system::STORAGE)
}

/// Makes the whole program use another storage.
///
/// # Panics
///
/// If any storage has been used or installed already.
pub fn install_storage(storage: &'static dyn Storage) {
    assert!(STORAGE.set(storage).is_ok(), "storage must be installed before it is first used");
}

/// A tree of folders and files. A method that has a namesake in [`std::fs`] behaves like it.
pub trait Storage: Sync {
    /// Where the user's own files belong, if the system has such a place.
    fn user_folders(&self) -> Option<UserFolders>;

    /// Describes what a path leads to, following links.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// Whether anything has this name, even a link that leads nowhere.
    fn is_taken(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// The absolute form of a path that exists, with links and `..` resolved.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;

    /// Where the link of this name finally leads, even if nothing is there; or else the path itself.
    fn follow_links(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    /// Gives a file the permissions of another, if the storage has any.
    fn copy_permissions(&self, _from: &Path, _to: &Path) -> io::Result<()> {
        Ok(())
    }

    /// The names in a folder, in no particular order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Writes a file in a folder that exists, and returns once its contents are safely stored.
    /// A failure may leave part of the file. It fails if the name is taken.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Writes or replaces a file in a folder that exists. A failure leaves the old file whole.
    /// A link stays, and its target is written. A file keeps its permissions.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Removes any temporary files that an interrupted [`Self::replace`] of this path left behind.
    fn remove_leftovers(&self, _path: &Path) {}

    /// Makes a folder. It fails with [`io::ErrorKind::AlreadyExists`] if the name is taken.
    fn create_dir(&self, path: &Path) -> io::Result<()>;

    /// Makes a folder and its parents, unless they exist.
    fn create_dir_all(&self, path: &Path) -> io::Result<()>;

    /// Moves a file or a folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file.
    fn remove_file(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder and all that it holds.
    fn remove_dir_all(&self, path: &Path) -> io::Result<()>;
}

/// What a path leads to.
#[derive(Clone, Copy, Debug)]
pub struct Metadata {
    /// Whether it is a file or a folder.
    pub kind: EntryKind,
    /// A file's size in bytes.
    pub len: u64,
    /// When it was last written, if the storage records that.
    pub modified: Option<SystemTime>,
}

/// The kinds of thing that a folder can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A regular file.
    File,
    /// A folder.
    Folder,
    /// A pipe, a device or the like.
    Other,
}

/// The folders for one user's files. They may not exist yet.
#[derive(Clone, Debug)]
pub struct UserFolders {
    /// For saves and blueprints.
    pub data: PathBuf,
    /// For the settings.
    pub config: PathBuf,
}

impl dyn Storage {
    /// Whether the path leads to anything.
    pub fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether the path leads to a regular file.
    pub fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == EntryKind::File)
    }

    /// Whether the path leads to a folder.
    pub fn is_dir(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|found| found.kind == EntryKind::Folder)
    }

    /// The names in a folder that are valid Unicode, or none if it cannot be listed.
    pub fn names_in(&self, folder: &Path) -> impl Iterator<Item = String> + use<> {
        self.list(folder).into_iter().flatten().filter_map(|name| name.into_string().ok())
    }

    /// The paths of all that a folder holds, or none if it cannot be listed.
    pub fn paths_in(&self, folder: &Path) -> Vec<PathBuf> {
        self.list(folder).into_iter().flatten().map(|name| folder.join(name)).collect()
    }

    /// Reads a regular file of at most `limit` bytes. A pipe or a device is refused, because
    /// reading it could block or never end.
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let Metadata { kind, len, .. } = self.metadata(path)?;
        match kind {
            EntryKind::File => {}
            EntryKind::Folder => return Err(io::Error::other("it is a folder, not a file")),
            EntryKind::Other => return Err(io::Error::other("it is not a regular file")),
        }
        let mut bytes = Vec::new();
        if len <= limit {
            self.open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        }
        if len.max(bytes.len() as u64) > limit {
            return Err(too_large(limit));
        }
        Ok(bytes)
    }

    /// Reads a whole UTF-8 file that Turnkey wrote itself, and that therefore needs no limit.
    pub fn read_to_string(&self, path: &Path) -> io::Result<String> {
        io::read_to_string(self.open(path)?)
    }
}

/// The error for a file of more than `limit` bytes.
pub fn too_large(limit: u64) -> io::Error {
    let message = match limit >> 20 {
        0 => format!("it is larger than the limit of {limit} bytes"),
        megabytes => format!("it is larger than the limit of {megabytes} MB"),
    };
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// Replaces a file all at once, so that a failure half way leaves the old one. Makes its folder if need be.
/// Given a symbolic link, it writes the file that the link leads to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let storage = storage();
    if storage.exists(path) && !storage.is_file(path) {
        return Err(io::Error::other("something that is not a file has this name"));
    }
    storage.create_dir_all(folder_of(path))?;
    storage.replace(path, bytes)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
