//! `turnkey edit`

use std::path::PathBuf;

use turnkey_platform::storage;
use turnkey_ui::Start;

use crate::output::{Failure, typed};

#[derive(clap::Args)]
pub(crate) struct Edit {
    /// The folder of a dungeon or a world, or its .toml file
    dir: PathBuf,
    /// Start a dungeon of one empty room there first; the folder must be new or empty
    #[arg(long)]
    new: bool,
    /// Open this room; DUNGEON/ROOM chooses among the dungeons of a world
    #[arg(long, value_name = "NAME", conflicts_with = "new")]
    room: Option<String>,
}

impl Edit {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if self.new {
            Start::write_empty_dungeon(&self.dir).map_err(Failure::Other)?;
        }
        let is_empty =
            !storage().is_file(&self.dir) && storage().names_in(&self.dir).next().is_none();
        let hint =
            format!("to start a dungeon there, run: turnkey edit --new {}", typed(&self.dir));
        let start = Start::editing(self.dir, self.room);
        let start = start.map_err(|fault| if is_empty { fault.with_hint(hint) } else { fault })?;
        turnkey_ui::run(Some(start)).map_err(|error| Failure::Other(error.to_string()))
    }
}
