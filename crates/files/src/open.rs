//! Opens any file that holds a game.

use std::io::Read;
use std::path::Path;

use turnkey_prison::Prison;

use crate::dungeon::Adventure;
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
    let mut opened = read(path, opening, runner)?;
    match (&opening.room, &mut opened.game) {
        (Some(room), Game::Dungeon(adventure)) => {
            adventure.start_in(room).map_err(|mut fault| {
                fault.file = path.display().to_string();
                vec![fault]
            })?
        }
        (Some(_), _) => opened.warnings.push("The room was not used: this is a prison.".into()),
        (None, _) => {}
    }
    Ok(opened)
}

fn read(path: &Path, opening: &Opening, runner: &mut Runner) -> Result<Opened, Faults> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let seed_unused =
        opening.seed.map(|_| "The seed was not used: this file brings its own.".to_owned());
    if extension == "tksave" || starts_like_a_save(path) {
        let game = Save::load(path).map_err(|fault| vec![fault])?;
        return Ok(with_warnings(game, seed_unused));
    }
    if extension == "toml" || extension == "zip" || path.is_dir() {
        return Ok(with_warnings(Adventure::open(path, opening.seed.unwrap_or(0))?.into(), None));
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

fn with_warnings(game: Game, more: Option<String>) -> Opened {
    let own = if let Game::Dungeon(adventure) = &game { adventure.warnings() } else { &[] };
    let warnings = own.iter().map(Diagnostic::to_string).chain(more).collect();
    Opened { game, warnings }
}

pub(crate) fn starts_like_a_save(path: &Path) -> bool {
    let mut start = [0; save::MAGIC.len()];
    let read = || std::fs::File::open(path)?.read_exact(&mut start);
    path.is_file() && { read }().is_ok() && start == save::MAGIC
}

fn unknown_kind(path: &Path) -> Diagnostic {
    let name = path.display().to_string();
    match std::fs::metadata(path) {
        Err(error) => Diagnostic::in_file(name, format!("cannot read this file: {error}")),
        Ok(_) if crate::convert::is_tiled(path) => {
            Diagnostic::in_file(name, "a Tiled map or world must be converted first")
                .with_hint("`turnkey convert FILE -o DIR` makes a dungeon of it")
        }
        Ok(_) => Diagnostic::in_file(name, "this is not a kind of file that Turnkey opens").with_hint(
            "it opens saves (.tksave), scripts (.tk), Prison Architect saves (.prison), and dungeons \
             and worlds (their folder, .toml file or .zip file)",
        ),
    }
}
