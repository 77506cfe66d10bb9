//! A breadth-first search of one dungeon's states.
//!
//! A state is where the hero stands and what they have done. Few states differ in the second, so
//! each [`Progress`] is stored once, and a state is its number and a tile.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use turnkey_grid::Dir;

use super::relevance::Relevance;
use crate::moves::{self, Move};
use crate::progress::Progress;
use crate::{ItemId, Spot};

/// The bytes of progress, and the tiles of sliding, that each state of the limit allows.
const BYTES_PER_STATE: usize = 48;
const TILES_PER_STATE: usize = 64;
/// What a stored [`Progress`] takes besides its lists.
const PROGRESS_BYTES: usize = 112;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    progress: u32,
    hero: Spot,
}

/// States are numbered in the order found, which is by distance from the start.
pub(super) struct Search<'a> {
    pub(super) rules: &'a Relevance<'a>,
    progresses: IndexSet<Progress, FxBuildHasher>,
    /// Whether each progress is a win.
    wins: Vec<bool>,
    states: IndexSet<State, FxBuildHasher>,
    parents: Vec<u32>,
    /// Where each move leads from each state that has been expanded.
    next: Vec<[u32; 4]>,
    /// The chests, levers and plates that some move works.
    pub(super) worked: BTreeSet<Spot>,
    bytes: usize,
    tiles: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(rules: &'a Relevance<'a>, items: &[ItemId]) -> Self {
        let (progresses, wins, states, parents, next, worked) = Default::default();
        let mut search =
            Self { rules, progresses, wins, states, parents, next, worked, bytes: 0, tiles: 0 };
        let progress = search.intern(rules.at_start(items));
        search.visit(State { progress, hero: rules.dungeon.start }, 0);
        search
    }

    /// Expands every state but the wins, and tells whether that fitted within the limit.
    pub(super) fn run(&mut self, max_states: usize) -> bool {
        while self.next.len() < self.states.len() {
            if self.cost() > max_states {
                return false;
            }
            let id = self.next.len() as u32;
            let next = if self.is_won(id) { [id; 4] } else { self.expand(id) };
            self.next.push(next);
        }
        true
    }

    /// After [`Self::run`], plays on past the wins, to learn what else can be reached.
    pub(super) fn linger(&mut self, max_states: usize) -> bool {
        let mut id = 0;
        while (id as usize) < self.states.len() && self.cost() <= max_states {
            if self.is_won(id) {
                self.expand(id);
            }
            id += 1;
        }
        id as usize == self.states.len()
    }

    /// The states found, or what their memory or time is worth in states if that is more.
    pub(super) fn cost(&self) -> usize {
        self.states.len().max(self.bytes / BYTES_PER_STATE).max(self.tiles / TILES_PER_STATE)
    }

    fn expand(&mut self, id: u32) -> [u32; 4] {
        let State { progress, hero } = self.states[id as usize];
        Dir::ALL.map(|dir| {
            let planned = self.plan(id, dir);
            self.note(hero, &planned);
            let after = self.rules.after(&self.progresses[progress as usize], hero, &planned);
            let progress = after.map_or(progress, |after| self.intern(after));
            let state = State { progress, hero: planned.end(hero) };
            if state == self.states[id as usize] { id } else { self.visit(state, id) }
        })
    }

    fn note(&mut self, hero: Spot, planned: &Move) {
        match *planned {
            Move::Open(chest) => drop(self.worked.insert(chest)),
            Move::Pull(at, _) => drop(self.worked.insert(Spot::new(hero.room, at))),
            Move::Walk { to, ref plates, .. } => {
                self.tiles += (to.x.abs_diff(hero.at.x) + to.y.abs_diff(hero.at.y)) as usize;
                self.worked.extend(plates.iter().map(|plate| Spot::new(hero.room, plate.0)));
            }
            _ => {}
        }
    }

    fn intern(&mut self, progress: Progress) -> u32 {
        let size = size_of_val(progress.marks()) + size_of_val(progress.items());
        let (index, is_new) = self.progresses.insert_full(progress);
        self.tiles += size / 16;
        if is_new {
            self.bytes += PROGRESS_BYTES + size;
            self.wins.push(self.progresses[index].has_won(self.rules.dungeon));
        }
        index as u32
    }

    fn visit(&mut self, state: State, parent: u32) -> u32 {
        let (index, is_new) = self.states.insert_full(state);
        if is_new {
            self.parents.push(parent);
        }
        index as u32
    }

    pub(super) fn ids(&self) -> std::ops::Range<u32> {
        0..self.states.len() as u32
    }

    pub(super) fn hero(&self, id: u32) -> Spot {
        self.states[id as usize].hero
    }

    pub(super) fn progress(&self, id: u32) -> &Progress {
        &self.progresses[self.states[id as usize].progress as usize]
    }

    pub(super) fn progresses(&self) -> impl Iterator<Item = &Progress> {
        self.progresses.iter()
    }

    pub(super) fn is_won(&self, id: u32) -> bool {
        self.wins[self.states[id as usize].progress as usize]
    }

    pub(super) fn plan(&self, id: u32, dir: Dir) -> Move {
        moves::plan(self.rules.dungeon, self.progress(id), self.hero(id), dir, |_| false)
    }

    /// The moves from an expanded state, each with the state that it leads to.
    pub(super) fn moves(&self, id: u32) -> impl Iterator<Item = (Dir, u32)> {
        self.next.get(id as usize).into_iter().flat_map(|next| Dir::ALL.into_iter().zip(*next))
    }

    /// The fewest moves from the start to a state.
    pub(super) fn route(&self, mut id: u32) -> Vec<Dir> {
        let mut route = Vec::new();
        while id != 0 {
            let parent = self.parents[id as usize];
            route.extend(self.moves(parent).find(|step| step.1 == id).map(|step| step.0));
            id = parent;
        }
        route.reverse();
        route
    }

    /// Whether each state can still win, or may as far as the search got.
    pub(super) fn hopeful(&self) -> Vec<bool> {
        // Each state's incoming moves form a linked list, threaded through one array.
        const END: u32 = u32::MAX;
        let mut first = vec![END; self.states.len()];
        let mut later = vec![END; self.next.len() * 4];
        for (edge, to) in self.next.as_flattened().iter().enumerate() {
            later[edge] = std::mem::replace(&mut first[*to as usize], edge as u32);
        }
        let is_seed = |id: u32| self.is_won(id) || id as usize >= self.next.len();
        let mut hopeful: Vec<_> = self.ids().map(is_seed).collect();
        let mut pending: Vec<_> = self.ids().filter(|id| hopeful[*id as usize]).collect();
        while let Some(id) = pending.pop() {
            let mut edge = first[id as usize];
            while edge != END {
                if !std::mem::replace(&mut hopeful[edge as usize / 4], true) {
                    pending.push(edge / 4);
                }
                edge = later[edge as usize];
            }
        }
        hopeful
    }
}
