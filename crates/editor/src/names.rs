//! Paths within a project, and names for new things.

use std::sync::Arc;

pub use turnkey_model::STOCK;
use turnkey_source::{folded, is_device, parent, relative};

/// A file's path from the project's root folder, with `/` between its parts. A dungeon and a room are
/// known by the paths of their files.
pub type FilePath = Arc<str>;

/// A file's name without its folder and its ending. For a room's file, that is the room's name.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', ':']).next().unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The path from the root of what the file `from` calls `written`. A stock model keeps its name.
pub fn resolve(from: &str, written: &str) -> String {
    if written.starts_with(STOCK) {
        return written.into();
    }
    let mut parts = Vec::new();
    for part in parent(from).split('/').chain(written.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// What the file `from` must write to mean a path from the root, or a stock model.
pub fn written(from: &str, model: &str) -> String {
    if model.starts_with(STOCK) { model.into() } else { relative(parent(from), model) }
}

/// Whether the reader takes two names for one.
pub(crate) fn is_same(a: &str, b: &str) -> bool {
    a == b || folded(a) == folded(b)
}

/// A name that suits a file on any system: `The Old Mine` becomes `the_old_mine`.
pub fn slug(title: &str) -> String {
    let words =
        title.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("_").to_lowercase().chars().take(60).collect()
}

/// A name, or else the first of `name_2`, `name_3` and so on that is not taken.
pub(crate) fn fresh(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..u32::MAX).map(|number| format!("{name}_{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|it| !is_taken(it)).unwrap_or_default()
}

/// Why a name cannot be that of a file on every system, if it cannot.
pub(crate) fn fault_in_file_name(name: &str) -> Option<&'static str> {
    if name.trim().is_empty() {
        Some("It needs a name.")
    } else if name.contains(|it: char| it.is_control() || "/\\:*?\"<>|".contains(it)) {
        Some("This becomes a file's name, so it cannot have any of / \\ : * ? \" < > |")
    } else if name.starts_with(['.', ' ', '#']) || name.ends_with(['.', ' ']) {
        Some(
            "This becomes a file's name, so it cannot begin with # or have a dot or space at an end.",
        )
    } else if is_device(name) {
        Some("Windows allows no file of that name.")
    } else {
        (name.len() > 200).then_some("That name is too long for a file.")
    }
}
