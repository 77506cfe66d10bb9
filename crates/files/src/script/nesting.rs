//! The limits on scripts that open other scripts.

use std::path::{Path, PathBuf};

use turnkey_platform::storage;

const MAX_DEPTH: usize = 16;
/// Without this, scripts that each open the next twice would run for years.
const MAX_SCRIPTS: u32 = 1000;

/// The chain of scripts that led to the one that is running.
#[derive(Debug, Default)]
pub(super) struct Nesting {
    /// The scripts that are being opened, outermost first.
    ancestors: Vec<PathBuf>,
    /// How many have been opened since the outermost.
    opened: u32,
}

impl Nesting {
    /// Whether no script is being opened: the lines come straight from the user.
    pub(super) fn is_top(&self) -> bool {
        self.ancestors.is_empty()
    }

    /// The nesting within the script at this path, or why it may not be opened.
    pub(super) fn enter(&self, path: &Path) -> Result<Self, String> {
        let identity = storage().canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if self.ancestors.contains(&identity) {
            return Err("this script opens itself".into());
        }
        if self.ancestors.len() >= MAX_DEPTH || self.opened >= MAX_SCRIPTS {
            return Err(format!("scripts may open {MAX_SCRIPTS} others, at most {MAX_DEPTH} deep"));
        }
        let ancestors = self.ancestors.iter().cloned().chain([identity]).collect();
        Ok(Self { ancestors, opened: self.opened + 1 })
    }

    /// Adds up the scripts that an inner script has opened. Each line of the outermost script starts
    /// from zero.
    pub(super) fn leave(&mut self, inner: &Self) {
        if !self.is_top() {
            self.opened = inner.opened;
        }
    }
}
