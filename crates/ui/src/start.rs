//! What the window opens with, in place of the title screen.

use std::path::PathBuf;

use turnkey_files::Opened;
use turnkey_files::source::Diagnostic;

use crate::dialogs::DungeonErrors;
use crate::faults::report;

/// A file for the window to open with.
#[derive(Debug)]
pub struct Start {
    /// It gives the game its name.
    pub(crate) path: PathBuf,
    pub(crate) opened: Result<Opened, Broken>,
}

/// A dungeon that has errors.
#[derive(Debug)]
pub(crate) struct Broken {
    pub(crate) room: Option<String>,
    pub(crate) report: String,
}

impl Start {
    /// Plays a game that was opened from a file.
    pub fn playing(path: PathBuf, opened: Opened) -> Self {
        Self { path, opened: Ok(opened) }
    }

    /// Shows the faults of a dungeon, a world or a mod until its files are mended, and then plays it,
    /// perhaps from a room. Gives `None` for any other kind of file.
    pub fn mending(path: PathBuf, room: Option<String>, faults: &[Diagnostic]) -> Option<Self> {
        let broken = Broken { room, report: report(faults) };
        DungeonErrors::suits(&path).then_some(Self { path, opened: Err(broken) })
    }
}
