//! `turnkey init`

use std::path::PathBuf;

use turnkey_files::convert::{Replace, tiled_kit};
use turnkey_files::dungeon::write_starter;
use turnkey_files::mods;
use turnkey_files::source::Diagnostic;

use crate::output::{Failure, say, typed};

const DUNGEON_ADVICE: &str =
    "Leave the game open while you edit: each file shows as soon as it is saved.";
const MOD_ADVICE: &str =
    "To use it in other games, move it to the folder that Mods names on the title screen.";

#[derive(clap::Args)]
pub(crate) struct Init {
    /// A new or empty folder
    dir: PathBuf,
    /// Write a tileset and a map to draw on in the Tiled editor instead
    #[arg(long)]
    tiled: bool,
    /// Write a small working mod for the prison instead
    #[arg(long = "mod", conflicts_with = "tiled")]
    is_mod: bool,
}

impl Init {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        if self.tiled {
            return self.for_tiled();
        }
        let name = self.dir.display().to_string();
        let (kind, written, advice) = match self.is_mod {
            true => ("mod", mods::write_starter(&self.dir), MOD_ADVICE),
            false => ("dungeon", write_starter(&self.dir), DUNGEON_ADVICE),
        };
        let refused =
            |error| Diagnostic::in_file(&name, format!("cannot write a {kind} here: {error}"));
        let written = written.map_err(refused)?;
        written.iter().try_for_each(|file| say(format_args!("wrote {}", file.display())))?;
        let word = typed(&self.dir);
        let edit =
            if self.is_mod { String::new() } else { format!("Draw it:   turnkey edit {word}\n") };
        say(format_args!(
            "\nPlay it:   turnkey {word}\n{edit}Check it:  turnkey check {word}\n{advice}"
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
