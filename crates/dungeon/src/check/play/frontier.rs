//! Which state to try next.
//!
//! States are sorted into levels by how much the hero has achieved. The highest level gets the most
//! turns and each lower one fewer, so the search presses on, yet finds its way round an early mistake.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The states that are taken from one level before the levels are weighed again.
const BATCH: u64 = 32;

#[derive(Default)]
struct Level {
    /// Each state's cost and node. Nodes are numbered in the order found, so ties go breadth first.
    waiting: BinaryHeap<Reverse<(i64, u32)>>,
    taken: u64,
}

#[derive(Default)]
pub(super) struct Frontier {
    levels: Vec<Level>,
    current: usize,
}

impl Frontier {
    pub(super) fn push(&mut self, level: usize, cost: i64, node: u32) {
        self.levels.resize_with(self.levels.len().max(level + 1), Level::default);
        self.levels[level].waiting.push(Reverse((cost, node)));
    }

    pub(super) fn pop(&mut self) -> Option<u32> {
        let level = self.levels.get(self.current)?;
        if level.waiting.is_empty() || level.taken.is_multiple_of(BATCH) {
            let live =
                self.levels.iter().enumerate().rev().filter(|(_, level)| !level.waiting.is_empty());
            let debt = |(rank, (_, level)): &(u64, (usize, &Level))| {
                (level.taken + 8 * BATCH) * rank * rank.isqrt()
            };
            self.current = (1..).zip(live).min_by_key(debt)?.1.0;
        }
        let level = &mut self.levels[self.current];
        level.taken += 1;
        level.waiting.pop().map(|Reverse((_, node))| node)
    }
}
