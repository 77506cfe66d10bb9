//! A dungeon or a world that is open for editing: the gate for commands, and their undoing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use turnkey_grid::Point;
use turnkey_source::Changes;

use crate::commands::{self, Effect};
use crate::file::{Cells, File};
use crate::names::FilePath;
use crate::refusal::{Result, refuse};
use crate::{Command, Files, Plan};

/// Files as they were last seen on disk.
pub(crate) type Stored = BTreeMap<FilePath, Arc<[u8]>>;

/// The files of a dungeon or a world, with the changes that have been made to them.
#[derive(Debug)]
pub struct Project {
    pub(crate) root: PathBuf,
    pub(crate) files: Files,
    pub(crate) stored: Arc<Stored>,
    /// The files that have changed both here and on disk, with what the disk has.
    pub(crate) clashes: BTreeMap<FilePath, Option<Arc<[u8]>>>,
    /// What the author should be told about the opening.
    pub(crate) warnings: Vec<String>,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Counts every change, undoing included.
    pub(crate) revision: u64,
    /// Counts the changes that may have touched a model.
    pub(crate) art_revision: u64,
    /// The step after which the files were as they are on disk, with 0 for none yet.
    pub(crate) saved_at: Option<u64>,
}

/// One command's changes. Each holds what the files do not, so making them again undoes them.
#[derive(Debug)]
struct Step {
    id: u64,
    outline: Outline,
    changes: Vec<Change>,
}

#[derive(Debug)]
pub(crate) enum Change {
    Cells(FilePath, Cells),
    Whole(FilePath, Option<Arc<File>>),
}

/// What was done, undone or redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The command's summary.
    pub summary: String,
    /// The files that have changed.
    pub files: Vec<FilePath>,
    /// A room whose tiles have all got other coordinates, and by how much.
    pub shift: Option<(FilePath, Point)>,
}

/// A project's files at one moment, for work on another thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) root: PathBuf,
    pub(crate) files: Files,
    pub(crate) stored: Arc<Stored>,
    pub(crate) revision: u64,
}

impl Snapshot {
    /// What the reader must see in place of the disk.
    pub(crate) fn changes(&self) -> Changes {
        let paths = self.stored.keys().chain(self.files.paths());
        paths.map(|path| (path.to_string(), self.files.bytes(path).cloned())).collect()
    }
}

impl Project {
    pub(crate) fn new(root: PathBuf, opened: FilePath, stored: Stored) -> Self {
        let all =
            stored.iter().map(|(path, bytes)| (path.clone(), Arc::new(File::new(bytes.clone()))));
        let (files, stored) = (Files::new(opened, all.collect()), Arc::new(stored));
        let (clashes, done, undone, revision, art_revision) = Default::default();
        Self {
            root,
            files,
            stored,
            clashes,
            warnings: Vec::new(),
            done,
            undone,
            revision,
            art_revision,
            saved_at: Some(0),
        }
    }

    /// The folder that none of its paths leaves.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Its files, with all changes.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// A number that is different after every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A copy of the files as they are now. It shares their contents.
    pub fn snapshot(&self) -> Snapshot {
        let (root, files, stored) = (self.root.clone(), self.files.clone(), self.stored.clone());
        Snapshot { root, files, stored, revision: self.revision }
    }

    /// Works out what a command would do, and changes nothing.
    pub fn plan(&self, command: &Command) -> Result<Plan> {
        let plan = commands::plan(&self.files, command, self.revision)?;
        if let Effect::Files(files) = &plan.effect
            && files.rooms_edited_since(&self.files).is_none()
        {
            files
                .paths()
                .filter(|path| self.files.file(path).is_none())
                .try_for_each(|path| self.check_vacant(path))?;
        }
        Ok(plan)
    }

