//! `turnkey convert`

use std::path::PathBuf;

use turnkey_files::convert::{Bundle, Replace, break_out, from_tiled, is_tiled};
use turnkey_files::source::Diagnostic;
use turnkey_files::{Game, has_extension};
use turnkey_platform::storage;
use turnkey_source::plural;

use crate::output::{Failure, say, typed, warn};
use crate::progress::{self, spinning};

/// Extensions that show that a file is meant, which no conversion makes.
const NOT_FOLDERS: [&str; 8] = ["tk", "prison", "toml", "tmx", "tmj", "png", "jpg", "json"];

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A Tiled map (.tmx, .tmj) or world (.world), a prison (.tksave, .tk, .prison), or a dungeon
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A save (.tksave), a packed dungeon (.zip), or else a dungeon's folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The layer of a Tiled map whose tiles or objects block [default: `collision` or `walls`]
    #[arg(long, value_name = "LAYER")]
    solid: Option<String>,
    /// Make a career of a Prison Architect save, and mend it so that it runs
    #[arg(long)]
    career: bool,
    /// Replace OUT if it exists. In a folder, all the rooms go, and files of other names stay
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        let replace = if self.force { Replace::Yes } else { Replace::No };
        replace.allows(&self.output)?;
        let is_save = has_extension(&self.output, "tksave");
        if NOT_FOLDERS.iter().any(|kind| has_extension(&self.output, kind)) {
            let fault = Diagnostic::at_path(&self.output, "nothing converts to this kind of file");
            return Err(fault.with_hint("name a save (.tksave), a folder or a .zip file").into());
        }
        let bundle = if is_tiled(&self.input) && !storage().is_dir(&self.input) {
            spinning("converting", || from_tiled(&self.input, self.solid.as_deref()))?
        } else {
            match self.open()? {
                game if is_save => return self.save(&game),
                Game::Dungeon(adventure) => Bundle::of_dungeon(&adventure)?,
                Game::Prison(prison) => {
                    let name = self.input.file_stem().unwrap_or_default().to_string_lossy();
                    spinning("converting", || break_out(&prison, &name))
                        .map_err(|why| self.fault(why.to_string()).with_hint(why.hint()))?
                }
            }
        };
        warn(bundle.notes());
        if is_save {
            return self.save(&spinning("converting", || bundle.play(0))?.into());
        }
        spinning("writing", || bundle.write(&self.output, replace))?;
        if let Some(summary) = bundle.summary() {
            say(format_args!("{summary}\n"))?;
        }
        announce(&bundle, &self.output)
    }

    fn open(&self) -> Result<Game, Failure> {
        if self.solid.is_some() {
            return Err(self
                .fault("--solid names a layer of a Tiled map, and this is not one")
                .into());
        }
        Ok(progress::open(&self.input, None, self.career)?.game)
    }

    fn save(&self, game: &Game) -> Result<(), Failure> {
        let name = self.output.display().to_string();
        let unwritable = |error| Diagnostic::in_file(&name, format!("cannot save: {error}"));
        spinning("saving", || game.to_save().write(&self.output)).map_err(unwritable)?;
        say(format_args!("saved {name}"))
    }

    fn fault(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at_path(&self.input, message)
    }
}

/// Says what was written, and how to use it.
pub(crate) fn announce(bundle: &Bundle, path: &std::path::Path) -> Result<(), Failure> {
    let is_room = |file: &str| file.rsplit('/').nth(1) == Some("rooms");
    let rooms = bundle.files().filter(|(file, _)| is_room(file)).count();
    let (name, rooms) = (typed(path), plural(rooms, "room"));
    say(format_args!(
        "wrote {name}, with {rooms}\n\nPlay it:   turnkey {name}\nCheck it:  turnkey check {name}"
    ))
}
