//! The edges of all portals, in one block of memory.

/// A portal in sight. Every edge between portals has a twin that leads back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) length: u32,
}

/// Where one portal's edges lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Run {
    start: u32,
    len: u32,
}

/// Runs are added in the order that they are first needed. Now and then they are put in the order
/// of their portals, so that a search reads few pages of memory, and forgotten ones are dropped.
#[derive(Debug, Default)]
pub(super) struct Edges {
    all: Vec<Edge>,
    /// How many of them have been put in order.
    tidy: usize,
}

impl Run {
    /// The run of a portal whose edges have not been found.
    pub(super) const UNKNOWN: Self = Self { start: 0, len: u32::MAX };
}

impl Edges {
    #[inline]
    pub(super) fn get(&self, run: Run) -> &[Edge] {
        self.all[run.start as usize..].get(..run.len as usize).unwrap_or_default()
    }

    pub(super) fn add(&mut self, edges: &[Edge]) -> Run {
        let run = Run { start: self.all.len() as u32, len: edges.len() as u32 };
        self.all.extend_from_slice(edges);
        run
    }

    /// Whether so many were added that tidying costs only a few copies for each.
    pub(super) fn is_untidy(&self, portals: usize) -> bool {
        self.all.len() - self.tidy > (self.tidy / 4).max(portals)
    }

    /// Keeps these runs alone, in this order.
    pub(super) fn tidy<'a>(&mut self, runs: impl Iterator<Item = &'a mut Run>) {
        let mut tidied = Self { all: Vec::with_capacity(self.all.len() * 3 / 2), tidy: 0 };
        runs.filter(|run| **run != Run::UNKNOWN).for_each(|run| *run = tidied.add(self.get(*run)));
        *self = Self { tidy: tidied.all.len(), ..tidied };
    }
}
