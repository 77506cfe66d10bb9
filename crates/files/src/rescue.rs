//! What can be kept of a game that a bug has stopped: a save that loads, and a script that runs into the bug again.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use turnkey_dungeon::Command as Move;
use turnkey_platform::storage;
use turnkey_prison::{Career, Command, Event, Prison, Refusal, Site, Tick};

use crate::dungeon::Adventure;
use crate::script::{Export, command_line};
use crate::{Save, SaveFolder, write_atomically};

/// One change to a prison.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Step {
    /// A tick passes.
    Tick,
    /// A command is carried out.
    Command(Command),
    /// The prison goes back to this moment.
    Rewind(Tick),
}

/// A game at the time of a panic.
#[derive(Debug)]
pub struct Wreck(WreckedGame);

#[derive(Debug)]
enum WreckedGame {
    Prison { prison: Arc<Prison>, whole_at: Tick, failed: Option<Step> },
    Dungeon { adventure: Box<Adventure>, failed: Option<Move> },
}

/// The files that were made of a [`Wreck`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Rescued {
    /// A save that has been seen to load.
    pub save: PathBuf,
    /// A script that ends with the step that failed, unless it could not be written.
    pub script: Option<PathBuf>,
}

impl Step {
    /// Carries it out.
    pub fn take(self, prison: &mut Prison) -> Result<(), Refusal> {
        self.take_with(prison, |_| {})
    }

    /// Carries it out, and hands out the events of a tick.
    #[doc(hidden)]
    pub fn take_with(
        self,
        prison: &mut Prison,
        listener: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        match self {
            Self::Tick => prison.tick_with(listener),
            Self::Command(command) => drop(prison.execute(command)?),
            Self::Rewind(to) => prison.rewind_with(to, turnkey_platform::give_way)?,
        }
        Ok(())
    }

    fn line(&self, now: Tick) -> Option<String> {
        match self {
            Self::Tick => Some("tick 1".into()),
            Self::Command(command) => command_line(command),
            Self::Rewind(to) => Some(format!("rewind {}", now.since(*to))),
        }
    }
}

impl Wreck {
    /// A prison that was whole at some moment, and the step that failed then, if it was one that did.
    /// Only its past is trusted, so it may be half way through that step.
    pub fn of_prison(prison: Arc<Prison>, whole_at: Tick, failed: Option<Step>) -> Self {
        Self(WreckedGame::Prison { prison, whole_at, failed })
    }

    /// A dungeon as it was before the command that failed, if it was one that did.
    pub fn of_dungeon(adventure: Adventure, failed: Option<Move>) -> Self {
        Self(WreckedGame::Dungeon { adventure: Box::new(adventure), failed })
    }

    /// Writes the rescue of the game with this name. The script repeats `cause`. It never panics.
    pub fn rescue(self, saves: &SaveFolder, name: &str, cause: &str) -> io::Result<Rescued> {
        let (save, export, last_line) = unless_it_panics(|| self.0.recover())
            .ok_or_else(|| io::Error::other("no state of the game could be recovered"))?;
        let save = saves.keep_rescue(name, &save)?;
        let comments: String = cause.lines().map(|line| format!("# {line}\n")).collect();
        let version = env!("CARGO_PKG_VERSION");
        let ending = format!("\n# Here Turnkey {version} stopped:\n{comments}{last_line}\n");
        let script = unless_it_panics(|| write_script(&save, export.as_ref(), &ending).ok());
        Ok(Rescued { save, script })
    }
}

impl WreckedGame {
    /// Returns a save that loads, an export that leads to the fault if the save itself does not, and
    /// the script line that failed.
    fn recover(self) -> Option<(Save, Option<Export>, String)> {
        match self {
            Self::Prison { prison, whole_at, failed } => {
                let mut prison = Arc::unwrap_or_clone(prison);
                let broken = unless_it_panics(|| Some(BuildState::of(&prison)));
                let export =
                    unless_it_panics(|| prison.rewind(whole_at).ok().map(|()| Export::of(&prison)));
                let failed = failed.map(|step| {
                    let edits = || edits_for(&step, &prison, &broken?).map(Step::Command);
                    unless_it_panics(edits).unwrap_or(step)
                });
                let save = save_of_past(&mut prison, whole_at, matches!(failed, Some(Step::Tick)))?;
                let line = failed.and_then(|step| step.line(whole_at));
                Some((save, export, line.unwrap_or_default()))
            }
            Self::Dungeon { mut adventure, failed } => {
                let line = failed.map(|command| move_line(&adventure, command));
                let ways_back = [None, Some(Move::Retry), Some(Move::Restart)];
                let save = ways_back.into_iter().find_map(|back| {
                    unless_it_panics(|| {
                        if let Some(command) = back {
                            adventure.game.play(command);
                        }
                        if_it_loads(Save::from(&*adventure))
                    })
                })?;
                Some((save, None, line.unwrap_or_default()))
            }
        }
    }
}

