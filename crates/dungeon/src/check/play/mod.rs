//! The search of the real game, with its enemies and damage.
//!
//! It plays commands through the game's own [`Turn`], most promising state first. Whatever it has not
//! ruled out it tries in the end, so if it runs out of states, no play wins.

mod choices;
mod frontier;
mod promise;
mod sneak;
mod solver;
mod states;

use std::collections::BTreeSet;

use turnkey_grid::Dir;

use self::solver::{Scope, Solver};
use super::Sneaked;
use crate::check::limit::Limit;
use crate::game::{Moment, Turn};
use crate::rules::Progress;
use crate::{Command, Dungeon, Event, RoomId};

/// What came of trying to clear some dungeons in order.
#[derive(Default)]
pub(super) struct Played {
    /// For each dungeon that was cleared, the commands that did it and the progress that they made.
    pub(super) cleared: Vec<(Vec<Command>, Progress)>,
    /// Whether every possibility was tried.
    pub(super) is_exhaustive: bool,
}

/// The state of a game, across its dungeons.
#[derive(Clone)]
struct Position {
    stage: usize,
    brought: u32,
    now: Moment,
}

/// Some dungeons in order, and the seed that they are played with.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub(super) dungeons: &'a [Dungeon],
    pub(super) seed: u64,
}

impl Table<'_> {
    /// Looks for commands that clear all the dungeons. The `route` of the map is tried first, unseen
    /// if there are watchers, then the rooms that it goes through, and then everything.
    pub(super) fn solve(
        self,
        route: &[Dir],
        rooms: &[BTreeSet<RoomId>],
        limit: Limit<'_>,
    ) -> Played {
        let has_watcher = |one: &Dungeon| {
            one.rooms
                .iter()
                .flat_map(|room| room.enemies.values())
                .any(|id| one.kind(*id).watch > 0)
        };
        let is_watched = matches!(self.dungeons, [one] if has_watcher(one));
        let mut best = match is_watched.then(|| self.sneak(route, limit.is_cancelled)) {
            Some(Sneaked::Unseen(commands)) => self.replay(commands),
            _ => self.replay(route.iter().copied().map(Command::Move)),
        };
        let has_puzzles =
            self.dungeons.iter().flat_map(|one| &one.rooms).any(|room| room.is_puzzle());
        let scopes = [
            (!rooms.is_empty()).then_some((Scope { rooms, is_tidy: true }, 4)),
            has_puzzles.then_some((Scope { rooms: &[], is_tidy: true }, 2)),
            Some((Scope { rooms: &[], is_tidy: false }, 1)),
        ];
        let mut left = limit;
        for (scope, share) in scopes.into_iter().flatten() {
            if best.cleared.len() == self.dungeons.len() || best.is_exhaustive {
                break;
            }
            let mut solver = Solver::new(self, scope);
            let is_exhaustive = solver.run(left.share(share));
            left.spend(solver.cost());
            let found = self.replay(solver.furthest());
            best = Played {
                is_exhaustive,
                ..std::cmp::max_by_key(found, best, |one| one.cleared.len())
            };
        }
        best
    }

    fn replay(self, commands: impl IntoIterator<Item = Command>) -> Played {
        let (mut played, mut since, events) = (Played::default(), Vec::new(), &mut Vec::new());
        let mut position = self.begin(0, self.dungeons[0].life, Vec::new());
        for command in commands.into_iter().map(Some).chain([None]) {
            while played.cleared.len() < self.dungeons.len() && self.is_cleared(&position) {
                played.cleared.push((std::mem::take(&mut since), position.now.progress.clone()));
                position = self.descend(&position).unwrap_or(position);
            }
            let Some(command) = command.filter(|_| position.now.life > 0) else { break };
            self.play(&mut position, command, events);
            since.push(command);
        }
        played
    }

    fn begin(self, stage: usize, life: u32, items: Vec<crate::ItemId>) -> Position {
        let mut position = Position {
            stage,
            brought: life,
            now: Moment::new(self.dungeons[stage].start, life, items),
        };
        let events = &mut Vec::new();
        let mut turn = self.turn(&mut position, events);
        turn.begin();
        turn.meet_objectives();
        position
    }

    /// The start of the next dungeon, if there is one.
    fn descend(self, position: &Position) -> Option<Position> {
        let Position { stage, now, .. } = position;
        let items = self
            .dungeons
            .get(stage + 1)?
            .carried_from(&self.dungeons[*stage], now.progress.items());
        Some(self.begin(stage + 1, now.life, items))
    }

    fn is_cleared(self, position: &Position) -> bool {
        position.now.life > 0 && position.now.progress.has_won(&self.dungeons[position.stage])
    }

    /// Tells whether the command applied. The events are those of this command alone.
    fn play(self, position: &mut Position, command: Command, events: &mut Vec<Event>) -> bool {
        events.clear();
        self.turn(position, events).play(command)
    }

    fn turn<'b>(self, position: &'b mut Position, events: &'b mut Vec<Event>) -> Turn<'b>
    where
        Self: 'b,
    {
        let Position { stage, brought, now } = position;
        Turn {
            dungeon: &self.dungeons[*stage],
            seed: self.seed,
            brought: *brought,
            now,
            events,
            checkpoint: None,
        }
    }
}
