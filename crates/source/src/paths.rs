//! Paths within a folder, worked out by name alone, so that they mean the same on every system.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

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

/// Whether Windows keeps this name for a device, whatever its ending, so that no file can have it.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit() || "¹²³".contains(last));
    matches!(&*stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

/// Whose folder it is, for the wording of errors.
#[derive(Clone, Copy, Debug)]
pub(super) enum Owner {
    Dungeon,
    Mod,
}

impl std::fmt::Display for Owner {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Dungeon => "dungeon",
            Self::Mod => "mod",
        })
    }
}

/// A name with each accent joined to its letter, as a keyboard types it. A Mac stores file names
/// with their accents apart, and the two forms look the same.
pub fn composed(name: &str) -> Cow<'_, str> {
    if is_nfc(name) { name.into() } else { name.nfc().collect::<String>().into() }
}

/// A name in small letters, and [`composed`]. Systems differ in both.
pub fn folded(name: &str) -> String {
    composed(&name.to_lowercase()).into()
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."))
}

/// The relative path from a folder to a path. Both are given from the root.
pub fn relative(folder: &str, path: &str) -> String {
    let shared = parts(folder).zip(parts(path)).take_while(|(a, b)| a == b).count();
    let up = parts(folder).skip(shared).map(|_| "..");
    up.chain(parts(path).skip(shared)).collect::<Vec<_>>().join("/")
}

/// The folder of a path from the root.
pub fn parent(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// The parts of `written` from the root, with each `..` worked out by name alone.
pub(super) fn join<'a>(
    owner: Owner,
    from: &'a str,
    written: &'a str,
) -> Result<Vec<&'a str>, PathError> {
    let refused = |fault: &str| PathError {
        message: format!("{} {fault}", quoted(written)),
        hint: match owner {
            Owner::Dungeon => {
                "use a relative path inside the dungeon's folder, or the one that holds world.toml"
            }
            Owner::Mod => "use a relative path inside the folder that holds mod.toml",
        }
        .into(),
    };
    if is_absolute(written) {
        // It is never followed, so nothing is known of where it leads.
        return Err(refused("is an absolute path"));
    }
    let mut joined: Vec<_> = parts(parent(from)).collect();
    for part in parts(written) {
        if part != ".." {
            joined.push(part);
        } else if joined.pop().is_none() {
            return Err(refused(&format!("leads outside the {owner}'s folder")));
        }
    }
    Ok(joined)
}

/// Whether the path is absolute on Unix or on Windows.
pub fn is_absolute(written: &str) -> bool {
    written.starts_with(['/', '\\']) || written.as_bytes().get(1) == Some(&b':')
}