/// What stands in a prison, and its money.
struct BuildState(Site, i64);

impl BuildState {
    fn of(prison: &Prison) -> Self {
        Self(prison.site().clone(), prison.career().map_or(0, Career::money))
    }
}

/// The command that repeats a failed undo or redo in a script. An export writes undos as `restore`,
/// so it can only undo its last build line. Any other undo or redo becomes a `restore` of the tiles
/// that it had changed when it failed.
fn edits_for(step: &Step, whole: &Prison, BuildState(after, left): &BuildState) -> Option<Command> {
    let builds =
        |command: &&Command| matches!(command, Command::Build(_) | Command::Restore { .. });
    let last_built = whole.replay().commands.iter().map(|(_, command)| command).rfind(builds);
    match (step, last_built) {
        (Step::Command(Command::Undo), Some(Command::Build(_))) => return None,
        (Step::Command(Command::Undo | Command::Redo), _) => {}
        _ => return None,
    }
    let (BuildState(before, money), extent) = (BuildState::of(whole), after.extent());
    let everywhere =
        (0..extent.levels()).flat_map(|level| extent.rect().points().map(move |at| at.on(level)));
    let changed = everywhere.filter(|pos| before.tile(*pos) != after.tile(*pos));
    let tiles: Vec<_> = changed.map(|pos| (pos, after.tile(pos))).collect();
    (!tiles.is_empty()).then(|| Command::Restore { tiles, cost: money - left })
}

/// The latest state that loads, going back by the hour.
///
/// A tick that failed would fail again as soon as the save was opened. So in that case the save goes
/// back by up to an hour, which gives the player time to do something else. It never goes back past a
/// command for this reason.
fn save_of_past(prison: &mut Prison, whole_at: Tick, has_tick_failed: bool) -> Option<Save> {
    let earliest = prison.earliest();
    let hour_before = |when: Tick| Tick(when.0.saturating_sub(Tick::HOUR)).max(earliest);
    let last_command = prison.replay().commands.last().map_or(earliest, |(when, _)| *when);
    let latest = if has_tick_failed { hour_before(whole_at).max(last_command) } else { whole_at };
    let earlier = |when: &Tick| (*when > earliest).then(|| hour_before(*when));
    std::iter::successors(Some(latest), earlier).find_map(|when| {
        unless_it_panics(|| {
            prison.rewind(when).ok().and_then(|()| if_it_loads(Save::from(&*prison)))
        })
    })
}

fn if_it_loads(save: Save) -> Option<Save> {
    Save::load_bytes("the rescue", &save.to_bytes().ok()?).ok().map(|_| save)
}

fn move_line(adventure: &Adventure, command: Move) -> String {
    match command {
        Move::Move(dir) => format!("go {}", dir.letter()),
        Move::Wait => "go .".into(),
        Move::Drink(item) => format!("drink \"{}\"", adventure.game.dungeon().item(item).name),
        Move::Retry => "retry".into(),
        Move::Restart => "restart".into(),
        // A script goes on to the next dungeon by itself.
        _ => String::new(),
    }
}

fn write_script(save: &Path, export: Option<&Export>, ending: &str) -> io::Result<PathBuf> {
    let path = save.with_extension("tk");
    let beginning = match export {
        Some(export) => export.write(&path).and_then(|()| storage().read_to_string(&path))?,
        None => format!("open \"{}\"\n", save.file_name().unwrap_or_default().to_string_lossy()),
    };
    write_atomically(&path, (beginning + ending).as_bytes())?;
    Ok(path)
}

/// The result of the work, or `None` if it panics too.
fn unless_it_panics<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()?
}
