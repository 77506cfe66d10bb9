//! Files that are changed outside the editor while it is open.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{load, merge, read};
use crate::Project;
use crate::file::File;
use crate::names::FilePath;
use crate::project::{Change, Outline};

/// Which version of a file that has changed both in the editor and on disk is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// The editor's. Saving then writes it over the other.
    Mine,
    /// The disk's. Undoing brings back the editor's.
    Theirs,
    /// The changes of both, if [`Project::merged`] can join them, and otherwise the editor's.
    Both,
}

impl Project {
    /// Looks at the disk, and takes up each file that has changed only there, as a step that can be
    /// undone. A file that has changed here too becomes a clash. One that is new to the editor is
    /// taken in without a step, as undoing that would delete it.
    pub fn refresh(&mut self) -> Option<Outline> {
        // A model may have changed, which only the checker and the picture read.
        (self.revision, self.art_revision) = (self.revision + 1, self.art_revision + 1);
        let mut disk = load(&self.root, self.files.entry()).unwrap_or_default();
        for path in self.stored.keys().chain(self.files.paths()) {
            let is_alias = || disk.keys().any(|other| crate::names::is_same(other, path));
            if !disk.contains_key(path) && !is_alias() {
                // A file that cannot be read for now counts as unchanged.
                let found =
                    read(&self.root, path).unwrap_or_else(|_| self.stored.get(path).cloned());
                disk.extend(found.map(|bytes| (path.clone(), bytes)));
            }
        }
        let (was_saved, mut changes, mut arrivals) = (!self.is_unsaved(), Vec::new(), Vec::new());
        let paths: BTreeSet<_> =
            self.stored.keys().chain(disk.keys()).chain(self.clashes.keys()).cloned().collect();
        for path in paths {
            let (theirs, mine, base) =
                (disk.get(&path), self.files.bytes(&path), self.stored.get(&path));
            let was_clashing = self.clashes.remove(&path) == Some(theirs.cloned());
            if theirs != mine && mine != base && (theirs != base || was_clashing) {
                self.clashes.insert(path, theirs.cloned());
            } else if let (Some(bytes), None) = (theirs, base) {
                if mine.is_none() {
                    self.files.put(&path, Some(Arc::new(File::new(bytes.clone()))));
                    arrivals.push(path.clone());
                }
                self.keep_through_undo(&path, bytes);
                self.note_stored(&path, Some(bytes.clone()));
            } else if theirs != base {
                changes.extend((theirs != mine).then(|| whole(&path, theirs)));
                self.note_stored(&path, theirs.cloned());
            }
        }
        let summary = String::from("Take up a change made outside");
        // A model that has only just been named is no news to the author.
        arrivals.retain(|path| self.files.dungeon_of(path).is_some());
        let mut files = arrivals;
        if !changes.is_empty() {
            files.extend(self.record(summary.clone(), None, changes).files);
        }
        if was_saved {
            self.saved_at = Some(self.position());
        }
        (!files.is_empty()).then_some(Outline { summary, files, shift: None })
    }

    pub(super) fn note_stored(&mut self, path: &FilePath, contents: Option<Arc<[u8]>>) {
        let stored = Arc::make_mut(&mut self.stored);
        match contents {
            Some(bytes) => stored.insert(path.clone(), bytes),
            None => stored.remove(path),
        };
        self.saved_at = None;
    }

    /// The files that have changed both here and on disk, each with what the disk has. Nothing is
    /// saved until there is none.
    pub fn clashes(&self) -> impl Iterator<Item = (&FilePath, Option<&Arc<[u8]>>)> {
        self.clashes.iter().map(|(path, theirs)| (path, theirs.as_ref()))
    }

    /// A file that clashes with the changes of both sides, if they are in different parts of it.
    pub fn merged(&self, path: &str) -> Option<String> {
        merge::merged([
            self.stored.get(path)?,
            self.clashes.get(path)?.as_ref()?,
            self.files.bytes(path)?,
        ])
    }

    /// Settles a clash. Either way, undoing leads to the version that was not kept.
    pub fn settle(&mut self, path: &FilePath, keep: Keep) {
        let both =
            self.merged(path).filter(|_| keep == Keep::Both).map(|text| text.into_bytes().into());
        let Some(theirs) = self.clashes.remove(path) else { return };
        let mine = both.or_else(|| self.files.bytes(path).cloned());
        if let Some(bytes) = theirs.as_ref().filter(|_| !self.stored.contains_key(path)) {
            self.keep_through_undo(path, bytes);
        }
        self.record(format!("Take {path} from the disk"), None, vec![whole(path, theirs.as_ref())]);
        if keep != Keep::Theirs {
            self.record(
                format!("Keep the editor's changes to {path}"),
                None,
                vec![whole(path, mine.as_ref())],
            );
        }
        self.note_stored(path, theirs);
        if self
            .files
            .paths()
            .chain(self.stored.keys())
            .all(|it| self.files.bytes(it) == self.stored.get(it))
        {
            self.saved_at = Some(self.position());
        }
    }
}

pub(super) fn whole(path: &FilePath, contents: Option<&Arc<[u8]>>) -> Change {
    Change::Whole(path.clone(), contents.map(|bytes| Arc::new(File::new(bytes.clone()))))
}
