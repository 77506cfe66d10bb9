//! `turnkey` and `turnkey FILE`

use std::path::PathBuf;

use turnkey_files::sample_prison;
use turnkey_files::script::day_report;
use turnkey_files::source::Diagnostic;
use turnkey_ui::Start;

use crate::output::{Failure, say, warn};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Play {
    /// A save (.tksave), a script (.tk), a Prison Architect save (.prison), or a mod, dungeon or world
    /// (its folder, .toml file or .zip file) to open in the game
    file: Option<PathBuf>,
    /// Start a dungeon in this room; DUNGEON/ROOM chooses among the dungeons of a world
    #[arg(long, value_name = "NAME", requires = "file")]
    room: Option<String>,
}

impl Play {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let mut start = None;
        if let Some(path) = self.file {
            start = Some(match progress::open_quietly(&path, self.room.as_deref(), false) {
                Ok(opened) => {
                    // The window has yet to ask what an import is to become, and its notes depend on that.
                    if opened.import.is_none() {
                        warn(&opened.warnings);
                    }
                    Start::playing(path, opened)
                }
                Err(faults) => return mend(Start::mending(path, self.room, &faults), faults),
            });
        }
        let has_file = start.is_some();
        match turnkey_ui::run(start) {
            Err(turnkey_ui::Error::NoDisplay) if !has_file => {
                say(
                    "There is no display to open a window on, so here is a day in the sample prison.\n",
                )?;
                say(day_report(&mut sample_prison()))
            }
            result => result.map_err(|error| Failure::Other(error.to_string())),
        }
    }
}

/// Shows a dungeon's faults in the window, or any file's on the terminal if that cannot be done.
fn mend(start: Option<Start>, faults: Vec<Diagnostic>) -> Result<(), Failure> {
    let was_shown = start.is_some_and(|start| turnkey_ui::run(Some(start)).is_ok());
    if was_shown { Ok(()) } else { Err(faults.into()) }
}
