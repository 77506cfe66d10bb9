//! One search of the real game.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::choices::{commands, is_wasted};
use super::frontier::Frontier;
use super::promise::{foes_life, health, is_gain, situation};
use super::states::States;
use super::{Position, Table};
use crate::check::limit::Limit;
use crate::check::pushes::{Demand, Pushes, Weights};
use crate::check::workers::Workers;
use crate::rules::{Ground, Progress};
use crate::{Command, Dungeon, Event, RoomId};

/// The weights in a state's cost: of a point of life, of a point of damage dealt, of a push still
/// to make, and of each doubling of the visits to the same situation.
const LIFE: i64 = 3;
const WOUND: i64 = 2;
const PUSH: i64 = 2;
const REPEAT: i64 = 4;
/// The pushes that a puzzle counts for when it cannot be solved.
const RUINED: u32 = 60;
/// The bytes, and the tiles and enemies looked at, that each state of the limit allows.
const BYTES_PER_STATE: usize = 200;
const WORK_PER_STATE: usize = 2_000;

/// What a search leaves out, to be quicker. One that has left anything out proves nothing by failing.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// The rooms that it keeps to, for each of the first dungeons.
    pub(super) rooms: &'a [BTreeSet<RoomId>],
    /// Whether it never walks back out of a puzzle that it has only half done.
    pub(super) is_tidy: bool,
}

/// One way of coming to a state.
#[derive(Clone, Copy)]
struct Node {
    state: u32,
    life: u32,
    parent: u32,
    command: Command,
    /// The things achieved on the way.
    level: u32,
    /// The damage dealt and the pushes saved on the way, weighted.
    merit: i64,
    /// The room that the hero came from, until they achieve something in this one.
    idle_since: Option<RoomId>,
}

pub(super) struct Solver<'a> {
    table: Table<'a>,
    scope: Scope<'a>,
    /// For each dungeon, what it takes to cover all the held plates of each room.
    puzzles: Vec<(Pushes<'a>, Vec<Demand>)>,
    states: States,
    nodes: Vec<Node>,
    /// How often the search has been in each situation, and at what least cost.
    situations: IndexMap<u64, (u32, i64), FxBuildHasher>,
    frontier: Frontier,
    /// The dungeons that one play has cleared, and its last node and command.
    furthest: (usize, u32, Option<Command>),
    has_skipped: bool,
    work: usize,
}

impl<'a> Solver<'a> {
    pub(super) fn new(table: Table<'a>, scope: Scope<'a>) -> Self {
        let puzzles = table.dungeons.iter().map(|one| (Pushes::new(one), demands(one))).collect();
        let (states, nodes, situations, frontier, furthest, has_skipped, work) = Default::default();
        let mut solver = Self {
            table,
            scope,
            puzzles,
            states,
            nodes,
            situations,
            frontier,
            furthest,
            has_skipped,
            work,
        };
        let start = table.begin(0, table.dungeons[0].life, Vec::new());
        let node = Node {
            state: 0,
            life: 0,
            parent: 0,
            command: Command::Wait,
            level: 0,
            merit: 0,
            idle_since: None,
        };
        solver.visit(start, None, node);
        solver
    }

    /// Searches until all is cleared or the limit is reached, and tells whether no play clears all.
    pub(super) fn run(&mut self, limit: Limit<'_>) -> bool {
        let events = &mut Vec::new();
        while self.furthest.0 < self.table.dungeons.len() && !limit.is_passed(self.cost()) {
            let Some(id) = self.frontier.pop() else { return !self.has_skipped };
            let node = self.nodes[id as usize];
            let before = self.states.position(node.state);
            // Otherwise the state has since been reached with more life, by another node.
            if before.now.life == node.life {
                for command in commands(&self.table.dungeons[before.stage], &before.now) {
                    self.try_command(id, &before, command, events);
                }
            }
        }
        false
    }

    pub(super) fn cost(&self) -> usize {
        let (bytes, work) = (self.states.bytes, self.work + self.states.work);
        self.nodes.len().max(bytes / BYTES_PER_STATE).max(work / WORK_PER_STATE)
    }

