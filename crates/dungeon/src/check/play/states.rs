//! The positions that a search of the real game has come to, stored compactly.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::Position;
use crate::game::{Moment, Rosters};
use crate::rules::Progress;
use crate::{Dungeon, Enemy, Spot};

/// Roughly what stored [`Rosters`] take besides their lists.
const ROSTERS_BYTES: usize = 400;

/// A position without the hero's life. That is stored beside it, because more life is never worse.
#[derive(PartialEq, Eq, Hash)]
struct State {
    stage: u8,
    beat: u8,
    alarm: u8,
    /// The life that the hero brought to this dungeon, counted only where it raises their full
    /// life.
    brought: u32,
    progress: u32,
    elsewhere: u32,
    hero: Spot,
    enemies: Box<[Enemy]>,
}

/// Few positions differ in their progress or in the other rooms' enemies, so those are stored once.
#[derive(Default)]
pub(super) struct States {
    progresses: IndexSet<Progress, FxBuildHasher>,
    rosters: IndexSet<Arc<Rosters>, FxBuildHasher>,
    /// Each with the most life that it has been reached with.
    states: IndexMap<State, u32, FxBuildHasher>,
    /// The bytes that are stored, and those that have been hashed.
    pub(super) bytes: usize,
    pub(super) work: usize,
}

impl States {
    /// The position of a state, with the most life that it has been reached with.
    pub(super) fn position(&self, index: u32) -> Position {
        let (&State { stage, beat, alarm, brought, progress, elsewhere, hero, ref enemies }, &life) =
            self.get(index);
        let progress = self.progresses[progress as usize].clone();
        let elsewhere = self.rosters[elsewhere as usize].clone();
        let now =
            Moment { hero, life, progress, enemies: enemies.to_vec(), elsewhere, beat, alarm };
        Position { stage: stage.into(), brought, now }
    }

    /// Notes a position and returns its state, unless that has been reached with as much life.
    /// `before` is the moment that it was played from, with its state.
    pub(super) fn reach(
        &mut self,
        dungeon: &Dungeon,
        position: Position,
        before: Option<(&Moment, u32)>,
    ) -> Option<u32> {
        let Position { stage, brought, now } = position;
        let Moment { hero, life, progress, enemies, elsewhere, beat, alarm } = now;
        // What it shares with the moment before, which is usually most, needs no looking up.
        let progress = match before.filter(|(now, _)| now.progress.is_shared_with(&progress)) {
            Some((_, state)) => self.get(state).0.progress,
            None => self.intern_progress(progress),
        };
        let elsewhere = match before.filter(|(now, _)| Arc::ptr_eq(&now.elsewhere, &elsewhere)) {
            Some((_, state)) => self.get(state).0.elsewhere,
            None => self.intern_rosters(elsewhere, &enemies),
        };
        let size = size_of::<State>() + size_of_val(&*enemies);
        let (stage, brought, enemies) = (stage as u8, brought.max(dungeon.life), enemies.into());
        let entry = self.states.entry(State {
            stage,
            beat,
            alarm,
            brought,
            progress,
            elsewhere,
            hero,
            enemies,
        });
        let (index, best) = (entry.index() as u32, entry.or_insert(0));
        (life > *best).then(|| {
            (*best, self.bytes) = (life, self.bytes + size);
            index
        })
    }

    fn get(&self, index: u32) -> (&State, &u32) {
        self.states.get_index(index as usize).expect("every index comes from this map")
    }

    fn intern_progress(&mut self, progress: Progress) -> u32 {
        let size = progress.bytes();
        let (index, is_new) = self.progresses.insert_full(progress);
        self.work += size;
        self.bytes += usize::from(is_new) * size;
        index as u32
    }

    fn intern_rosters(&mut self, rosters: Arc<Rosters>, here: &[Enemy]) -> u32 {
        let size = 64 * rosters.len() + size_of_val(here);
        let (index, is_new) = self.rosters.insert_full(rosters);
        self.work += size;
        self.bytes += usize::from(is_new) * (size + ROSTERS_BYTES);
        index as u32
    }
}
