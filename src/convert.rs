//! `turnkey convert`

use std::path::PathBuf;

use turnkey_files::source::Diagnostic;
use turnkey_files::{Opening, open};

use crate::output::{Failure, say, warn};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A Prison Architect save (.prison) or a script (.tk)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The save to write (.tksave)
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let name = self.output.display().to_string();
        let refuse = |message: &str, hint: &str| {
            Err(Diagnostic::in_file(&name, message).with_hint(hint).into())
        };
        if !self.output.extension().is_some_and(|end| end.eq_ignore_ascii_case("tksave")) {
            return refuse("this is not the name of a save", "a save's name ends in .tksave");
        }
        if self.output.exists() && !self.force {
            return refuse(
                "this file exists already",
                "choose another name, or add --force to replace it",
            );
        }
        let opened = open(&self.input, &Opening::default())?;
        warn(&opened.warnings);
        let unwritable = |error| Diagnostic::in_file(&name, format!("cannot save: {error}"));
        opened.game.to_save().write(&self.output).map_err(unwritable)?;
        say(format_args!("saved {name}"))
    }
}
