//! One search of the real game.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use turnkey_grid::Dir;

use super::frontier::Frontier;
use super::{Position, Table};
use crate::check::pushes::{Demand, Pushes};
use crate::check::workers::Workers;
use crate::game::{Moment, Rosters};
use crate::rules::{Ground, Mark, Progress};
use crate::{Actor, Command, Dungeon, Enemy, Event, RoomId, Spot, TileType};

/// What a point of life, a point of damage dealt and a push still to make count for, and what each
/// doubling of the times that the search has been in the same situation does.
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

/// A position but for the hero's life, as more life is never worse.
#[derive(PartialEq, Eq, Hash)]
struct State {
    stage: u8,
    beat: u8,
    alarm: u8,
    /// Only as far as it raises the hero's full life.
    brought: u32,
    progress: u32,
    elsewhere: u32,
    hero: Spot,
    enemies: Box<[Enemy]>,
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
    progresses: IndexSet<Progress, FxBuildHasher>,
    rosters: IndexSet<Arc<Rosters>, FxBuildHasher>,
    /// Each with the most life that it has been reached with.
    states: IndexMap<State, u32, FxBuildHasher>,
    nodes: Vec<Node>,
    /// How often the search has been in each situation, and at what least cost.
    situations: IndexMap<u64, (u32, i64), FxBuildHasher>,
    frontier: Frontier,
    /// The dungeons that one play has cleared, and its last node and command.
    furthest: (usize, u32, Option<Command>),
    has_skipped: bool,
    bytes: usize,
    work: usize,
}

