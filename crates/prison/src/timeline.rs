//! The game's past: a log of commands, and a snapshot for each recent hour. It is neither saved nor hashed.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::command::{Command, Who};
use crate::state::{Setup, Snapshot};
use crate::time::Tick;
use crate::world::World;

/// Two days of hours, with both ends.
const MAX_CHECKPOINTS: usize = 49;
const MAX_CHECKPOINT_BYTES: usize = 96 << 20;
/// Past this the log starts afresh, from a snapshot.
const MAX_LOG_BYTES: usize = 64 << 20;
/// A command with its moment. This is not `size_of`, which is less in a browser: the log must start
/// afresh at the same command everywhere.
const COMMAND_BYTES: usize = 64;

/// Where a replay starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Origin {
    /// From a new game.
    New(Setup),
    /// From a game that was loaded or imported.
    Snapshot(Arc<Snapshot>),
}

/// A game as its origin and the commands since. None of them is an undo or a redo.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Replay<'a> {
    /// Where it starts.
    pub origin: &'a Origin,
    /// Each command, and the tick after which it came.
    pub commands: &'a [(Tick, Command)],
    /// The tick at which it ends.
    pub until: Tick,
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    origin: Origin,
    log: Vec<(Tick, Command)>,
    log_bytes: usize,
    /// Never empty.
    checkpoints: VecDeque<Checkpoint>,
}

#[derive(Clone, Debug)]
struct Checkpoint {
    snapshot: Arc<Snapshot>,
    bytes: usize,
    /// The length of the log when it was taken.
    logged: usize,
}

impl Timeline {
    /// Starts from a world, which is new if its setup is given.
    pub(crate) fn new(world: &World, setup: Option<Setup>) -> Self {
        let first = Checkpoint::of(world, 0);
        // A script's `new` line cannot name other content, and a snapshot carries it.
        let setup = setup.filter(|setup| setup.content.is_built_in());
        let origin = setup.map_or_else(|| Origin::Snapshot(first.snapshot.clone()), Origin::New);
        Self { origin, log: Vec::new(), log_bytes: 0, checkpoints: [first].into() }
    }

    pub(crate) fn parts(&self) -> (&Origin, &[(Tick, Command)]) {
        (&self.origin, &self.log)
    }

    pub(crate) fn earliest(&self) -> Tick {
        self.checkpoints[0].snapshot.now()
    }

    pub(crate) fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// Notes a command that has been carried out.
    pub(crate) fn log(&mut self, world: &World, command: Command) {
        self.log_bytes += bytes_of(&command);
        self.log.push((world.now(), command));
        if self.log_bytes > MAX_LOG_BYTES {
            *self = Self::new(world, None);
        }
    }

    /// Takes a checkpoint on the hour, and lets the oldest go.
    pub(crate) fn mark(&mut self, world: &World) {
        if world.now().0.is_multiple_of(Tick::HOUR) {
            self.checkpoints.push_back(Checkpoint::of(world, self.log.len()));
            while self.checkpoints.len() > MAX_CHECKPOINTS
                || self.checkpoints.len() > 1 && self.checkpoint_bytes() > MAX_CHECKPOINT_BYTES
            {
                self.checkpoints.pop_front();
            }
        }
    }

    /// Finds the last checkpoint before `to`, and forgets everything after it. Returns that checkpoint,
    /// and the commands that lead from it to `to`.
    pub(crate) fn cut_back(&mut self, to: Tick) -> (Snapshot, Vec<(Tick, Command)>) {
        let kept =
            self.checkpoints.partition_point(|checkpoint| checkpoint.snapshot.now() <= to).max(1);
        self.checkpoints.truncate(kept);
        let Checkpoint { snapshot, logged, .. } = &self.checkpoints[kept - 1];
        let commands = self.log.drain(*logged..).take_while(|(when, _)| *when <= to).collect();
        self.log_bytes = self.log.iter().map(|(_, command)| bytes_of(command)).sum();
        (Snapshot::clone(snapshot), commands)
    }
}

impl Checkpoint {
    fn of(world: &World, logged: usize) -> Self {
        let snapshot = Arc::new(world.snapshot());
        Self { bytes: snapshot.bytes(), snapshot, logged }
    }
}

fn bytes_of(command: &Command) -> usize {
    COMMAND_BYTES
        + match command {
            Command::Restore { tiles, .. } => size_of_val(&tiles[..]),
            Command::Send(Who::These(ids), _)
            | Command::Release(Who::These(ids))
            | Command::Classify(Who::These(ids), _)
            | Command::Search(Who::These(ids)) => size_of_val(&ids[..]),
            Command::Patrol(stops) => size_of_val(&stops[..]),
            _ => 0,
        }
}
