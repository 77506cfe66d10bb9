//! A shortest route through a dungeon with too many states to try them all.
//!
//! This is an A* search, which does not go into a wing that has nothing left to offer.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use turnkey_grid::Dir;

use super::estimate::{Estimate, PushesLeft};
use super::relevance::Relevance;
use super::search::BYTES_PER_STATE;
use super::wings::Wings;
use crate::check::hope::Hope;
use crate::check::limit::Limit;
use crate::check::pushes::NEVER;
use crate::rules::{Mark, Move, Progress};
use crate::{ItemId, RoomId, Spot};

/// Rooms of puzzles that are half done multiply each other's states. Once a state has more than
/// `MAX_HALF_DONE` of them, the search is unlikely to end, and gets only a fraction of the limit.
const MAX_HALF_DONE: usize = 4;
const SHARE_IF_MULTIPLYING: usize = 8;

pub(super) enum Shortest {
    /// The moves, and the progress that they end with.
    Route(Vec<Dir>, Progress),
    Impossible,
    Unsettled,
}

#[derive(Clone, Copy)]
struct Node {
    moves: u32,
    parent: u32,
    /// The move that led here. It is `None` for a visit to a wing with nothing left to do, which
    /// the search skips.
    dir: Option<Dir>,
}

struct AStar<'a> {
    rules: &'a Relevance<'a>,
    wings: Wings<'a>,
    estimate: Estimate<'a>,
    /// Each with the pushes that it still needs.
    progresses: IndexMap<Progress, PushesLeft, FxBuildHasher>,
    states: IndexSet<(u32, Spot), FxBuildHasher>,
    nodes: Vec<Node>,
    /// The states to expand and their moves so far, by the least length of a route through them.
    open: Vec<Vec<(u32, u32)>>,
    /// The first of those lists that may have any.
    least: usize,
    /// For each room that has only one way on, the progress outside it with which the hero has taken
    /// that way. The first to take it is the quickest, so other ways to solve the room need no trying.
    solved: BTreeMap<RoomId, IndexSet<Progress, FxBuildHasher>>,
    is_multiplying: bool,
    bytes: usize,
}

/// Returns what it found, and how much of the limit it used.
pub(super) fn shortest(
    rules: &Relevance<'_>,
    hope: &Hope<'_>,
    items: &[ItemId],
    limit: Limit<'_>,
) -> (Shortest, usize) {
    let (dungeon, start) = (rules.dungeon, rules.at_start(items));
    if !hope.from(&start, dungeon.start, &[]).unmet().is_empty() {
        return (Shortest::Impossible, 1);
    }
    let wings = Wings::new(rules);
    let estimate = Estimate::new(rules, hope, &wings, &start);
    let (progresses, states, nodes, open, least, solved, is_multiplying, bytes) =
        Default::default();
    let mut search = AStar {
        rules,
        wings,
        estimate,
        progresses,
        states,
        nodes,
        open,
        least,
        solved,
        is_multiplying,
        bytes,
    };
    let progress = search.intern(start);
    search.visit(progress, dungeon.start, Node { moves: 0, parent: 0, dir: None });
    (search.run(limit), search.cost())
}

