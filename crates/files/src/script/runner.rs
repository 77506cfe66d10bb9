use std::path::Path;

use serde_json::json;
use turnkey_platform::CANCELLED;
use turnkey_prison::Prison;

use super::nesting::Nesting;
use super::words::Words;
use super::writing::{export, resolve, save};
use super::{Answer, Form, checks, dungeon, prison};
use crate::mods::{self, Stack};
use crate::open::open_within;
use crate::source::{Diagnostic, Faults, MAX_TEXT_BYTES, Source, did_you_mean, quoted, suggest};
use crate::{Game, Meter, Opened, Opening};

const COMMANDS: [&str; 8] = ["new", "mod", "scenario", "open", "save", "export", "hash", "expect"];

/// Runs a script's lines, and holds the game that they work on.
#[derive(Debug)]
pub struct Runner {
    game: Option<Game>,
    /// The warnings of the last `open`, and the one for an old export that ends on another hash.
    warnings: Vec<String>,
    /// What the games that start from here on are played with.
    mods: Stack,
    level: i32,
    form: Form,
    may_save: bool,
    nesting: Nesting,
    meter: Meter,
}

impl Runner {
    /// A runner whose scripts may write files, as under `turnkey run`.
    pub fn new(form: Form) -> Self {
        Self { may_save: true, ..Self::without_saving(form) }
    }

    /// A runner that refuses the lines which write files.
    pub fn without_saving(form: Form) -> Self {
        let (game, warnings, mods, level, may_save, nesting, meter) = Default::default();
        Self { game, warnings, mods, level, form, may_save, nesting, meter }
    }

    pub(crate) fn with_meter(self, meter: Meter) -> Self {
        Self { meter, ..self }
    }

    /// How far the running script has come. Cancelling makes its present line and all later ones fail.
    pub fn meter(&self) -> Meter {
        self.meter.clone()
    }

    /// The game so far. A line that fails leaves it as it was, unless it was cancelled part of the way.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Runs the lines one at a time, as their answers are asked for. File names are relative to `folder`.
    pub fn run(
        &mut self,
        script: &Source,
        folder: &Path,
    ) -> impl Iterator<Item = Result<String, Faults>> {
        if self.nesting.is_top() {
            self.meter.reset();
        }
        let ticks = |line| prison::ticks_in(&mut Words::split(script, line).ok()?);
        self.meter.expect(script.text().lines().map(|line| 1 + ticks(line).unwrap_or(0)).sum());
        script.text().lines().filter_map(move |line| {
            let answer = (!self.meter.is_cancelled()).then(|| self.run_line(script, line, folder));
            let cancelled = || Err(script.error(script.span_of(line), CANCELLED).into());
            answer.filter(|_| self.meter.step()).unwrap_or_else(cancelled).transpose()
        })
    }

    /// Runs a script file silently and by itself, for the game that it makes.
    pub(crate) fn make_from(&mut self, path: &Path) -> Result<Opened, Faults> {
        let source = Source::read(path, MAX_TEXT_BYTES)?;
        let mut inner = Self {
            may_save: self.may_save,
            nesting: self.nesting.enter(path).map_err(|why| Diagnostic::at_path(path, why))?,
            ..Self::without_saving(Form::Silent).with_meter(self.meter())
        };
        let made = inner.make(&source, path.parent().unwrap_or(Path::new("")));
        self.nesting.leave(&inner.nesting);
        made
    }

    pub(crate) fn make(&mut self, script: &Source, folder: &Path) -> Result<Opened, Faults> {
        self.run(script, folder).try_for_each(|answer| answer.map(drop))?;
        let empty = Diagnostic::in_file(script.name(), "this script makes no game");
        let mut game = self
            .game
            .take()
            .ok_or_else(|| empty.with_hint("start it with a line such as `new 64`"))?;
        if let Game::Prison(prison) = &mut game {
            prison.forget_history();
        }
        Ok(Opened { game, warnings: std::mem::take(&mut self.warnings), import: None })
    }

    fn run_line(
        &mut self,
        script: &Source,
        line: &str,
        folder: &Path,
    ) -> Result<Option<String>, Faults> {
        let mut words = Words::split(script, line)?;
        let Some(command) = words.next_word() else { return Ok(None) };
        Ok(Some(match command.to_lowercase().as_str() {
            "open" => self.form.answer(self.open(&mut words, folder)?),
            "new" => self.form.answer(self.start(&mut words)?),
            "mod" => self.form.answer(self.add_mod(&mut words, folder)?),
            "scenario" => self.form.answer(self.start_scenario(&mut words)?),
            command => self.play(command, &mut words, folder)?,
        }))
    }

