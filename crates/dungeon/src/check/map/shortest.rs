//! A shortest route through a dungeon with too many states to try them all.
//!
//! This is an A* search. Its estimate is the pushes that the doors and objectives still demand, and
//! it does not go into a wing that has nothing left to offer.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use turnkey_grid::Dir;

use super::relevance::Relevance;
use super::search::{BYTES_PER_STATE, PROGRESS_BYTES};
use super::wings::Wings;
use crate::check::hope::Hope;
use crate::check::pushes::{Demand, NEVER};
use crate::rules::{Ground, Mark, Move, Progress};
use crate::{Goal, ItemId, RoomId, Spot, TileType};

/// The most doors that are tested for whether every win goes through them.
const MAX_GATES: usize = 64;

pub(super) enum Shortest {
    /// The moves, and the progress that they end with.
    Route(Vec<Dir>, Progress),
    Impossible,
    Unsettled,
}

/// Doors that want the same plates held, one of which every win goes through.
struct Gate {
    doors: Vec<Spot>,
    demand: Demand,
}

#[derive(Clone, Copy)]
struct Node {
    moves: u32,
    parent: u32,
    /// None for a visit to a spent wing, which is not played out.
    dir: Option<Dir>,
}

struct AStar<'a> {
    rules: &'a Relevance<'a>,
    hope: &'a Hope<'a>,
    wings: Wings<'a>,
    gates: Vec<Gate>,
    /// Each objective that wants switches, by its place in the list.
    goals: Vec<(usize, Demand)>,
    /// The rooms in which every move is a single step.
    plain: BTreeSet<RoomId>,
    /// Each with the pushes that it still needs.
    progresses: IndexMap<Progress, u32, FxBuildHasher>,
    states: IndexSet<(u32, Spot), FxBuildHasher>,
    nodes: Vec<Node>,
    /// The states to expand and their moves so far, by the least length of a route through them.
    open: Vec<Vec<(u32, u32)>>,
    /// The first of those lists that may have any.
    least: usize,
    bytes: usize,
}

/// Returns what it found, and how much of the limit it used.
pub(super) fn shortest(
    rules: &Relevance<'_>,
    hope: &Hope<'_>,
    items: &[ItemId],
    max_states: usize,
) -> (Shortest, usize) {
    let (dungeon, start) = (rules.dungeon, rules.at_start(items));
    if !hope.from(&start, dungeon.start, &[]).unmet().is_empty() {
        return (Shortest::Impossible, 1);
    }
    let goal = |(index, objective): (usize, &crate::Objective)| match objective.goal {
        Goal::Switches(group) => {
            Some((index, Demand::new(&hope.workers, dungeon.group(group).iter().copied(), None)))
        }
        _ => None,
    };
    let is_plain = |(id, room): &(RoomId, &crate::Room)| {
        let walks_only =
            !room.has(TileType::Ice) && !room.resets && room.conditions().next().is_none();
        walks_only && room.exits().all(|(_, to)| to.room != *id) && dungeon.rooms.len() == 1
    };
    let (progresses, states, nodes, open) = Default::default();
    let mut search = AStar {
        rules,
        hope,
        wings: Wings::new(rules),
        gates: gates(rules, hope, &start),
        goals: dungeon.objectives.iter().enumerate().filter_map(goal).collect(),
        plain: dungeon.each_room().filter(is_plain).map(|room| room.0).collect(),
        progresses,
        states,
        nodes,
        open,
        least: 0,
        bytes: 0,
    };
    let progress = search.intern(start);
    search.visit(progress, dungeon.start, Node { moves: 0, parent: 0, dir: None });
    (search.run(max_states), search.cost())
}

