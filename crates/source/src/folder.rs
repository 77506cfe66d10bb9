use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::Arc;

use turnkey_platform::{storage, too_large};

use super::paths::{Owner, PathError, composed, folded, join, parent, relative};
use super::store::{Changes, Store};
use super::{Diagnostic, Location, MAX_TEXT_BYTES, Report, Source, did_you_mean, quoted};

/// The most bytes that are read from a dungeon's folder in all.
const MAX_TOTAL_BYTES: u64 = 512 << 20;

/// A tree of files that nothing can reach out of. Paths behave alike on every system: either slash
/// separates their parts, and a name in the wrong letter case is found, with a warning.
///
/// It remembers what it has read, so make a new one for each load.
#[derive(Debug)]
pub struct Folder {
    store: Store,
    owner: Owner,
    most_bytes: u64,
    home: String,
    listings: RefCell<BTreeMap<String, Arc<[String]>>>,
    read: RefCell<BTreeMap<String, Arc<[u8]>>>,
    decoded: RefCell<BTreeSet<String>>,
    total_bytes: Cell<u64>,
}

/// A file that was read from a [`Folder`].
#[derive(Clone, Debug)]
pub struct File {
    /// Its path from the folder's root. Pass it as `from` to follow the paths that it names.
    pub path: String,
    /// What diagnostics call it.
    pub name: String,
    /// Its contents.
    pub bytes: Arc<[u8]>,
}

impl File {
    /// Its text, or `None` after reporting that it is not UTF-8.
    pub fn decode(&self, report: &Report) -> Option<Source> {
        Source::decode(&self.name, &self.bytes).map_err(|fault| report.push(fault)).ok()
    }
}

impl Folder {
    /// A folder on disk.
    pub fn disk(root: &Path) -> io::Result<Self> {
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        Ok(Self::new(Store::Disk(storage().canonicalize(root)?)))
    }

    /// A folder that is built into the program.
    pub fn embedded(root: &'static include_dir::Dir<'static>) -> Self {
        Self::new(Store::Embedded(root))
    }

