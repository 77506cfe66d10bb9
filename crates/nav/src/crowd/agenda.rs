use std::collections::BTreeSet;
use std::num::Wrapping;

use prefetch_index::prefetch_index;
use turnkey_grid::{BusyLayer, ChunkId, Extent};

use super::Walker;
use crate::Class;
use crate::spot::Spot;

/// More ticks than the slowest step takes.
pub(super) const HORIZON: u64 = 128;

/// Who needs attention when. All of it follows from the walkers, so it is not saved.
#[derive(Clone, Debug)]
pub(super) struct Agenda {
    /// For each coming tick, a bit for each walker to wake. Waking one needlessly does no harm.
    wheel: Vec<Vec<u64>>,
    /// How many walkers are stepping onto each tile. One byte a tile keeps this in the processor's
    /// cache. If a count wraps round in a crush, the only effect is that a walker is not slowed.
    traffic: BusyLayer<Wrapping<u8>>,
    pub(super) requests: BTreeSet<Request>,
}

/// A wish for a route. The oldest come first, and those for one goal together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Request {
    pub(super) asked: u64,
    pub(super) goal: Spot,
    pub(super) class: Class,
    pub(super) id: u32,
}

impl Request {
    pub(super) fn of(id: u32, walker: &Walker) -> Option<Self> {
        Some(Self {
            asked: walker.errand.asked?,
            goal: Spot::of(walker.goal()?),
            class: walker.class,
            id,
        })
    }
}

impl Agenda {
    pub(super) fn new(extent: Extent) -> Self {
        let (wheel, traffic) = (vec![Vec::new(); HORIZON as usize], BusyLayer::blank(extent));
        Self { wheel, traffic, requests: BTreeSet::new() }
    }

    #[inline]
    pub(super) fn wake(&mut self, id: u32, tick: u64) {
        let (words, word) = (&mut self.wheel[(tick % HORIZON) as usize], id as usize / 64);
        if word >= words.len() {
            words.resize(word + 1, 0);
        }
        words[word] |= 1 << (id % 64);
    }

    /// Takes the walkers to wake at a tick, in the order of their ids.
    pub(super) fn take_due(&mut self, tick: u64) -> Vec<u32> {
        let mut due = Vec::new();
        for (word, mut bits) in (0..).zip(self.wheel[(tick % HORIZON) as usize].drain(..)) {
            while bits != 0 {
                due.push(word * 64 + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
        due
    }

    #[inline]
    pub(super) fn prefetch_traffic(&self, chunk: ChunkId, index: u8) {
        if let Some(counts) = self.traffic.chunk(chunk) {
            prefetch_index(counts, index.into());
        }
    }

    /// The number of walkers that are stepping onto a tile.
    #[inline]
    pub(super) fn traffic(&mut self, spot: Spot) -> &mut Wrapping<u8> {
        let (chunk, index) = self.traffic.extent().locate(spot.pos());
        &mut self.traffic.chunk_mut(chunk)[usize::from(index)]
    }
}
