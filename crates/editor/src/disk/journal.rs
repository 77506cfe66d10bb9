//! Changes to several files, kept in one.
//!
//! Each entry is a line `OLD NEW PATH`, and then that many bytes of the old and the new contents. A
//! `-` in place of a length stands for no file, and a zero byte in the path for a line break.

use std::path::{Component, Path};
use std::sync::Arc;

use crate::names::FilePath;

const FIRST_LINE: &[u8] = b"Turnkey's editor keeps changes here until they are saved. Version 1\n";

/// One file before and after.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) path: FilePath,
    pub(super) old: Option<Arc<[u8]>>,
    pub(super) new: Option<Arc<[u8]>>,
}

pub(super) fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = FIRST_LINE.to_vec();
    for Entry { path, old, new } in entries {
        let [old_length, new_length] =
            [old, new].map(|it| it.as_ref().map_or("-".into(), |it| it.len().to_string()));
        let path = path.replace('\n', "\0");
        bytes.extend(format!("{old_length} {new_length} {path}\n").bytes());
        [old, new].into_iter().flatten().for_each(|contents| bytes.extend_from_slice(contents));
    }
    bytes
}

/// There are none if it is damaged, or names a path that could lead out of the folder.
pub(super) fn decode(bytes: &[u8]) -> Option<Vec<Entry>> {
    let (mut rest, mut entries) = (bytes.strip_prefix(FIRST_LINE)?, Vec::new());
    while !rest.is_empty() {
        let line = rest.split_off(..rest.iter().position(|byte| *byte == b'\n')? + 1)?;
        let mut words = str::from_utf8(line).ok()?.trim_end_matches('\n').splitn(3, ' ');
        let mut contents = || match words.next()? {
            "-" => Some(None),
            length => Some(Some(Arc::from(rest.split_off(..length.parse().ok()?)?))),
        };
        let (old, new) = (contents()?, contents()?);
        let path = words.next().filter(|path| !path.is_empty())?.replace('\0', "\n");
        Path::new(&path).components().all(|it| matches!(it, Component::Normal(_))).then_some(())?;
        entries.push(Entry { path: path.into(), old, new });
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_that_leave_the_folder_are_rejected() {
        let survives = |path: &str| {
            let entries = [Entry { path: path.into(), old: None, new: Some(b"x"[..].into()) }];
            decode(&encode(&entries)).is_some_and(|it| it == entries)
        };
        for path in ["rooms/act1:hall.toml", ".textures/a.png", "a\\b c", "two\nlines"] {
            assert!(survives(path), "{path}");
        }
        for path in ["", "../a", "a/../../b", "/a"] {
            assert!(!survives(path), "{path}");
        }
    }
}