    /// The commands of the play that cleared the most dungeons.
    pub(super) fn furthest(&self) -> Vec<Command> {
        let (_, mut id, last) = self.furthest;
        let mut commands = Vec::from_iter(last);
        while id != 0 {
            commands.push(self.nodes[id as usize].command);
            id = self.nodes[id as usize].parent;
        }
        commands.reverse();
        commands
    }

    fn try_command(
        &mut self,
        parent: u32,
        before: &Position,
        command: Command,
        events: &mut Vec<Event>,
    ) {
        let (mut after, from) = (before.clone(), before.now.hero.room);
        let tiles = self.table.dungeons[before.stage].room(from).rect().area() as usize;
        self.work += before.now.enemies.len().pow(2)
            + if before.now.enemies.is_empty() { 0 } else { tiles.min(40_000) / 4 };
        if !self.table.play(&mut after, command, events)
            || after.now.life == 0
            || is_wasted(command, events)
        {
            return;
        }
        let mut node = Node { parent, command, ..self.nodes[parent as usize] };
        let (to, has_gained) = (after.now.hero.room, events.iter().any(is_gain));
        let has_changed = !after.now.progress.is_shared_with(&before.now.progress);
        if has_changed {
            node.merit += PUSH * (self.pushes_left(before, from) - self.pushes_left(&after, from));
        }
        if to == from {
            node.merit += WOUND * (foes_life(&before.now) - foes_life(&after.now)).max(0);
            node.idle_since = node.idle_since.filter(|_| !has_gained);
        } else if self.is_out_of_scope(&after, from, node.idle_since) {
            self.has_skipped = true;
            return;
        } else {
            node.idle_since = Some(from);
        }
        node.level += u32::from(has_gained);
        self.visit(after, Some(before), node);
    }

    fn is_out_of_scope(&self, after: &Position, from: RoomId, idle_since: Option<RoomId>) -> bool {
        let (to, marks) = (after.now.hero.room, after.now.progress.marks());
        let ground = Ground::new(&self.table.dungeons[after.stage], &after.now.progress, from);
        let is_solved =
            || ground.held_plates().next().is_some() && self.pushes_left(after, from) == 0;
        let is_half_done =
            || marks.iter().any(|mark| mark.puzzle_room() == Some(from)) && !is_solved();
        self.scope.rooms.get(after.stage).is_some_and(|rooms| !rooms.contains(&to))
            || self.scope.is_tidy && idle_since == Some(to) && is_half_done()
    }

    fn pushes_left(&self, position: &Position, room: RoomId) -> i64 {
        let (pushes, demands) = &self.puzzles[position.stage];
        pushes.cost(&position.now.progress, &demands[usize::from(room.0)]).min(RUINED).into()
    }

    /// Notes a position that a node leads to, with `before` as the one that it was played from.
    fn visit(&mut self, mut position: Position, before: Option<&Position>, mut node: Node) {
        while self.table.is_cleared(&position) {
            if position.stage >= self.furthest.0 {
                self.furthest = (position.stage + 1, node.parent, before.map(|_| node.command));
            }
            let Some(next) = self.table.descend(&position) else { return };
            position = next;
        }
        let (dungeon, life) = (&self.table.dungeons[position.stage], position.now.life);
        let (situation, cost) = (
            situation(dungeon, &position, node.level),
            -node.merit - LIFE * health(dungeon, &position.now),
        );
        let before = before.map(|before| (&before.now, node.state));
        let Some(state) = self.states.reach(dungeon, position, before) else { return };
        (node.state, node.life) = (state, life);
        let (times, least) = self.situations.entry(situation).or_insert((0, cost));
        (*times, *least) = (if cost < *least { 1 } else { *times + 1 }, cost.min(*least));
        self.frontier.push(
            node.level as usize,
            cost + REPEAT * i64::from(times.ilog2()),
            self.nodes.len() as u32,
        );
        self.nodes.push(node);
    }
}

fn demands(dungeon: &Dungeon) -> Vec<Demand> {
    let (workers, none) = (Workers::of(dungeon), Progress::default());
    let demand = |(id, room): (RoomId, &crate::Room)| {
        let plates = Ground::new(dungeon, &none, id).held_plates().take(room.blocks.len());
        Demand::new(&workers, plates.map(|plate| plate.1), Weights::Blocks)
    };
    dungeon.each_room().map(demand).collect()
}
