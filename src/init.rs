//! `turnkey init`

use std::path::PathBuf;

use turnkey_files::convert::{Replace, tiled_kit};
use turnkey_files::dungeon::write_starter;
use turnkey_files::source::Diagnostic;

use crate::output::{Failure, say, typed};

#[derive(clap::Args)]
pub(crate) struct Init {
    /// A new or empty folder
    dir: PathBuf,
    /// Write a tileset and a map to draw on in the Tiled editor instead
    #[arg(long)]
    tiled: bool,
}

impl Init {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        if self.tiled {
            return self.for_tiled();
        }
        let name = self.dir.display().to_string();
        let refused =
            |error| Diagnostic::in_file(&name, format!("cannot write a dungeon here: {error}"));
        let written = write_starter(&self.dir).map_err(refused)?;
        written.iter().try_for_each(|file| say(format_args!("wrote {}", file.display())))?;
        let word = typed(&self.dir);
        say(format_args!(
            "\nPlay it:   turnkey {word}\nCheck it:  turnkey check {word}\n\
             Leave the game open while you edit: each file shows as soon as it is saved."
        ))
    }

    fn for_tiled(&self) -> Result<(), Failure> {
        let kit = tiled_kit();
        Replace::No.allows(&self.dir).map_err(|fault| fault.with_hint("choose a new folder"))?;
        kit.write(&self.dir, Replace::No)?;
        for (file, _) in kit.files() {
            say(format_args!("wrote {}", self.dir.join(file).display()))?;
        }
        let map = typed(&self.dir.join("room.tmx"));
        say(format_args!("\nDraw on {map} in Tiled, and then:  turnkey convert {map} -o DIR"))
    }
}
