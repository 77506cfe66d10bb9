//! Scripts: one command a line, the same commands that the mouse sends.

mod answer;
mod dungeon;
mod meter;
mod prison;
mod replay;
mod words;
mod writing;

use std::path::{Path, PathBuf};

use serde_json::json;
use turnkey_prison::{Prison, Setup};

pub use answer::Answer;
pub use meter::Meter;
pub use prison::day_report;
pub(crate) use prison::{blueprint_line, build_line};
pub use replay::Export;
pub(crate) use replay::line as command_line;
use words::Words;
use writing::{export, resolve, save};

use crate::open::open_within;
use crate::source::{Diagnostic, MAX_TEXT_BYTES, Source, quoted, suggest};
use crate::{Game, Opened, Opening};

/// Why a file or a line was refused: at least one error, and perhaps warnings.
pub type Faults = Vec<Diagnostic>;

const COMMANDS: [&str; 5] = ["new", "open", "save", "export", "hash"];
const MAX_DEPTH: usize = 16;
/// Without this, scripts that each open the next twice would run for years.
const MAX_NESTED_SCRIPTS: u32 = 1000;

/// Runs a script's lines, and holds the game that they work on.
#[derive(Debug, Default)]
pub struct Runner {
    game: Option<Game>,
    /// Those of the last `open`.
    warnings: Vec<String>,
    level: i32,
    may_save: bool,
    /// The scripts that are being opened, outermost first.
    ancestors: Vec<PathBuf>,
    nested_scripts: u32,
    meter: Meter,
}

impl Runner {
    /// A runner for `turnkey run`, which may write files.
    pub fn new() -> Self {
        Self { may_save: true, ..Self::default() }
    }

    pub(crate) fn without_saving() -> Self {
        Self::default()
    }

    /// How far the running line has come.
    pub fn meter(&self) -> Meter {
        self.meter.clone()
    }

    /// The game so far. A line that fails leaves it as it was.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Runs the lines one at a time, as they are asked for. File names are relative to `folder`.
    pub fn run(
        &mut self,
        script: &Source,
        folder: &Path,
    ) -> impl Iterator<Item = Result<Answer, Faults>> {
        script
            .text()
            .lines()
            .filter_map(move |line| self.run_line(script, line, folder).transpose())
    }

    /// Runs a script file silently and by itself, for the game that it makes.
    pub(crate) fn make_from(&mut self, path: &Path) -> Result<Opened, Faults> {
        let source = Source::read(path, MAX_TEXT_BYTES).map_err(|fault| vec![fault])?;
        let identity = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let refuse = |message: String| Err(vec![Diagnostic::in_file(source.name(), message)]);
        if self.ancestors.contains(&identity) {
            return refuse("this script opens itself".into());
        }
        if self.ancestors.len() >= MAX_DEPTH || self.nested_scripts >= MAX_NESTED_SCRIPTS {
            return refuse(format!(
                "scripts may open {MAX_NESTED_SCRIPTS} others, at most {MAX_DEPTH} deep"
            ));
        }
        let ancestors = self.ancestors.iter().cloned().chain([identity]).collect();
        let mut inner = Self {
            may_save: self.may_save,
            ancestors,
            meter: self.meter.clone(),
            nested_scripts: self.nested_scripts + 1,
            ..Self::default()
        };
        let made = inner.make(&source, path.parent().unwrap_or(Path::new("")));
        if !self.ancestors.is_empty() {
            self.nested_scripts = inner.nested_scripts;
        }
        made
    }

    pub(crate) fn make(&mut self, script: &Source, folder: &Path) -> Result<Opened, Faults> {
        self.run(script, folder).try_for_each(|answer| answer.map(drop))?;
        let empty = Diagnostic::in_file(script.name(), "this script makes no game");
        let mut game = self
            .game
            .take()
            .ok_or_else(|| vec![empty.with_hint("start it with a line such as `new 64`")])?;
        if let Game::Prison(prison) = &mut game {
            prison.forget_history();
        }
        Ok(Opened { game, warnings: std::mem::take(&mut self.warnings) })
    }

