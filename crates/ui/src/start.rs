//! What the window opens with, in place of the title screen.

use std::path::{Path, PathBuf};

use turnkey_editor::Project;
use turnkey_files::Opened;
use turnkey_files::source::Diagnostic;

use crate::dialogs::DungeonErrors;
use crate::faults::report;

/// A file for the window to open with.
#[derive(Debug)]
pub struct Start {
    /// It gives the game its name.
    pub(crate) path: PathBuf,
    pub(crate) opened: Result<Opened, Instead>,
}

/// What is shown in place of a game.
#[derive(Debug)]
pub(crate) enum Instead {
    Errors(Broken),
    /// With the name of the room to open.
    Editor(Box<Project>, Option<String>),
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
        DungeonErrors::suits(&path).then_some(Self { path, opened: Err(Instead::Errors(broken)) })
    }

    /// Opens a dungeon or a world in the editor, perhaps at a room. One with errors opens too.
    pub fn editing(path: PathBuf, room: Option<String>) -> Result<Self, Diagnostic> {
        let project = Project::open(&path)?;
        if let Some(name) = room.as_ref().filter(|name| project.files().find_room(name).is_none()) {
            return Err(Diagnostic::at_path(&path, format!("there is no room `{name}`")));
        }
        Ok(Self { path, opened: Err(Instead::Editor(Box::new(project), room)) })
    }

    /// Writes a dungeon of one empty room into a folder that is new or empty, named after that folder.
    pub fn write_empty_dungeon(folder: &Path) -> Result<(), String> {
        let name =
            folder.file_name().unwrap_or("Dungeon".as_ref()).to_string_lossy().replace('_', " ");
        Project::create(folder, &crate::widgets::capital(&name), "")
            .map_err(|refusal| refusal.to_string())
    }
}