    fn play(
        &mut self,
        command: &str,
        words: &mut Words,
        folder: &Path,
    ) -> Result<String, Diagnostic> {
        let only_for_dungeons = |name: &&str| !prison::commands().any(|other| other == *name);
        let dungeons = dungeon::COMMANDS.into_iter().filter(only_for_dungeons);
        let known = || COMMANDS.into_iter().chain(prison::commands()).chain(dungeons.clone());
        if !known().any(|name| name == command) {
            let error = words.error(format!("there is no command {}", quoted(command)));
            let all = || format!("the commands are {}", known().collect::<Vec<_>>().join(", "));
            return Err(error.with_hint(did_you_mean(command, known()).unwrap_or_else(all)));
        }
        let Some(game) = &mut self.game else {
            let error = words.error(format!("`{command}` needs a game, and none is open"));
            return Err(error.with_hint("start with a line such as `new 64` or `open FILE`"));
        };
        let answer = match (command, game) {
            ("save" | "export" | "copy", _) if !self.may_save => Err(words
                .error("a script that is opened, drawn or converted may not save")
                .with_hint("run it with `turnkey run`, or remove this line")),
            ("save", game) => save(game, words, folder),
            ("export", Game::Prison(prison)) => export(prison, words, folder),
            ("hash", game) => checks::hash(game, words, &mut self.warnings),
            ("expect", game) => checks::expect(game, words),
            (_, Game::Dungeon(adventure)) if dungeon::COMMANDS.contains(&command) => {
                return dungeon::run(&mut adventure.game, self.form, &self.meter, command, words);
            }
            (_, Game::Dungeon(_)) => Err(words
                .error(format!("`{command}` is for a prison, and this is a dungeon"))
                .with_hint(suggest("", dungeon::COMMANDS))),
            _ if !prison::commands().any(|name| name == command) => Err(words
                .error(format!("`{command}` is for a dungeon, and this is a prison"))
                .with_hint("open a dungeon's folder first")),
            (_, Game::Prison(prison)) => match prison::survey(command) {
                Some(survey) => return words.end().map(|()| survey(prison, self.form)),
                None => prison::run(prison, &mut self.level, &self.meter, command, words, folder),
            },
        };
        Ok(self.form.answer(answer?))
    }

    fn start(&mut self, words: &mut Words) -> Result<Answer, Diagnostic> {
        let mut setup = prison::read_setup(words)?;
        setup.content = self.mods.content();
        let prison = Prison::new(setup).map_err(|refusal| words.error(refusal.to_string()))?;
        Ok(self.take_up(prison))
    }

    fn start_scenario(&mut self, words: &mut Words) -> Result<Answer, Faults> {
        let (scenario, difficulty, seed) = prison::read_scenario(words, &self.mods.scenarios())?;
        let prison = mods::start(scenario, difficulty, seed).map_err(|mut faults| {
            faults.push(words.error_on_line("this scenario's site could not be built"));
            faults
        })?;
        Ok(self.take_up(prison))
    }

    fn take_up(&mut self, prison: Prison) -> Answer {
        let answer = prison::describe(&prison);
        (self.game, self.level, self.warnings) = (Some(prison.into()), 0, Vec::new());
        answer
    }

    fn add_mod(&mut self, words: &mut Words, folder: &Path) -> Result<Answer, Faults> {
        let path = words.word("the path of a mod's folder or zip file")?;
        let here = words.error(format!("{} could not be loaded", quoted(path)));
        words.end()?;
        let added = self.mods.add(&resolve(folder, path)).map_err(|mut faults| {
            faults.push(here);
            faults
        })?;
        let (name, mut warnings) = (&added.name, Vec::new());
        warnings.extend(added.warnings.iter().map(Diagnostic::to_string));
        if self.game.is_some() {
            warnings.push(
                "The open game is as it was. A mod is for the games that start after it.".into(),
            );
        }
        Ok(Answer::new(json!({ "mod": name }), format!("loaded {name}")).with_warnings(&warnings))
    }

    fn open(&mut self, words: &mut Words, folder: &Path) -> Result<Answer, Faults> {
        let (name, here, opening) = file_to_open(words)?;
        let opening = Opening { meter: self.meter(), ..opening };
        let path = resolve(folder, name);
        let Opened { mut game, warnings, import } =
            open_within(&path, &opening, self).map_err(|mut faults| {
                faults.push(here);
                faults
            })?;
        let answer = match &mut game {
            Game::Prison(prison) => import
                .iter()
                .fold(prison::describe(prison).with_warnings(&warnings), Answer::with_import),
            Game::Dungeon(adventure) => match dungeon::play(&mut adventure.game, []) {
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
    while let Some(option) =
        words.optional_choice("option", ["seed", "room", "career", "unlock"], |name| name)?
    {
        match option {
            "seed" => opening.seed = Some(words.number("a seed", 0..=u64::MAX)?),
            "career" => opening.career = true,
            "unlock" => opening.unlock = true,
            _ => opening.room = Some(words.word("a room's name")?.to_owned()),
        }
    }
    Ok((name, here, opening))
}