    fn run_line(
        &mut self,
        script: &Source,
        line: &str,
        folder: &Path,
    ) -> Result<Option<Answer>, Faults> {
        let mut words = Words::split(script, line).map_err(|fault| vec![fault])?;
        let Some(command) = words.next_word() else { return Ok(None) };
        let answer = match command.to_lowercase().as_str() {
            "open" => return self.open(&mut words, folder).map(Some),
            "new" => self.start(&mut words),
            command => self.play(command, &mut words, folder),
        };
        answer.map(Some).map_err(|fault| vec![fault])
    }

    fn play(
        &mut self,
        command: &str,
        words: &mut Words,
        folder: &Path,
    ) -> Result<Answer, Diagnostic> {
        let known = || COMMANDS.into_iter().chain(prison::commands()).chain(dungeon::COMMANDS);
        if !known().any(|name| name == command) {
            let error = words.error(format!("there is no command {}", quoted(command)));
            return Err(error.with_hint(suggest(command, known())));
        }
        let Some(game) = &mut self.game else {
            let error = words.error(format!("`{command}` needs a game, and none is open"));
            return Err(error.with_hint("start with a line such as `new 64` or `open FILE`"));
        };
        match (command, game) {
            ("save" | "export" | "copy", _) if !self.may_save => Err(words
                .error("a script that is opened, drawn or converted may not save")
                .with_hint("run it with `turnkey run`, or remove this line")),
            ("save", game) => save(game, words, folder),
            ("export", Game::Prison(prison)) => export(prison, words, folder),
            ("hash", game) => {
                words.end()?;
                let hash = game.hash().to_string();
                Ok(Answer::new(json!({ "hash": hash }), hash))
            }
            (_, Game::Dungeon(adventure)) if dungeon::COMMANDS.contains(&command) => {
                dungeon::run(&mut adventure.game, command, words)
            }
            (_, Game::Dungeon(_)) => Err(words
                .error(format!("`{command}` is for a prison, and this is a dungeon"))
                .with_hint(suggest("", dungeon::COMMANDS))),
            _ if !prison::commands().any(|name| name == command) => Err(words
                .error(format!("`{command}` is for a dungeon, and this is a prison"))
                .with_hint("open a dungeon's folder first")),
            (_, Game::Prison(prison)) => {
                prison::run(prison, &mut self.level, &self.meter, command, words, folder)
            }
        }
    }

    fn start(&mut self, words: &mut Words) -> Result<Answer, Diagnostic> {
        let (width, height) = words.size(8..=1024)?;
        let mut setup = Setup::new(width, height);
        while let Some(option) =
            words.optional_choice("option", ["levels", "seed", "career"], |name| name)?
        {
            match option {
                "levels" => setup.levels = words.number("the number of levels", 1..=16)?,
                "career" => setup.career = true,
                _ => setup.seed = words.number("a seed", 0..=u64::MAX)?,
            }
        }
        let prison = Prison::new(setup).map_err(|refusal| words.error(refusal.to_string()))?;
        let answer = prison::describe(&prison);
        (self.game, self.level, self.warnings) = (Some(prison.into()), 0, Vec::new());
        Ok(answer)
    }

    fn open(&mut self, words: &mut Words, folder: &Path) -> Result<Answer, Faults> {
        let (name, here, opening) = file_to_open(words).map_err(|fault| vec![fault])?;
        let path = resolve(folder, name);
        let Opened { mut game, warnings } =
            open_within(&path, &opening, self).map_err(|mut faults| {
                faults.push(here);
                faults
            })?;
        let answer = match &mut game {
            Game::Prison(prison) => prison::describe(prison).with_warnings(&warnings),
            Game::Dungeon(adventure) => match dungeon::play(&mut adventure.game, &[]) {
                answer if warnings.is_empty() => answer,
                answer => answer.with_warnings(&warnings),
            },
        };
        (self.game, self.level, self.warnings) = (Some(game), 0, warnings);
        Ok(answer)
    }
}

/// The file's name, the error that points at it, and the options after it.
fn file_to_open<'a>(words: &mut Words<'a>) -> Result<(&'a str, Diagnostic, Opening), Diagnostic> {
    let name = words.word("a file name")?;
    let here = words.error(format!("{} could not be opened", quoted(name)));
    let mut opening = Opening::default();
    while let Some(option) = words.optional_choice("option", ["seed", "room"], |name| name)? {
        match option {
            "seed" => opening.seed = Some(words.number("a seed", 0..=u64::MAX)?),
            _ => opening.room = Some(words.word("a room's name")?.to_owned()),
        }
    }
    Ok((name, here, opening))
}