    /// Does what was planned. Nothing is done, or kept for undoing, if that would change no file.
    pub fn apply(&mut self, plan: Plan) -> Result<Option<Outline>> {
        if plan.revision != self.revision {
            return refuse("The files have changed since this was planned.");
        }
        let changes: Vec<_> = match plan.effect {
            Effect::Stroke(_, cells) if cells.is_empty() => Vec::new(),
            Effect::Stroke(room, cells) => vec![Change::Cells(room, Arc::unwrap_or_clone(cells))],
            Effect::Files(new) => {
                let all = || self.files.paths().chain(new.paths()).cloned().collect();
                let paths = new.rooms_edited_since(&self.files).unwrap_or_else(all);
                let is_changed = |path: &&FilePath| match (self.files.file(path), new.file(path)) {
                    (Some(old), Some(new)) => !Arc::ptr_eq(old, new) && old.bytes() != new.bytes(),
                    _ => true,
                };
                let changed = paths.iter().filter(is_changed);
                changed.map(|path| Change::Whole(path.clone(), new.file(path).cloned())).collect()
            }
        };
        Ok((!changes.is_empty()).then(|| self.record(plan.summary, plan.shift, changes)))
    }

    /// Plans a command and applies it.
    pub fn execute(&mut self, command: &Command) -> Result<Option<Outline>> {
        self.apply(self.plan(command)?)
    }

    /// Makes changes as one step.
    pub(crate) fn record(
        &mut self,
        summary: String,
        shift: Option<(FilePath, Point)>,
        changes: Vec<Change>,
    ) -> Outline {
        let files =
            changes.iter().map(|(Change::Cells(path, _) | Change::Whole(path, _))| path.clone());
        let outline = Outline { summary, files: files.collect(), shift };
        let mut step = Step { id: self.revision + 1, outline, changes };
        let outline = self.swap(&mut step);
        self.undone.clear();
        self.done.push(step);
        outline
    }

    /// Makes a step's changes, and turns it into its opposite.
    fn swap(&mut self, step: &mut Step) -> Outline {
        for change in &mut step.changes {
            match change {
                Change::Cells(room, cells) => self.files.swap_cells(room, cells),
                Change::Whole(path, file) => {
                    self.art_revision += u64::from(self.files.dungeon_of(path).is_none());
                    *file = self.files.put(path, file.take()).map(|old| Arc::new(old.bare()));
                }
            }
        }
        self.revision += 1;
        let outline = step.outline.clone();
        step.outline.shift.iter_mut().for_each(|(_, by)| *by = Point::default() - *by);
        outline
    }

    /// Makes the history treat a file that has come from outside as if it had always been there.
    /// Undoing then never removes it, so saving never deletes it.
    pub(crate) fn keep_through_undo(&mut self, path: &FilePath, bytes: &Arc<[u8]>) {
        for change in self.done.iter_mut().flat_map(|step| &mut step.changes) {
            if let Change::Whole(other, file @ None) = change
                && other == path
            {
                *file = Some(Arc::new(File::new(bytes.clone())));
            }
        }
        if self.undone.iter().any(|step| step.outline.files.contains(path)) {
            self.undone.clear();
        }
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<Outline> {
        let mut step = self.done.pop()?;
        let outline = self.swap(&mut step);
        self.undone.push(step);
        Some(outline)
    }

    /// Does again the last step that was taken back, if nothing has been done since.
    pub fn redo(&mut self) -> Option<Outline> {
        let mut step = self.undone.pop()?;
        let outline = self.swap(&mut step);
        self.done.push(step);
        Some(outline)
    }

    /// The summaries of the steps that undoing and redoing would take.
    pub fn next_steps(&self) -> [Option<&str>; 2] {
        [&self.done, &self.undone]
            .map(|steps| steps.last().map(|step| step.outline.summary.as_str()))
    }

    pub(crate) fn position(&self) -> u64 {
        self.done.last().map_or(0, |step| step.id)
    }

    /// Whether anything has been done or undone since the files were as they are on disk.
    pub fn is_unsaved(&self) -> bool {
        self.saved_at != Some(self.position())
    }

    /// Hands over what went wrong in opening, in sentences for the author.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// A file as it was last seen on disk.
    pub fn stored(&self, path: &str) -> Option<&Arc<[u8]>> {
        self.stored.get(path)
    }
}
