//! A storage that lives in memory. A browser has one, and copies each change to its database.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::{EntryKind, Metadata, Storage, SystemTime, UserFolders, time_since};

/// A tree of folders and files in memory. Only what lies in its home folder can be changed.
#[derive(Debug)]
pub struct Memory {
    home: &'static str,
    on_change: fn(&Path, Option<&MemoryFile>),
    tree: Mutex<Tree>,
}

/// A file in a [`Memory`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MemoryFile {
    /// Its contents.
    pub bytes: Arc<[u8]>,
    /// When it was written, in milliseconds since 1970.
    pub modified: u64,
}

#[derive(Debug)]
struct Tree {
    entries: BTreeMap<PathBuf, Entry>,
    /// The time of the newest file. Each write is given a later one, however coarse the clock is.
    latest: u64,
}

#[derive(Clone, Debug)]
enum Entry {
    Folder,
    File(MemoryFile),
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
    /// An empty storage. `on_change` is told of each file that is written, or with `None` removed.
    pub const fn new(home: &'static str, on_change: fn(&Path, Option<&MemoryFile>)) -> Self {
        Self { home, on_change, tree: Mutex::new(Tree { entries: BTreeMap::new(), latest: 0 }) }
    }

    /// Takes in a change that was made elsewhere, to any path, without calling `on_change`.
    /// The file's folders come with it, and go when their last file does.
    pub fn mirror(&self, path: &Path, file: Option<MemoryFile>) {
        let (path, mut tree) = (absolute(path), self.tree());
        let folders = path.ancestors().skip(1);
        if let Some(file) = file {
            tree.latest = tree.latest.max(file.modified);
            tree.entries.extend(folders.map(|folder| (folder.to_owned(), Entry::Folder)));
            tree.entries.insert(path, Entry::File(file));
            return;
        }
        tree.entries.remove(&path);
        for folder in folders {
            if tree.children(folder).next().is_none() {
                tree.entries.remove(folder);
            }
        }
    }

    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, path: &Path) -> io::Result<Entry> {
        let path = absolute(path);
        let always_there = Path::new(self.home).starts_with(&path).then_some(Entry::Folder);
        always_there
            .or(self.tree().entries.get(&path).cloned())
            .ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such file"))
    }

    fn file(&self, path: &Path) -> io::Result<MemoryFile> {
        match self.get(path)? {
            Entry::Folder => Err(ErrorKind::IsADirectory.into()),
            Entry::File(file) => Ok(file),
        }
    }

    fn require_folder(&self, path: &Path) -> io::Result<()> {
        match self.get(path)? {
            Entry::Folder => Ok(()),
            Entry::File(_) => Err(ErrorKind::NotADirectory.into()),
        }
    }

    fn require_free(&self, path: &Path) -> io::Result<()> {
        if self.is_taken(path) { Err(ErrorKind::AlreadyExists.into()) } else { Ok(()) }
    }

    /// The absolute form of a path, if something may be written or removed there.
    fn changeable(&self, path: &Path) -> io::Result<PathBuf> {
        let path = absolute(path);
        let Some(folder) = path.parent().filter(|folder| folder.starts_with(self.home)) else {
            let cause = format!("only what is in {} can be changed", self.home);
            return Err(io::Error::new(ErrorKind::PermissionDenied, cause));
        };
        self.require_folder(folder).map(|()| path)
    }

    fn put(&self, path: &Path, entry: Entry) -> io::Result<()> {
        let path = self.changeable(path)?;
        self.tree().entries.insert(path.clone(), entry.clone());
        if let Entry::File(file) = &entry {
            (self.on_change)(&path, Some(file));
        }
        Ok(())
    }

    /// Removes an entry and all below it, and returns them with parents before their children.
    fn take(&self, path: &Path) -> io::Result<Vec<(PathBuf, Entry)>> {
        let top = self.changeable(&self.canonicalize(path)?)?;
        let taken: Vec<_> =
            self.tree().entries.extract_if(.., |path, _| path.starts_with(&top)).collect();
        let files = taken.iter().filter(|(_, entry)| matches!(entry, Entry::File(_)));
        files.for_each(|(path, _)| (self.on_change)(path, None));
        Ok(taken)
    }
}

impl Tree {
    fn children<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let onward = self.entries.range(folder.to_owned()..).map(|(path, _)| path);
        let below = onward.take_while(move |path| path.starts_with(folder));
        below.filter(move |path| path.parent() == Some(folder))
    }

    fn next_time(&mut self) -> u64 {
        let now = time_since(SystemTime::UNIX_EPOCH).as_millis() as u64;
        self.latest = now.max(self.latest + 1);
        self.latest
    }
}

impl Storage for Memory {
    fn user_folders(&self) -> Option<UserFolders> {
        Some(UserFolders { data: self.home.into(), config: self.home.into() })
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(match self.get(path)? {
            Entry::Folder => Metadata { kind: EntryKind::Folder, len: 0, modified: None },
            Entry::File(MemoryFile { bytes, modified }) => Metadata {
                kind: EntryKind::File,
                len: bytes.len() as u64,
                modified: Some(SystemTime::UNIX_EPOCH + Duration::from_millis(modified)),
            },
        })
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.get(path).map(|_| absolute(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.require_folder(folder)?;
        let (folder, tree) = (absolute(folder), self.tree());
        Ok(tree.children(&folder).filter_map(|path| Some(path.file_name()?.into())).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.file(path)?.bytes)))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.require_free(path).and_then(|()| self.replace(path, bytes))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.require_folder(path).is_ok() {
            return Err(ErrorKind::IsADirectory.into());
        }
        let modified = self.tree().next_time();
        self.put(path, Entry::File(MemoryFile { bytes: bytes.into(), modified }))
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
        let (from, to) = (absolute(from), self.changeable(to)?);
        // Nothing is taken until it is sure to have a place.
        if to != from && (to.starts_with(&from) || self.list(&to).is_ok_and(|it| !it.is_empty())) {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        let depth = from.components().count();
        self.take(&from)?.into_iter().try_for_each(|(path, entry)| {
            self.put(&to.iter().chain(path.iter().skip(depth)).collect::<PathBuf>(), entry)
        })
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.file(path).and_then(|_| self.take(path)).map(drop)
    }

    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }
}
