//! Queues at doors and stairs. Walkers never block a tile, so no queue waits for another.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use crate::spot::Spot;

/// How long a gate is remembered after its last use, which is also the slowest rate.
pub(super) const MEMORY: u8 = 20;

/// A door or stairs in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GateUse {
    /// The door, or the foot of the stairs.
    pub at: Pos,
    /// The tick at which someone last stepped in.
    pub last_entered: u64,
    /// How many are queueing.
    pub waiting: usize,
}

/// The doors and stairs that are in use or about to be.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Gates {
    /// Ticks from one walker to the next.
    pub(super) interval: u8,
    pub(super) in_use: BTreeMap<Spot, Gate>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Gate {
    pub(super) entered: Option<u64>,
    pub(super) queue: VecDeque<u32>,
    /// The walkers that have settled on this gate, those in its queue included.
    pub(super) claims: u32,
}

impl Gate {
    pub(super) fn is_ready(&self, now: u64, interval: u8) -> bool {
        self.entered.is_none_or(|entered| now - entered >= interval.into())
    }

    pub(super) fn report(&self, at: Spot) -> Option<GateUse> {
        Some(GateUse { at: at.pos(), last_entered: self.entered?, waiting: self.queue.len() })
    }
}

impl Gates {
    /// The ticks that a newcomer should expect to wait.
    #[inline]
    pub(super) fn wait(&self, gate: Spot) -> u32 {
        self.in_use.get(&gate).map_or(0, |gate| gate.claims * u32::from(self.interval))
    }

    /// Moves a walker's claim, which is held in `claim`, to another gate or to none.
    pub(super) fn claim(&mut self, claim: &mut Option<Spot>, gate: Option<Spot>) {
        if let Some(old) = std::mem::replace(claim, gate).and_then(|old| self.in_use.get_mut(&old))
        {
            old.claims -= 1;
        }
        if let Some(gate) = gate {
            self.in_use.entry(gate).or_default().claims += 1;
        }
    }

    /// Lets a walker in if it is its turn, and queues it otherwise.
    pub(super) fn enter(&mut self, at: Spot, id: u32, first_in_line: bool, now: u64) -> bool {
        let gate = self.in_use.entry(at).or_default();
        let enters = gate.is_ready(now, self.interval) && (first_in_line || gate.queue.is_empty());
        if enters {
            gate.entered = Some(now);
        } else {
            gate.queue.push_back(id);
        }
        enters
    }

    pub(super) fn leave_queue(&mut self, at: Spot, id: u32) {
        let Some(gate) = self.in_use.get_mut(&at) else { return };
        if let Some(place) = gate.queue.iter().position(|queued| *queued == id) {
            gate.queue.remove(place);
        }
    }

    /// Takes the first in a queue, if its turn has come.
    pub(super) fn call_next(&mut self, at: Spot, now: u64) -> Option<u32> {
        let gate = self.in_use.get_mut(&at).filter(|gate| gate.is_ready(now, self.interval))?;
        gate.queue.pop_front()
    }

    /// Forgets the gates that nobody uses, and lists those whose queue can move, each with its
    /// first walker.
    pub(super) fn sweep(&mut self, now: u64) -> Vec<(Spot, u32)> {
        let mut ready = Vec::new();
        self.in_use.retain(|at, gate| {
            if gate.is_ready(now, self.interval) {
                ready.extend(gate.queue.front().map(|first| (*at, *first)));
            }
            gate.claims > 0 || !gate.is_ready(now, MEMORY)
        });
        ready
    }
}