impl AStar<'_> {
    fn cost(&self) -> usize {
        self.states.len().max(self.bytes / BYTES_PER_STATE)
    }

    fn run(&mut self, limit: Limit<'_>) -> Shortest {
        while let Some(list) = self.open.get_mut(self.least) {
            let Some((id, moves)) = list.pop() else {
                self.least += 1;
                continue;
            };
            let parts = if self.is_multiplying { SHARE_IF_MULTIPLYING } else { 1 };
            let (index, hero) = self.states[id as usize];
            let progress = self.progress(index).clone();
            let is_solved = |solved: &IndexSet<_, _>| {
                solved.contains(&self.wings.outside(hero.room, &progress))
            };
            if self.nodes[id as usize].moves < moves
                || self.solved.get(&hero.room).is_some_and(is_solved)
            {
                continue;
            } else if progress.has_won(self.rules.dungeon) {
                return self
                    .route(id)
                    .map_or(Shortest::Unsettled, |route| Shortest::Route(route, progress));
            } else if limit.share(parts).is_passed(self.cost()) {
                return Shortest::Unsettled;
            }
            Dir::ALL.into_iter().for_each(|dir| self.try_move(id, (index, &progress), hero, dir));
        }
        Shortest::Impossible
    }

    fn try_move(&mut self, id: u32, (index, before): (u32, &Progress), from: Spot, dir: Dir) {
        let step = self.rules.step(before, from, dir);
        let mut node =
            Node { moves: self.nodes[id as usize].moves + 1, parent: id, dir: Some(dir) };
        let Some(to) = step.planned.destination() else {
            let index = step.after.map_or(index, |after| self.intern(after));
            return self.visit(index, step.hero, node);
        };
        let way = match step.planned {
            Move::Walk(walk) => Spot::new(from.room, walk.to),
            _ => from,
        };
        let (mut after, mut hero) = (step.after.unwrap_or_else(|| before.clone()), step.hero);
        self.estimate.pass(way, &mut after);
        // All that a spent wing can do is bring the hero back, perhaps to another tile. That takes at
        // least one more move, and if the best route counts on it, the route is not known.
        if let Some(wing) =
            self.wings.spent(way, before).filter(|_| !after.has_won(self.rules.dungeon))
        {
            let Some(back) = wing.back else { return };
            after.keep_marks(|mark| {
                before.has(mark) || !matches!(mark, Mark::Held(_, room) if room == to.room)
            });
            before
                .switch_marks()
                .filter(|mark| matches!(mark, Mark::Held(_, room) if *room == to.room))
                .for_each(|mark| after.set(*mark, true));
            hero = self.rules.cross(&mut after, back.room, back);
            node = Node { moves: node.moves + 1, dir: None, ..node };
        }
        let ahead = self.wings.forget(hero.room, &mut after);
        if !ahead.contains(&from.room) && self.wings.is_only_way_on(way, before) {
            self.solved.entry(from.room).or_default().insert(self.wings.outside(from.room, before));
        }
        let index = self.intern(after);
        self.visit(index, hero, node);
    }

    fn progress(&self, index: u32) -> &Progress {
        self.progresses.get_index(index as usize).expect("every index comes from this map").0
    }

    fn intern(&mut self, progress: Progress) -> u32 {
        if let Some(index) = self.progresses.get_index_of(&progress) {
            return index as u32;
        }
        let pushes = self.estimate.pushes(&progress);
        self.bytes += progress.bytes();
        let mut rooms =
            Vec::from_iter(progress.marks().iter().filter_map(|mark| mark.puzzle_room()));
        rooms.dedup();
        self.is_multiplying |= rooms.len() > MAX_HALF_DONE;
        self.progresses.insert_full(progress, pushes).0 as u32
    }

    fn visit(&mut self, progress: u32, hero: Spot, node: Node) {
        let pushes = self.progresses[progress as usize];
        if pushes.least() >= NEVER {
            return;
        }
        let (id, is_new) = self.states.insert_full((progress, hero));
        match is_new {
            true => self.nodes.push(node),
            false if node.moves < self.nodes[id].moves => self.nodes[id] = node,
            false => return,
        }
        let left = self.estimate.moves(self.progress(progress), pushes, hero);
        let length = (node.moves + left) as usize;
        self.open.resize_with(self.open.len().max(length + 1), Vec::new);
        self.open[length].push((id as u32, node.moves));
        self.least = self.least.min(length);
    }

    fn route(&self, mut id: u32) -> Option<Vec<Dir>> {
        let mut route = Vec::new();
        while id != 0 {
            let node = self.nodes[id as usize];
            route.push(node.dir?);
            id = node.parent;
        }
        route.reverse();
        Some(route)
    }
}
