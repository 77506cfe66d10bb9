//! The search for a play in which nobody sees the hero.
//!
//! It runs the errands of the map's route in their order, and looks only for the steps and waits
//! between them. That is quick even in a large room with patrols, but a failure proves nothing.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use turnkey_grid::{Dir, Point};

use super::{Position, Table};
use crate::check::Sneaked;
use crate::check::map::{Errand, errands};
use crate::rules::Ground;
use crate::{Actor, Command, Enemy, Event, Spot};

/// The states that it tries without finishing another errand, before it gives up.
const PATIENCE: usize = 20_000;
/// The most times that it comes to one tile on one errand, which is also the longest wait.
const MAX_VISITS: u32 = 160;
/// How many turns a tile nearer to the goal is worth. With 1 it would try far more states.
const HASTE: u32 = 2;

struct Node {
    /// It is dropped once the node has been tried.
    position: Option<Position>,
    turns: u32,
    parent: usize,
    command: Command,
}

struct Sneak<'a> {
    table: Table<'a>,
    errands: Vec<Errand>,
    /// For each errand that has been begun, the moves from each tile to its goal.
    distances: Vec<BTreeMap<Point, u32>>,
    nodes: Vec<Node>,
    known: IndexSet<(usize, Point, u8, Vec<Enemy>), FxBuildHasher>,
    visits: IndexMap<(usize, Point), u32, FxBuildHasher>,
    /// The latest errand comes first, and then the least cost, and then the newest node.
    waiting: BinaryHeap<(usize, Reverse<u32>, usize)>,
    /// The number of nodes at which it gives up.
    limit: usize,
    /// The enemy that stopped the hero on the latest errand and nearest to its goal.
    obstacle: Option<((usize, Reverse<u32>), Spot)>,
}

impl Table<'_> {
    /// Looks for a way to clear the first dungeon unseen, by the errands of its `route`.
    pub(in crate::check) fn sneak(self, route: &[Dir], is_cancelled: &dyn Fn() -> bool) -> Sneaked {
        let (distances, nodes, known, visits, waiting, limit, obstacle) = Default::default();
        let errands = errands(&self.dungeons[0], route);
        let mut search = Sneak {
            table: self,
            errands,
            distances,
            nodes,
            known,
            visits,
            waiting,
            limit,
            obstacle,
        };
        let start = self.begin(0, self.dungeons[0].life, Vec::new());
        search.visit(start, 0, 0, Command::Wait);
        search.run(is_cancelled)
    }
}

impl Sneak<'_> {
    fn run(&mut self, is_cancelled: &dyn Fn() -> bool) -> Sneaked {
        let events = &mut Vec::new();
        while let Some((errand, _, id)) =
            self.waiting.pop().filter(|_| self.nodes.len() < self.limit && !is_cancelled())
        {
            let Some(before) = self.nodes[id].position.take() else { continue };
            for command in [Command::Wait].into_iter().chain(Dir::ALL.map(Command::Move)) {
                let mut after = before.clone();
                self.table.play(&mut after, command, events);
                let Some(next) = self.judge(errand, &before, &after, command, events) else {
                    continue;
                };
                if self.table.is_cleared(&after) {
                    return Sneaked::Unseen(self.commands(id, command));
                }
                self.visit(after, next, id, command);
            }
        }
        self.obstacle.map_or(Sneaked::Unsettled, |obstacle| Sneaked::Barred(obstacle.1))
    }

    /// The errand that the hero is on after a command, unless the command is of no use.
    fn judge(
        &mut self,
        errand: usize,
        before: &Position,
        after: &Position,
        command: Command,
        events: &[Event],
    ) -> Option<usize> {
        let (from, to) = (before.now.hero, after.now.hero);
        let is_caught = events.iter().any(|event| matches!(event, Event::Caught { .. }));
        let enemy = |who: Actor| match who {
            Actor::Enemy { id, .. } => Some(Spot::new(if is_caught { from } else { to }.room, id)),
            Actor::Hero => None,
        };
        let obstacle = events.iter().find_map(|event| match *event {
            Event::Spotted { who } => enemy(who),
            Event::Struck { who: Actor::Hero, target, .. } => enemy(target),
            _ => None,
        });
        if let Some(obstacle) = obstacle {
            let rank = (errand, Reverse(*self.distances[errand].get(&from.at)?));
            self.obstacle = self.obstacle.max(Some((rank, obstacle)));
            return None;
        }
        let robbed = events.iter().find_map(|event| match *event {
            Event::Robbed { who, .. } => enemy(who),
            _ => None,
        });
        let is_done = match self.errands[errand] {
            Errand::Move(spot, dir) => {
                spot == from && command == Command::Move(dir) && robbed.is_none()
            }
            Errand::Rob(carrier) => robbed == Some(carrier),
        };
        let is_walk = command == Command::Wait || to.room == from.room && to != from;
        let is_unhurt = after.now.life >= before.now.life;
        (is_unhurt && (is_done || is_walk)).then_some(errand + usize::from(is_done))
    }

    fn visit(&mut self, position: Position, errand: usize, parent: usize, command: Command) {
        let (now, dungeon) = (&position.now, &self.table.dungeons[0]);
        let Some(&goal) = self.errands.get(errand) else { return };
        if errand == self.distances.len() {
            self.distances.push(distances(now.ground(dungeon), goal));
            self.limit = self.nodes.len() + PATIENCE;
        }
        let Some(&distance) = self.distances[errand].get(&now.hero.at) else { return };
        let visits = self.visits.entry((errand, now.hero.at)).or_default();
        if *visits < MAX_VISITS
            && self.known.insert((errand, now.hero.at, now.beat, now.enemies.clone()))
        {
            *visits += 1;
            let turns = self.nodes.get(parent).map_or(0, |parent| parent.turns + 1);
            self.waiting.push((errand, Reverse(turns + HASTE * distance), self.nodes.len()));
            self.nodes.push(Node { position: Some(position), turns, parent, command });
        }
    }

    fn commands(&self, mut id: usize, last: Command) -> Vec<Command> {
        let mut commands = vec![last];
        while id != 0 {
            commands.push(self.nodes[id].command);
            id = self.nodes[id].parent;
        }
        commands.reverse();
        commands
    }
}

/// The steps from each tile of a room to where an errand is done. For a pocket, that is any tile
/// where its owner pauses.
fn distances(ground: Ground<'_>, errand: Errand) -> BTreeMap<Point, u32> {
    let mut distances = BTreeMap::new();
    let mut queue = VecDeque::new();
    match errand {
        Errand::Move(spot, _) => queue.push_back((spot.at, 0)),
        Errand::Rob(carrier) => {
            let stops = ground.room.posts.get(&carrier.at).into_iter().flat_map(|post| &post.round);
            queue.extend(stops.chain([&carrier.at]).map(|at| (*at, 0)));
        }
    }
    distances.extend(queue.iter().copied());
    while let Some((at, steps)) = queue.pop_front() {
        for to in Dir::ALL.into_iter().filter_map(|dir| ground.free_step(at, dir, |_| false)) {
            distances.entry(to).or_insert_with(|| {
                queue.push_back((to, steps + 1));
                steps + 1
            });
        }
    }
    distances
}
