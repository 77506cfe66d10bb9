//! `turnkey pack`

use std::path::PathBuf;

use turnkey_files::convert::{Bundle, Replace};
use turnkey_files::dungeon::Adventure;
use turnkey_files::has_extension;
use turnkey_files::source::Diagnostic;
use turnkey_platform::storage;

use crate::convert::announce;
use crate::output::{Failure, warn};
use crate::progress::spinning;

#[derive(clap::Args)]
pub(crate) struct Pack {
    /// A dungeon or a world: its folder, or its .toml file
    path: PathBuf,
    /// The zip file to write [default: the folder's name, in the working folder]
    #[arg(short, long, value_name = "OUT.zip")]
    output: Option<PathBuf>,
    /// Replace the zip file if it exists
    #[arg(long)]
    force: bool,
}

impl Pack {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let output = self.output.clone().unwrap_or_else(|| self.usual_name());
        if !has_extension(&output, "zip") {
            let fault = Diagnostic::at_path(&output, "this is not a zip file's name");
            return Err(fault.with_hint("end it in .zip").into());
        }
        let adventure = spinning("opening", || Adventure::open(&self.path, 0))?;
        warn(&adventure.warnings().iter().map(Diagnostic::to_string).collect::<Vec<_>>());
        let bundle = Bundle::of_dungeon(&adventure)?;
        let replace = if self.force { Replace::Yes } else { Replace::No };
        spinning("packing", || bundle.write(&output, replace))?;
        announce(&bundle, &output)
    }

    fn usual_name(&self) -> PathBuf {
        let path = storage().canonicalize(&self.path).unwrap_or_default();
        let folder = if storage().is_dir(&path) { Some(path.as_path()) } else { path.parent() };
        let name = folder.and_then(|folder| folder.file_name()).unwrap_or("dungeon".as_ref());
        PathBuf::from(name).with_added_extension("zip")
    }
}
