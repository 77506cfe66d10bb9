//! Opens any file that holds a game.

use std::io::Read;
use std::path::Path;

use turnkey_prison::Prison;

use crate::script::{Faults, Runner};
use crate::source::{Diagnostic, Source};
use crate::{Game, Save, import, save};

/// Choices for a file that starts a game. A save has made them already.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Opening {
    /// The seed of an imported prison or a dungeon.
    pub seed: Option<u64>,
    /// The room of a dungeon to start in.
    pub room: Option<String>,
}

/// A game that was just opened.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game.
    pub game: Game,
    /// What was left out of it, or needs the player's attention.
    pub warnings: Vec<String>,
}

/// Opens a save, a script, a Prison Architect save, a dungeon or a world. A script may not `save`.
pub fn open(path: &Path, opening: &Opening) -> Result<Opened, Faults> {
    open_within(path, opening, &mut Runner::without_saving())
}

/// The prison on the title screen.
pub fn sample_prison() -> Prison {
    let source = Source::new("sample.tk", include_str!("../content/sample.tk"));
    match Runner::without_saving().make(&source, Path::new("")) {
        Ok(Opened { game: Game::Prison(prison), .. }) => *prison,
        other => unreachable!("the built-in sample is a prison, and not {other:?}"),
    }
}

/// Opens a file for a script, whose limits also hold for the scripts that it opens.
pub(crate) fn open_within(
    path: &Path,
    opening: &Opening,
    runner: &mut Runner,
) -> Result<Opened, Faults> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let seed_unused =
        opening.seed.map(|_| "The seed was not used: this file brings its own.".to_owned());
    if extension == "tksave" || starts_like_a_save(path) {
        let game = Save::load(path).map_err(|fault| vec![fault])?;
        return Ok(Opened { game, warnings: seed_unused.into_iter().collect() });
    }
    match extension.as_str() {
        "prison" => import::prison(path, opening.seed.unwrap_or(0)).map_err(|fault| vec![fault]),
        "tk" => runner.make_from(path).map(|mut opened| {
            opened.warnings.extend(seed_unused);
            opened
        }),
        _ => Err(vec![unknown_kind(path)]),
    }
}

fn starts_like_a_save(path: &Path) -> bool {
    let mut start = [0; save::MAGIC.len()];
    let read = || std::fs::File::open(path)?.read_exact(&mut start);
    path.is_file() && { read }().is_ok() && start == save::MAGIC
}

fn unknown_kind(path: &Path) -> Diagnostic {
    let name = path.display().to_string();
    match std::fs::metadata(path) {
        Err(error) => Diagnostic::in_file(name, format!("cannot read this file: {error}")),
        Ok(_) => Diagnostic::in_file(name, "this is not a kind of file that Turnkey opens").with_hint(
            "it opens saves (.tksave), scripts (.tk), Prison Architect saves (.prison), and dungeons \
             and worlds (their folder or .toml file)",
        ),
    }
}
