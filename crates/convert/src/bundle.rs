use std::ffi::OsString;
use std::path::Path;

use turnkey_dungeon_files::{Adventure, Files, pack_zip};
use turnkey_platform::{storage, write_atomically};
use turnkey_source::{Diagnostic, has_extension};

use crate::tree::write_tree;

/// Files in memory that belong together, to be written as a folder or as one zip file.
#[derive(Clone, Debug, Default)]
pub struct Bundle {
    pub(super) files: Files,
    pub(super) notes: Vec<String>,
    pub(super) summary: Option<String>,
}

/// Whether files that exist may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Replace {
    /// Only a new file, or a new or empty folder, is written.
    No,
    /// Files of the same names are replaced, and so are all of a dungeon's rooms. The rest stay.
    Yes,
}

impl Replace {
    /// Refuses a path that holds someone's work, unless that may be replaced. Hidden files, such
    /// as a repository's, do not count as a folder's contents.
    pub fn allows(self, path: &Path) -> Result<(), Diagnostic> {
        let is_shown = |name: &OsString| !name.to_string_lossy().starts_with('.');
        let fault = match storage().list(path) {
            Ok(names) => names.iter().any(is_shown).then_some("this folder is not empty"),
            Err(_) => storage().is_taken(path).then_some("this file exists already"),
        };
        fault.filter(|_| self == Self::No).map_or(Ok(()), |fault| {
            Err(Diagnostic::at_path(path, fault)
                .with_hint("choose another name, or add --force to replace it"))
        })
    }
}

impl Bundle {
    /// The files that a dungeon or a world reads, and the licences and read-me files beside them.
    pub fn of_dungeon(adventure: &Adventure) -> Result<Self, Diagnostic> {
        Ok(Self { files: adventure.package()?, ..Self::default() })
    }

    /// What was left out or changed on the way.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// For a prison to break out of, how hard it is and why.
    pub fn summary(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    /// Each file's path and contents.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), &bytes[..]))
    }

    /// Starts the dungeon without writing it anywhere.
    pub fn play(&self, seed: u64) -> Result<Adventure, Vec<Diagnostic>> {
        Adventure::of_files(self.files.clone(), seed)
    }

    /// Writes a zip file if the name ends in `.zip`, and otherwise a folder. If that fails,
    /// whatever was there is as it was.
    pub fn write(&self, path: &Path, replace: Replace) -> Result<(), Diagnostic> {
        replace.allows(path)?;
        let written = match has_extension(path, "zip") {
            true => pack_zip(&self.files).and_then(|bytes| write_atomically(path, &bytes)),
            false => write_tree(&self.files, path),
        };
        written.map_err(|error| Diagnostic::at_path(path, format!("cannot write this: {error}")))
    }

    pub(super) fn add(&mut self, path: impl Into<String>, contents: impl AsRef<[u8]>) {
        self.files.insert(path.into(), contents.as_ref().into());
    }
}
