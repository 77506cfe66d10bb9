//! Autosaving the open game, which the timer and the safety net each do on threads of their own.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use turnkey_files::{Save, SaveFolder};

/// The revision of a game that its newest autosave holds, or else its first. Clones share it.
#[derive(Clone)]
pub(crate) struct Autosaved(Arc<AtomicU64>);

/// A game as it was at the end of a frame.
pub(crate) struct OpenGame {
    pub(crate) name: String,
    pub(crate) is_unsaved: bool,
    pub(crate) revision: u64,
    pub(crate) autosaved: Autosaved,
    pub(crate) snapshot: Box<dyn FnOnce() -> Save + Send>,
}

impl Autosaved {
    /// For a game that starts at this revision.
    pub(crate) fn at(revision: u64) -> Self {
        Self(Arc::new(revision.into()))
    }

    /// Whether an autosave of this revision would add nothing.
    pub(crate) fn holds(&self, revision: u64) -> bool {
        self.0.load(Relaxed) == revision
    }
}

impl OpenGame {
    /// Whether its newest autosave holds it as it is.
    pub(crate) fn is_autosaved(&self) -> bool {
        self.autosaved.holds(self.revision)
    }

    /// Writes it, and returns the file.
    pub(crate) fn autosave(self, saves: &SaveFolder) -> io::Result<PathBuf> {
        let path = saves.autosave(&self.name, &(self.snapshot)())?;
        self.autosaved.0.store(self.revision, Relaxed);
        Ok(path)
    }
}
