//! A breadth-first search of one dungeon's states.
//!
//! A state is where the hero stands and what they have done. Few states differ in the second, so
//! each [`Progress`] is stored once, and a state is its number and a tile.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use turnkey_grid::Dir;

use super::relevance::Relevance;
use super::step::Step;
use crate::check::limit::Limit;
use crate::rules::{Move, Progress};
use crate::{ItemId, Spot};

/// The bytes of progress, and the tiles of sliding, that each state of the limit allows.
pub(super) const BYTES_PER_STATE: usize = 48;
const TILES_PER_STATE: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    progress: u32,
    hero: Spot,
}

/// A step of the search in which the hero does not move, but drinks a potion or wastes a bomb or an
/// arrow.
pub(super) struct Waste {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) item: ItemId,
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
    wastes: Vec<Waste>,
    /// The first state that only wasting an item leads to.
    first_wasted: Option<u32>,
    /// Whether it plays on past the wins, as a hero may who leaves an enemy alive for a while.
    pub(super) plays_past_wins: bool,
    /// The fixtures that some move works.
    pub(super) worked: BTreeSet<Spot>,
    bytes: usize,
    tiles: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(rules: &'a Relevance<'a>, items: &[ItemId]) -> Self {
        Self::from(rules, rules.at_start(items), rules.dungeon.start)
    }

    pub(super) fn from(rules: &'a Relevance<'a>, progress: Progress, hero: Spot) -> Self {
        let (progresses, wins, states, parents, next, wastes, first_wasted, worked) =
            Default::default();
        let mut search = Self {
            rules,
            progresses,
            wins,
            states,
            parents,
            next,
            wastes,
            first_wasted,
            plays_past_wins: false,
            worked,
            bytes: 0,
            tiles: 0,
        };
        let progress = search.intern(progress);
        search.worked.insert(hero);
        search.visit(State { progress, hero }, 0);
        search
    }

    /// Expands every state, and returns whether that fitted within the limit. Winning states are
    /// expanded only if `plays_past_wins` is set.
    pub(super) fn run(&mut self, limit: Limit<'_>) -> bool {
        while self.next.len() < self.states.len() {
            if limit.is_passed(self.cost()) {
                return false;
            }
            let id = self.next.len() as u32;
            let next =
                if self.is_won(id) && !self.plays_past_wins { [id; 4] } else { self.expand(id) };
            self.next.push(next);
        }
        true
    }

    /// After [`Self::run`], also lets the hero waste any of these items at any time.
    pub(super) fn waste(&mut self, items: &[ItemId], limit: Limit<'_>) -> bool {
        self.first_wasted = Some(self.ids().end);
        let mut from = 0;
        while !items.is_empty() && from < self.ids().end {
            for &item in items {
                if !self.is_won(from) && self.can_waste(from, item) {
                    let mut after = self.progress(from).clone();
                    after.spend(item);
                    let state = State { progress: self.intern(after), hero: self.hero(from) };
                    let to = self.visit(state, from);
                    self.wastes.push(Waste { from, to, item });
                }
            }
            from += 1;
            if limit.is_passed(self.cost()) || from == self.next.len() as u32 && !self.run(limit) {
                return false;
            }
        }
        true
    }

    /// An arrow is wasted only with its bow.
    fn can_waste(&self, id: u32, item: ItemId) -> bool {
        let (progress, of) = (self.progress(id), |item| self.rules.dungeon.item(item));
        let is_shot = || progress.held().any(|bow| of(bow).shot > 0 && of(bow).ammo == Some(item));
        progress.holds(item) && (of(item).heal + of(item).blast > 0 || is_shot())
    }

    /// After [`Self::run`], plays on past the wins, to learn what else can be reached.
    pub(super) fn expand_wins(&mut self, limit: Limit<'_>) -> bool {
        let mut id = 0;
        while (id as usize) < self.states.len() && !limit.is_passed(self.cost()) {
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
            let step = self.rules.step(&self.progresses[progress as usize], hero, dir);
            self.note(hero, &step);
            let progress = step.after.map_or(progress, |after| self.intern(after));
            let state = State { progress, hero: step.hero };
            if state == self.states[id as usize] { id } else { self.visit(state, id) }
        })
    }

    fn note(&mut self, hero: Spot, step: &Step) {
        let spot = |at| Spot::new(hero.room, at);
        match step.planned {
            Move::Open(at) | Move::Pull(at, _) | Move::Talk { at, .. } => {
                _ = self.worked.insert(spot(at))
            }
            Move::Walk(ref walk) => {
                self.tiles += walk.to.manhattan_distance(hero.at) as usize;
                let touched =
                    walk.plates.iter().map(|plate| plate.0).chain(walk.finds.iter().copied());
                self.worked.extend(touched.chain(walk.push.map(|push| push.to)).map(spot));
            }
            _ => {}
        }
        if self.rules.dungeon.room(step.hero.room).fixtures.contains_key(&step.hero.at) {
            self.worked.insert(step.hero);
        }
    }

    fn intern(&mut self, progress: Progress) -> u32 {
        let size = progress.bytes();
        let (index, is_new) = self.progresses.insert_full(progress);
        self.tiles += size / 16;
        if is_new {
            self.bytes += size;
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

    /// The states that moves alone lead to.
    pub(super) fn move_ids(&self) -> std::ops::Range<u32> {
        0..self.first_wasted.unwrap_or(self.ids().end)
    }

    /// For each progress other than the starting one, the first state that was found with it.
    pub(super) fn changes(&self) -> impl Iterator<Item = u32> {
        let mut newest = 0;
        self.ids().filter(move |id| {
            let progress = self.states[*id as usize].progress;
            let is_new = progress > newest;
            newest = newest.max(progress);
            is_new
        })
    }

    pub(super) fn parent(&self, id: u32) -> u32 {
        self.parents[id as usize]
    }

    pub(super) fn wastes(&self) -> &[Waste] {
        &self.wastes
    }

    /// The first item that is wasted on the way to a state, unless moves alone lead there.
    pub(super) fn first_waste(&self, id: u32) -> Option<&Waste> {
        let is_wasted = |id: &u32| !self.move_ids().contains(id);
        let first = std::iter::successors(Some(id), |id| Some(self.parent(*id)))
            .take_while(is_wasted)
            .last()?;
        let from = self.wastes.partition_point(|waste| waste.from < self.parent(first));
        self.wastes[from..].iter().find(|waste| waste.to == first)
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
        // Wasting an item never helps, so those steps need no following.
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