fn gates(rules: &Relevance<'_>, hope: &Hope<'_>, start: &Progress) -> Vec<Gate> {
    let mut doors: Vec<(Spot, BTreeSet<_>)> = Vec::new();
    for (id, room) in rules.dungeon.each_room() {
        for (at, door) in room.doors.iter().filter(|(at, _)| !room.fixtures.contains_key(at)) {
            let wanted =
                door.links.iter().chain(&door.shown).filter(|link| link.on).map(|link| link.switch);
            let held: BTreeSet<_> =
                wanted.filter(|switch| hope.workers.plates(*switch).is_some()).collect();
            doors.extend((!held.is_empty()).then_some((Spot::new(id, *at), held)));
        }
    }
    let sets: BTreeSet<_> = doors.iter().map(|door| &door.1).collect();
    let gate = |set: &BTreeSet<_>| {
        let doors: Vec<_> =
            doors.iter().filter(|door| door.1.is_superset(set)).map(|door| door.0).collect();
        let is_needed = !hope.from(start, rules.dungeon.start, &doors).unmet().is_empty();
        let demand = Demand::new(&hope.workers, set.iter().copied(), Some(doors[0]));
        is_needed.then_some(Gate { doors, demand })
    };
    // Pushes in different rooms add up, so no two gates may count those of one room.
    let mut counted = BTreeSet::new();
    let mut gates: Vec<_> = sets.into_iter().take(MAX_GATES).filter_map(gate).collect();
    for gate in &mut gates {
        gate.demand.keep_rooms(|room| !counted.contains(&room));
        counted.extend(gate.demand.rooms());
    }
    gates
}

impl AStar<'_> {
    fn cost(&self) -> usize {
        self.states.len().max(self.bytes / BYTES_PER_STATE)
    }

    fn run(&mut self, max_states: usize) -> Shortest {
        while let Some(list) = self.open.get_mut(self.least) {
            let Some((id, moves)) = list.pop() else {
                self.least += 1;
                continue;
            };
            let (index, hero) = self.states[id as usize];
            let progress = self.progress(index).clone();
            if self.nodes[id as usize].moves < moves {
                continue;
            } else if progress.has_won(self.rules.dungeon) {
                return self
                    .route(id)
                    .map_or(Shortest::Unsettled, |route| Shortest::Route(route, progress));
            } else if self.cost() > max_states {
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
        for gate in self.gates.iter().filter(|gate| gate.doors.contains(&way)) {
            after.set(Mark::Passed(gate.doors[0]), true);
        }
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
        self.wings.forget(hero.room, &mut after);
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
        let cost = |demand| self.hope.pushes.cost(&progress, demand);
        let gates = self.gates.iter().filter(|gate| !progress.has(Mark::Passed(gate.doors[0])));
        let goals = self.goals.iter().filter(|goal| !progress.has(Mark::Met(goal.0)));
        let gates = gates.fold(0, |sum: u32, gate| sum.saturating_add(cost(&gate.demand)));
        let pushes = goals.map(|goal| cost(&goal.1)).fold(gates, u32::max);
        self.bytes += PROGRESS_BYTES + size_of_val(progress.marks());
        self.progresses.insert_full(progress, pushes).0 as u32
    }

    fn visit(&mut self, progress: u32, hero: Spot, node: Node) {
        let pushes = self.progresses[progress as usize];
        if pushes >= NEVER {
            return;
        }
        let (id, is_new) = self.states.insert_full((progress, hero));
        match is_new {
            true => self.nodes.push(node),
            false if node.moves < self.nodes[id].moves => self.nodes[id] = node,
            false => return,
        }
        let length = (node.moves + pushes + self.walk(progress, hero, pushes)) as usize;
        self.open.resize_with(self.open.len().max(length + 1), Vec::new);
        self.open[length].push((id as u32, node.moves));
        self.least = self.least.min(length);
    }

    /// The fewest steps before the hero can make the first of the pushes that are needed.
    fn walk(&self, progress: u32, hero: Spot, pushes: u32) -> u32 {
        if pushes == 0 || !self.plain.contains(&hero.room) {
            return 0;
        }
        let blocks = Ground::new(self.rules.dungeon, self.progress(progress), hero.room).blocks();
        let gaps = blocks.map(|at| at.x.abs_diff(hero.at.x) + at.y.abs_diff(hero.at.y));
        gaps.min().unwrap_or(0).saturating_sub(1)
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
