//! The fields that are kept, and the rule for which goals get one.
//!
//! A goal gets one when the searches for it have cost as much as a field would, so the total is
//! never much more than twice that of the best choice. Routes are the same either way.

use std::collections::BTreeMap;

use super::field::Field;
use crate::Work;
use crate::spot::Spot;
use crate::tile::Key;

/// The most fields that are kept, and the most distances in them all (96 MB).
const MAX_FIELDS: usize = 512;
const MAX_DISTANCES: usize = 24 << 20;
/// The most goals without a field whose searches are remembered.
const MAX_DEMANDS: usize = 2048;
/// What a field costs on top of its nodes, so that a small map doesn't keep one for every goal.
const OVERHEAD: u64 = 2000;

type Goal = (Spot, Key);

#[derive(Debug, Default)]
pub(super) struct FieldCache {
    /// Each field, and the time of its last use.
    fields: BTreeMap<Goal, (Field, u64)>,
    /// For goals without a field, the nodes that their searches have visited.
    demands: BTreeMap<Goal, u64>,
    clock: u64,
}

impl FieldCache {
    pub(super) fn get(&mut self, goal: Goal) -> Option<&mut Field> {
        let (field, used) = self.fields.get_mut(&goal)?;
        self.clock += 1;
        *used = self.clock;
        Some(field)
    }

    /// Counts nodes that were or will be searched for a goal, on a graph of so many `nodes`.
    pub(super) fn demand(&mut self, goal: Goal, searched: u64, nodes: usize, work: &mut Work) {
        if self.demands.len() == MAX_DEMANDS {
            self.demands.clear();
        }
        let total = self.demands.entry(goal).or_default();
        *total += searched;
        if *total < nodes as u64 + OVERHEAD {
            return;
        }
        self.demands.remove(&goal);
        while self.fields.len() >= MAX_FIELDS.min(MAX_DISTANCES / nodes.max(1)) {
            let oldest = self.fields.iter().min_by_key(|(_, (_, used))| *used);
            let Some((&oldest, _)) = oldest else { break };
            self.fields.remove(&oldest);
        }
        work.fields_built += 1;
        self.fields.insert(goal, (Field::new(goal.0, goal.1), self.clock));
    }

    pub(super) fn note_edit(&mut self, forgotten: &[u32]) {
        self.fields.retain(|_, (field, _)| field.note_edit(forgotten));
    }

    pub(super) fn fields(&mut self) -> impl Iterator<Item = &mut Field> {
        self.fields.values_mut().map(|(field, _)| field)
    }
}
