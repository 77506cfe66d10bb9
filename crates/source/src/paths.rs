//! Paths within a folder, worked out by name alone, so that they mean the same on every system.

use super::quoted;

/// Why a path could not be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PathError {
    /// What is wrong, naming the path.
    pub message: String,
    /// What to do about it.
    pub hint: String,
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// The relative path from a folder to a path. Both are given from the root.
pub(super) fn relative(folder: &str, path: &str) -> String {
    let shared = parts(folder).zip(parts(path)).take_while(|(a, b)| a == b).count();
    let up = parts(folder).skip(shared).map(|_| "..");
    up.chain(parts(path).skip(shared)).collect::<Vec<_>>().join("/")
}

/// The folder of a path from the root.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// The parts of `written` from the root, with each `..` worked out by name alone.
pub(super) fn join<'a>(from: &'a str, written: &'a str) -> Result<Vec<&'a str>, PathError> {
    let outside = |fault: &str| PathError {
        message: format!("{} {fault}", quoted(written)),
        hint: "use a relative path inside the dungeon's folder, or the one that holds world.toml"
            .into(),
    };
    if is_absolute(written) {
        return Err(outside("is an absolute path, outside the dungeon's folder"));
    }
    let mut joined: Vec<_> = parts(parent(from)).collect();
    for part in parts(written) {
        if part != ".." {
            joined.push(part);
        } else if joined.pop().is_none() {
            return Err(outside("leads outside the dungeon's folder"));
        }
    }
    Ok(joined)
}

/// Whether the path is absolute on Unix or on Windows.
pub fn is_absolute(written: &str) -> bool {
    written.starts_with(['/', '\\']) || written.as_bytes().get(1) == Some(&b':')
}
