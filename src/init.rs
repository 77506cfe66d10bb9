//! `turnkey init`

use std::path::PathBuf;

use turnkey_files::dungeon::write_starter;
use turnkey_files::source::Diagnostic;

use crate::output::{Failure, say};

#[derive(clap::Args)]
pub(crate) struct Init {
    /// A new or empty folder
    dir: PathBuf,
}

impl Init {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let name = self.dir.display().to_string();
        let refused =
            |error| Diagnostic::in_file(&name, format!("cannot write a dungeon here: {error}"));
        let written = write_starter(&self.dir).map_err(refused)?;
        written.iter().try_for_each(|file| say(format_args!("wrote {}", file.display())))?;
        let word = if name.contains(' ') { format!("\"{name}\"") } else { name };
        say(format_args!(
            "\nPlay it:   turnkey {word}\nCheck it:  turnkey check {word}\n\
             Leave the game open while you edit: each file shows as soon as it is saved."
        ))
    }
}