    /// Files in memory, each with its path from the root.
    pub fn memory<P: Into<String>, B: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.as_ref().into()));
        Self::new(Store::Memory(files.collect()))
    }

    fn new(store: Store) -> Self {
        let (listings, read, decoded, total_bytes) = Default::default();
        let (owner, most_bytes, home) = (Owner::Dungeon, MAX_TOTAL_BYTES, String::new());
        Self { store, owner, most_bytes, home, listings, read, decoded, total_bytes }
    }

    /// As [`Self::memory`], without copying the files.
    pub fn shared(files: BTreeMap<String, Arc<[u8]>>) -> Self {
        Self::new(Store::Memory(files))
    }

    /// Makes it read as it would if these changes had been written.
    #[must_use]
    pub fn with_changes(self, changes: Changes) -> Self {
        Self { store: Store::Changed(Box::new(self.store), changes), ..self }
    }

    /// Makes it a mod's folder, of which at most so many bytes are read in all.
    #[must_use]
    pub fn of_mod(self, most_bytes: u64) -> Self {
        Self { owner: Owner::Mod, most_bytes, ..self }
    }

    /// Makes diagnostics name files relative to this subfolder, and not to the root.
    #[must_use]
    pub fn named_from(self, home: &str) -> Self {
        Self { home: home.into(), ..self }
    }

    /// What diagnostics call the file at a path from the root.
    pub fn name_of(&self, path: &str) -> String {
        relative(&self.home, path)
    }

    /// The sorted names in a folder within, given by its path from the root.
    pub fn list(&self, folder: &str) -> Arc<[String]> {
        let mut listings = self.listings.borrow_mut();
        listings.entry(folder.into()).or_insert_with(|| self.store.list(folder).into()).clone()
    }

    /// The path from the root of what the file `from` calls `written`. `from` is `""` for the root.
    pub fn find(&self, from: &str, written: &str) -> Result<String, PathError> {
        let mut path = String::new();
        for part in join(self.owner, from, written)? {
            let names = self.list(&path);
            let exact = names.binary_search_by(|name| name.as_str().cmp(part)).ok();
            let loosely = || {
                let (same_case, any_case) = (composed(part), folded(part));
                let found = names.iter().position(|name| composed(name) == same_case);
                found.or_else(|| names.iter().position(|name| folded(name) == any_case))
            };
            let Some(index) = exact.or_else(loosely) else {
                let hint = did_you_mean(part, names.iter().map(String::as_str));
                return Err(PathError {
                    message: format!("there is no file {}", quoted(written)),
                    hint: hint.unwrap_or("a path starts from the file that names it".into()),
                });
            };
            path = format!("{path}{}{}", if path.is_empty() { "" } else { "/" }, names[index]);
            self.store.check_inside(&path).map_err(|error| self.unreadable(written, &error))?;
        }
        Ok(path)
    }

    /// Reads what the file `from` calls `written`, if it has at most `limit` bytes.
    pub fn open(&self, from: &str, written: &str, limit: u64) -> Result<File, PathError> {
        let path = self.find(from, written)?;
        let bytes = self.bytes(&path, limit).map_err(|error| self.unreadable(written, &error))?;
        Ok(File { name: self.name_of(&path), path, bytes })
    }

    /// Reads a text file by its path from the root, when no other file refers to it. A failure is
    /// reported.
    pub fn text(&self, path: &str, report: &Report) -> Option<Source> {
        let file = self.open("", path, MAX_TEXT_BYTES).map_err(|PathError { message, hint }| {
            report.push(Diagnostic::in_file(self.name_of(path), message).with_hint(hint));
        });
        self.decode_counted(&file.ok()?, report)
    }

    /// As [`Self::find`], reporting a failure or a spelling that is not portable at `location`.
    pub fn locate(&self, from: &str, written: &str, location: Location<'_>) -> Option<String> {
        let found = self.find(from, written);
        let path = found.map_err(|error| location.error(error.message, error.hint)).ok()?;
        let hint = || format!("write it as {}", quoted(&relative(parent(from), &path)));
        if join(self.owner, from, written)
            .is_ok_and(|asked| composed(&asked.join("/")) != composed(&path))
        {
            location
                .warn(format!("{} differs from the file in letter case", quoted(written)), hint());
        } else if written.contains('\\') {
            location.warn("paths use forward slashes, not backslashes", hint());
        }
        Some(path)
    }

    /// As [`Self::open`], reporting as [`Self::locate`] does.
    pub fn follow(
        &self,
        from: &str,
        written: &str,
        limit: u64,
        location: Location<'_>,
    ) -> Option<File> {
        self.locate(from, written, location)?;
        self.open(from, written, limit)
            .map_err(|error| location.error(error.message, error.hint))
            .ok()
    }

    /// As [`Self::follow`], for a text file: its path from the root, and its text.
    pub fn follow_text(
        &self,
        from: &str,
        written: &str,
        location: Location<'_>,
    ) -> Option<(String, Source)> {
        let file = self.follow(from, written, MAX_TEXT_BYTES, location)?;
        let source = self.decode_counted(&file, location.report())?;
        Some((file.path, source))
    }

    /// Every file that was read, by its path from the root.
    pub fn files_read(&self) -> BTreeMap<String, Arc<[u8]>> {
        self.read.borrow().clone()
    }

    /// Every folder that was listed, by its path from the root. Watching these catches every change
    /// that could alter what was read, including the creation of a missing file.
    pub fn folders_seen(&self) -> Vec<String> {
        self.listings.borrow().keys().cloned().collect()
    }

    /// Decodes a file. Its size counts towards the limit each time, because a world may list the same
    /// dungeon many times.
    fn decode_counted(&self, file: &File, report: &Report) -> Option<Source> {
        if !self.decoded.borrow_mut().insert(file.path.clone())
            && let Err(error) = self.count(file.bytes.len())
        {
            report.push(
                Diagnostic::in_file(&file.name, error.to_string())
                    .with_hint("use fewer or smaller files"),
            );
            return None;
        }
        file.decode(report)
    }

    fn count(&self, bytes: usize) -> io::Result<()> {
        self.total_bytes.set(self.total_bytes.get() + bytes as u64);
        if self.total_bytes.get() > self.most_bytes {
            let megabytes = self.most_bytes >> 20;
            return Err(io::Error::other(format!("the files pass {megabytes} MB in all")));
        }
        Ok(())
    }

    fn bytes(&self, path: &str, limit: u64) -> io::Result<Arc<[u8]>> {
        self.count(0)?;
        let known = self.read.borrow().get(path).cloned();
        let bytes = known.clone().map_or_else(|| self.store.read(path, limit), Ok)?;
        if bytes.len() as u64 > limit {
            return Err(too_large(limit));
        }
        if known.is_none() {
            self.count(bytes.len())?;
            self.read.borrow_mut().insert(path.into(), bytes.clone());
        }
        Ok(bytes)
    }

    fn unreadable(&self, written: &str, error: &io::Error) -> PathError {
        PathError {
            message: format!("cannot read {}: {error}", quoted(written)),
            hint: format!("name an ordinary file that is stored with the {}", self.owner),
        }
    }
}
