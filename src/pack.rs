//! `turnkey pack`

use std::path::{Path, PathBuf};

use turnkey_files::convert::{Bundle, Replace};
use turnkey_files::dungeon::{Adventure, Verdict};
use turnkey_files::source::Diagnostic;
use turnkey_files::{has_extension, mods, write_atomically};
use turnkey_platform::storage;

use crate::check::check_mod;
use crate::convert::announce;
use crate::output::{Failure, say, typed, warn};
use crate::progress::spinning;

#[derive(clap::Args)]
pub(crate) struct Pack {
    /// A dungeon, a world or a mod: its folder, or its .toml file
    path: PathBuf,
    /// The zip file to write [default: the folder's name, in the working folder]
    #[arg(short, long, value_name = "OUT.zip")]
    output: Option<PathBuf>,
    /// Replace the zip file if it exists
    #[arg(long)]
    force: bool,
    /// Check a mod on top of this one, whose rows it uses; give it once for each, in order
    #[arg(long, value_name = "MOD")]
    after: Vec<PathBuf>,
}

impl Pack {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let output = self.output.clone().unwrap_or_else(|| self.usual_name());
        if !has_extension(&output, "zip") {
            let fault = Diagnostic::at_path(&output, "this is not a zip file's name");
            return Err(fault.with_hint("end it in .zip").into());
        }
        let replace = if self.force { Replace::Yes } else { Replace::No };
        if mods::is_mod(&self.path) {
            replace.allows(&output)?;
            return self.pack_mod(&output);
        }
        let adventure = spinning("opening", || Adventure::open(&self.path, 0))?;
        warn(&adventure.warnings().iter().map(Diagnostic::to_string).collect::<Vec<_>>());
        let verdict =
            spinning("checking", || Verdict::of_adventure(&adventure, &Default::default()));
        if verdict.winnable == Some(false) {
            warn(&[format!(
                "{} `turnkey check {}` says why.",
                verdict.summary(0),
                typed(&self.path)
            )]);
        }
        let bundle = Bundle::of_dungeon(&adventure)?;
        spinning("packing", || bundle.write(&output, replace))?;
        announce(&bundle, &output)
    }

    fn pack_mod(&self, output: &Path) -> Result<(), Failure> {
        let verdict = spinning("checking", || check_mod(&self.path, &self.after))?;
        if !verdict.passed() {
            return Err(verdict.diagnostics().into());
        }
        warn(&verdict.diagnostics().iter().map(Diagnostic::to_string).collect::<Vec<_>>());
        let packed = spinning("packing", || mods::pack(&self.path))?;
        write_atomically(output, &packed)
            .map_err(|error| Diagnostic::at_path(output, format!("cannot write this: {error}")))?;
        say(format_args!("wrote {}", typed(output)))
    }

    fn usual_name(&self) -> PathBuf {
        let path = storage().canonicalize(&self.path).unwrap_or_default();
        let folder = if storage().is_dir(&path) { Some(path.as_path()) } else { path.parent() };
        let name = folder.and_then(|folder| folder.file_name()).unwrap_or("dungeon".as_ref());
        PathBuf::from(name).with_added_extension("zip")
    }
}
