//! A storage that lives in memory, as a browser's would.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use turnkey_platform::{EntryKind, Metadata, Storage, SystemTime, UserFolders};

/// The folder that holds the user's folders. The real disk has none of this name.
pub(crate) const HOME: &str = "/only in memory";

#[derive(Default)]
pub(crate) struct Memory {
    entries: Mutex<BTreeMap<PathBuf, Entry>>,
    /// Stands in for the clock, so that each file is newer than the last.
    writes: AtomicU64,
}

#[derive(Clone)]
enum Entry {
    Folder,
    File(Vec<u8>, SystemTime),
}

/// The path from the root, which is also the working folder.
fn absolute(path: &Path) -> PathBuf {
    let mut absolute = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => absolute.push(name),
            Component::ParentDir => _ = absolute.pop(),
            _ => {}
        }
    }
    absolute
}

impl Memory {
    fn get(&self, path: &Path) -> io::Result<Entry> {
        let path = absolute(path);
        let root = path.parent().is_none().then_some(Entry::Folder);
        let found = self.entries.lock().unwrap().get(&path).cloned();
        found.or(root).ok_or(ErrorKind::NotFound.into())
    }

    fn require_folder(&self, path: &Path) -> io::Result<()> {
        match self.get(path)? {
            Entry::Folder => Ok(()),
            Entry::File(..) => Err(ErrorKind::NotADirectory.into()),
        }
    }

    fn require_free(&self, path: &Path) -> io::Result<()> {
        if self.is_taken(path) { Err(ErrorKind::AlreadyExists.into()) } else { Ok(()) }
    }

    fn put(&self, path: &Path, entry: Entry) -> io::Result<()> {
        self.require_folder(&path.join(".."))?;
        self.entries.lock().unwrap().insert(absolute(path), entry);
        Ok(())
    }

    /// Removes an entry and all below it, and returns them with parents before their children.
    fn take(&self, path: &Path) -> io::Result<Vec<(PathBuf, Entry)>> {
        let top = self.canonicalize(path)?;
        Ok(self.entries.lock().unwrap().extract_if(.., |path, _| path.starts_with(&top)).collect())
    }
}

impl Storage for Memory {
    fn user_folders(&self) -> Option<UserFolders> {
        let home = Path::new(HOME);
        Some(UserFolders { data: home.join("data"), config: home.join("config") })
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(match self.get(path)? {
            Entry::Folder => Metadata { kind: EntryKind::Folder, len: 0, modified: None },
            Entry::File(bytes, when) => {
                Metadata { kind: EntryKind::File, len: bytes.len() as u64, modified: Some(when) }
            }
        })
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.get(path).map(|_| absolute(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.require_folder(folder)?;
        let (folder, entries) = (absolute(folder), self.entries.lock().unwrap());
        let children = entries.keys().filter(|path| path.parent() == Some(&folder));
        Ok(children.map(|path| path.file_name().unwrap().into()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match self.get(path)? {
            Entry::Folder => Err(ErrorKind::IsADirectory.into()),
            Entry::File(bytes, _) => Ok(Box::new(Cursor::new(bytes))),
        }
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.require_free(path).and_then(|()| self.replace(path, bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let age = Duration::from_secs(self.writes.fetch_add(1, Ordering::Relaxed));
        self.put(path, Entry::File(bytes.into(), SystemTime::UNIX_EPOCH + age))
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        self.require_free(path).and_then(|()| self.put(path, Entry::Folder))
    }

    fn create_dir_all(&self, path: &Path) -> io::Result<()> {
        if !self.is_taken(path) {
            self.create_dir_all(&absolute(&path.join("..")))?;
            self.put(path, Entry::Folder)?;
        }
        self.require_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.take(from)?.into_iter().try_for_each(|(path, entry)| {
            self.put(&to.join(path.strip_prefix(absolute(from)).unwrap()), entry)
        })
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }

    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }
}
