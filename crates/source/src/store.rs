use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use turnkey_platform::storage;

/// The new contents of some files by their paths from a root, with `None` for one that is removed.
pub type Changes = BTreeMap<String, Option<Arc<[u8]>>>;

/// Where a folder's files are. Paths have `/` between their parts, and no `.` or `..`.
#[derive(Debug)]
pub(super) enum Store {
    /// Under a canonical path.
    Disk(PathBuf),
    Embedded(&'static include_dir::Dir<'static>),
    Memory(BTreeMap<String, Arc<[u8]>>),
    /// Another store, with some files replaced, added or removed.
    Changed(Box<Store>, Changes),
}

impl Store {
    /// The sorted names in a folder, or none if it is no folder.
    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Self::Disk(root) => {
                inside(root, folder).iter().flat_map(|real| storage().names_in(real)).collect()
            }
            Self::Embedded(root) => {
                let found = match folder {
                    "" => Some(*root),
                    _ => root.get_dir(root.path().join(folder)),
                };
                let entries = found.into_iter().flat_map(|found| found.entries());
                entries
                    .filter_map(|entry| Some(entry.path().file_name()?.to_str()?.into()))
                    .collect()
            }
            Self::Memory(files) => {
                let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
                let from_here = files.range(prefix.clone()..);
                let below = from_here.map_while(|(path, _)| path.strip_prefix(&prefix));
                below.filter_map(|rest| rest.split('/').next().map(String::from)).collect()
            }
            Self::Changed(store, changes) => {
                let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
                let mut names = store.list(folder);
                names.retain(|name| changes.get(&format!("{prefix}{name}")) != Some(&None));
                let added = added_below(changes, &prefix);
                names.extend(added.filter_map(|rest| rest.split('/').next().map(String::from)));
                names
            }
        };
        names.sort();
        names.dedup();
        names
    }

    /// Fails if a link leads the path out of the folder.
    pub(super) fn check_inside(&self, path: &str) -> io::Result<()> {
        match self {
            Self::Disk(root) => inside(root, path).map(drop),
            Self::Changed(store, changes)
                if !changes.contains_key(path)
                    && added_below(changes, &format!("{path}/")).next().is_none() =>
            {
                store.check_inside(path)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn read(&self, path: &str, limit: u64) -> io::Result<Arc<[u8]>> {
        let found = match self {
            Self::Disk(root) => Some(storage().read(&inside(root, path)?, limit)?.into()),
            Self::Embedded(root) => {
                root.get_file(root.path().join(path)).map(|file| file.contents().into())
            }
            Self::Memory(files) => files.get(path).cloned(),
            Self::Changed(store, changes) => match changes.get(path) {
                Some(changed) => changed.clone(),
                None => Some(store.read(path, limit)?),
            },
        };
        found.ok_or_else(|| io::Error::other("it is a folder, not a file"))
    }
}

/// The rest of the path of each changed file that exists and begins with `prefix`.
fn added_below<'a>(changes: &'a Changes, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let from_here = changes.range(prefix.to_owned()..);
    let below = from_here.map_while(move |(path, bytes)| Some((path.strip_prefix(prefix)?, bytes)));
    below.filter(|file| file.1.is_some()).map(|file| file.0)
}

fn inside(root: &Path, path: &str) -> io::Result<PathBuf> {
    let real = storage().canonicalize(&root.join(path))?;
    if real.starts_with(root) {
        Ok(real)
    } else {
        Err(io::Error::other("a link leads it outside the folder that may be read"))
    }
}
