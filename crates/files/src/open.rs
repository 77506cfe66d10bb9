//! Opens any file that holds a game.

use std::path::Path;

use turnkey_platform::{CANCELLED, storage};
use turnkey_prison::Prison;
use turnkey_source::{CONVERT_HINT, is_save, is_tiled};

use crate::dungeon::Adventure;
use crate::script::{Form, Runner};
use crate::source::{Diagnostic, Faults, Source};
use crate::{Game, ImportReport, Meter, Save, has_extension, import, mods};

/// How to open a file.
///
/// ```no_run
/// use turnkey_files::{Opening, open};
///
/// let opening = Opening::default();
/// let meter = opening.meter.clone();
/// let work = std::thread::spawn(move || open("years.tk".as_ref(), &opening));
/// if let Some((done, total)) = meter.reading() {
///     println!("{done} of {total}");
/// }
/// meter.cancel();
/// let opened = work.join();
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Opening {
    /// The seed of an imported prison, a mod or a dungeon. A save or a script has its own.
    pub seed: Option<u64>,
    /// The room of a dungeon to start in. `DUNGEON/ROOM` chooses among the dungeons of a world.
    pub room: Option<String>,
    /// Whether a Prison Architect save becomes a career in rule set 2, and not a sandbox in rule set 1.
    pub career: bool,
    /// Whether its doors that were locked shut are unlocked.
    pub unlock: bool,
    /// Keep a clone of it to watch the work from another thread, or to cancel it.
    pub meter: Meter,
}

/// A game that was just opened.
#[derive(Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The game.
    pub game: Game,
    /// What was left out of it, or needs the player's attention.
    pub warnings: Vec<String>,
    /// What became of it, if it was a Prison Architect save.
    pub import: Option<ImportReport>,
}

/// Opens a save, a script, a Prison Architect save, a dungeon or a world. A script may not `save`.
/// A mod opens as its first scenario, or else as a sandbox with what it adds.
pub fn open(path: &Path, opening: &Opening) -> Result<Opened, Faults> {
    opening.meter.reset();
    let mut runner = Runner::without_saving(Form::Silent).with_meter(opening.meter.clone());
    open_within(path, opening, &mut runner)
}

/// The prison on the title screen.
pub fn sample_prison() -> Prison {
    let source = Source::new("sample.tk", include_str!("../content/sample.tk"));
    match Runner::without_saving(Form::Silent).make(&source, Path::new("")) {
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
    let check_cancelled = || match opening.meter.is_cancelled() {
        true => Err(Diagnostic::at_path(path, CANCELLED)),
        false => Ok(()),
    };
    check_cancelled()?;
    let opened = read(path, opening, runner);
    check_cancelled()?;
    let mut opened = opened?;
    if (opening.career || opening.unlock) && opened.import.is_none() {
        opened.warnings.push(
            "`career` and `unlock` were not used: they are for a Prison Architect save.".into(),
        );
    }
    match (&opening.room, &mut opened.game) {
        (Some(room), Game::Dungeon(adventure)) => {
            let warning = adventure.start_in(room, path)?;
            opened.warnings.extend(warning);
        }
        (Some(_), _) => opened.warnings.push("The room was not used: this is a prison.".into()),
        (None, _) => {}
    }
    Ok(opened)
}

fn read(path: &Path, opening: &Opening, runner: &mut Runner) -> Result<Opened, Faults> {
    let (seed, meter) = (opening.seed.unwrap_or(0), &opening.meter);
    let seed_unused =
        opening.seed.map(|_| "The seed was not used: this file brings its own.".to_owned());
    if is_save(path) {
        Ok(with_warnings(Save::load(path)?, seed_unused))
    } else if mods::is_mod(path) {
        let (prison, warnings) = mods::try_out(path, seed)?;
        Ok(Opened {
            game: prison.into(),
            warnings: warnings.iter().map(Diagnostic::to_string).collect(),
            import: None,
        })
    } else if has_extension(path, "toml") || has_extension(path, "zip") || storage().is_dir(path) {
        Ok(with_warnings(Adventure::open_metered(path, seed, meter)?.into(), None))
    } else if has_extension(path, "prison") {
        Ok(import::prison(path, opening)?)
    } else if has_extension(path, "tk") {
        let mut opened = runner.make_from(path)?;
        opened.warnings.extend(seed_unused);
        Ok(opened)
    } else {
        Err(unknown_kind(path).into())
    }
}

fn with_warnings(game: Game, more: Option<String>) -> Opened {
    let own = if let Game::Dungeon(adventure) = &game { adventure.warnings() } else { &[] };
    let warnings = own.iter().map(Diagnostic::to_string).chain(more).collect();
    Opened { game, warnings, import: None }
}

fn unknown_kind(path: &Path) -> Diagnostic {
    match storage().metadata(path) {
        Err(error) => Diagnostic::unreadable(path, &error),
        Ok(_) if is_tiled(path) => {
            Diagnostic::at_path(path, "a Tiled map or world must be converted first")
                .with_hint(CONVERT_HINT)
        }
        Ok(_) => Diagnostic::at_path(path, "this is not a kind of file that Turnkey opens").with_hint(
            "it opens saves (.tksave), scripts (.tk), Prison Architect saves (.prison), and mods, \
             dungeons and worlds (their folder, .toml file or .zip file)",
        ),
    }
}