impl<'a> Solver<'a> {
    pub(super) fn new(table: Table<'a>, scope: Scope<'a>) -> Self {
        let puzzles = table.dungeons.iter().map(|one| (Pushes::new(one), demands(one))).collect();
        let (progresses, rosters, states, nodes, situations, frontier, furthest) =
            Default::default();
        let (has_skipped, bytes, work) = Default::default();
        let mut solver = Self {
            table,
            scope,
            puzzles,
            progresses,
            rosters,
            states,
            nodes,
            situations,
            frontier,
            furthest,
            has_skipped,
            bytes,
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
    pub(super) fn run(&mut self, max_states: usize) -> bool {
        let events = &mut Vec::new();
        while self.furthest.0 < self.table.dungeons.len() && self.cost() <= max_states {
            let Some(id) = self.frontier.pop() else { return !self.has_skipped };
            let node = self.nodes[id as usize];
            if self.states[node.state as usize] == node.life {
                let before = self.position(node);
                for command in commands(&self.table.dungeons[before.stage], &before.now) {
                    self.try_command(id, &before, command, events);
                }
            }
        }
        false
    }

    pub(super) fn cost(&self) -> usize {
        self.nodes.len().max(self.bytes / BYTES_PER_STATE).max(self.work / WORK_PER_STATE)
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

    fn state(&self, index: u32) -> &State {
        self.states.get_index(index as usize).expect("every index comes from this map").0
    }

    fn position(&self, node: Node) -> Position {
        let &State { stage, beat, alarm, brought, progress, elsewhere, hero, ref enemies } =
            self.state(node.state);
        let (progress, elsewhere) =
            (self.progresses[progress as usize].clone(), self.rosters[elsewhere as usize].clone());
        let now = Moment {
            hero,
            life: node.life,
            progress,
            enemies: enemies.to_vec(),
            elsewhere,
            beat,
            alarm,
        };
        Position { stage: stage.into(), brought, now }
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
        let state = self.intern(position, before.map(|before| (before, node.state)));
        let size = size_of::<State>() + size_of_val(&*state.enemies);
        let entry = self.states.entry(state);
        (node.state, node.life) = (entry.index() as u32, life);
        let best = entry.or_insert(0);
        if *best >= life {
            return;
        }
        (*best, self.bytes) = (life, self.bytes + size);
        let (times, least) = self.situations.entry(situation).or_insert((0, cost));
        (*times, *least) = (if cost < *least { 1 } else { *times + 1 }, cost.min(*least));
        self.frontier.push(
            node.level as usize,
            cost + REPEAT * i64::from(times.ilog2()),
            self.nodes.len() as u32,
        );
        self.nodes.push(node);
    }

    /// What a position shares with the one before it, which is usually most, needs no looking up.
    fn intern(&mut self, position: Position, before: Option<(&Position, u32)>) -> State {
        let Position {
            stage,
            brought,
            now: Moment { hero, progress, enemies, elsewhere, beat, alarm, .. },
        } = position;
        let known = before.map(|(before, state)| (&before.now, self.state(state)));
        let same_progress = known
            .filter(|(now, _)| now.progress.is_shared_with(&progress))
            .map(|known| known.1.progress);
        let same_rosters = known
            .filter(|(now, _)| Arc::ptr_eq(&now.elsewhere, &elsewhere))
            .map(|known| known.1.elsewhere);
        let progress = same_progress.unwrap_or_else(|| {
            let size = size_of_val(progress.marks()) + size_of_val(progress.items());
            let (index, is_new) = self.progresses.insert_full(progress);
            (self.work, self.bytes) =
                (self.work + size, self.bytes + usize::from(is_new) * (size + 100));
            index as u32
        });
        let elsewhere = same_rosters.unwrap_or_else(|| {
            let size = 64 * elsewhere.len() + size_of_val(&*enemies);
            let (index, is_new) = self.rosters.insert_full(elsewhere);
            (self.work, self.bytes) =
                (self.work + size, self.bytes + usize::from(is_new) * (size + 400));
            index as u32
        });
        let brought = brought.max(self.table.dungeons[stage].life);
        State {
            stage: stage as u8,
            beat,
            alarm,
            brought,
            progress,
            elsewhere,
            hero,
            enemies: enemies.into(),
        }
    }
}

fn demands(dungeon: &Dungeon) -> Vec<Demand> {
    let (workers, none) = (Workers::of(dungeon), Progress::default());
    let demand = |(id, room): (RoomId, &crate::Room)| {
        let plates = Ground::new(dungeon, &none, id).held_plates().take(room.blocks.len());
        Demand::new(&workers, plates.map(|plate| plate.1), Some(dungeon.start))
    };
    dungeon.each_room().map(demand).collect()
}

/// The commands that might do anything. Waiting matters only while something else moves.
fn commands(dungeon: &Dungeon, now: &Moment) -> Vec<Command> {
    let mut commands = Dir::ALL.map(Command::Move).to_vec();
    let has_foes = !now.enemies.is_empty() || !now.hidden().is_empty();
    let is_ticking = has_foes || now.alarm > 0 || dungeon.room(now.hero.room).has(TileType::Spikes);
    commands.extend(is_ticking.then_some(Command::Wait));
    commands.extend(
        now.progress.held().filter(|item| dungeon.item(*item).heal > 0).map(Command::Drink),
    );
    commands.extend(
        now.bow(dungeon)
            .filter(|_| has_foes)
            .into_iter()
            .flat_map(|_| Dir::ALL.map(Command::Shoot)),
    );
    commands.extend(now.bomb(dungeon).into_iter().flat_map(|_| Dir::ALL.map(Command::Throw)));
    commands
}

/// A shot or a throw that touches nothing is only a worse way to wait.
fn is_wasted(command: Command, events: &[Event]) -> bool {
    let touches = |event: &Event| {
        matches!(
            event,
            Event::Hit { target: Actor::Enemy { .. }, .. }
                | Event::Parried { .. }
                | Event::Broke { .. }
        )
    };
    matches!(command, Command::Shoot(_) | Command::Throw(_)) && !events.iter().any(touches)
}

/// Whether an event is an achievement, of which one game has only so many.
fn is_gain(event: &Event) -> bool {
    match *event {
        Event::Entered { first, .. } | Event::Talked { traded: first, .. } => first,
        Event::Defeated { who: Actor::Enemy { id, .. }, .. } => id.x >= 0,
        Event::Found { .. }
        | Event::Opened { .. }
        | Event::Unlocked { .. }
        | Event::Broke { .. } => true,
        Event::ObjectiveMet { .. } | Event::Changed { .. } => true,
        _ => false,
    }
}

fn foes_life(now: &Moment) -> i64 {
    now.enemies.iter().filter(|enemy| !enemy.is_summoned()).map(|enemy| i64::from(enemy.life)).sum()
}

/// The hero's life, with what potions would give back, and a little for each bomb.
fn health(dungeon: &Dungeon, now: &Moment) -> i64 {
    let items = now.progress.items().iter().map(|item| dungeon.item(*item));
    i64::from(now.life) + items.map(|item| i64::from(item.heal + item.blast.min(2))).sum::<i64>()
}

/// A fingerprint of what tells apart the states that are worth trying first. It leaves out where the
/// enemies stand, and how other rooms were left.
fn situation(dungeon: &Dungeon, position: &Position, level: u32) -> u64 {
    let Moment { hero, progress, alarm, beat, .. } = &position.now;
    let counts = |mark: &&Mark| match **mark {
        Mark::On(_) | Mark::Held(..) => true,
        mark => mark.puzzle_room() == Some(hero.room),
    };
    let is_supply = |item: &crate::ItemId| dungeon.item(*item).heal > 0;
    let marks = progress.marks().iter().filter(counts).map(|mark| FxBuildHasher.hash_one(mark));
    let items =
        progress.held().filter(|item| !is_supply(item)).map(|item| FxBuildHasher.hash_one(item));
    let rest = (position.stage, level, hero, *alarm > 0, beat, foes_life(&position.now));
    marks
        .chain(items)
        .fold(FxBuildHasher.hash_one(rest), |all, one| FxBuildHasher.hash_one((all, one)))
}
