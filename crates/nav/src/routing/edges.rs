//! The edges of all portals, in one block of memory.

use prefetch_index::prefetch_index;

use super::taut::{Heading, Headings};

/// An edge to a portal in sight. Every edge between portals has a twin that leads back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub(super) to: u32,
    /// The length, and below it a byte for the heading.
    bits: u32,
}

/// Where one portal's edges lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct EdgeRange {
    start: u32,
    len: u16,
    /// The headings of those edges.
    pub(super) headings: Headings,
}

/// A portal's edges are appended when they are first needed. Now and then the block is compacted:
/// forgotten edges are dropped, and the rest are put in the order of their portals, so that a
/// search reads few pages of memory.
#[derive(Debug, Default)]
pub(super) struct Edges {
    all: Vec<Edge>,
    /// How many edges there were after the last compaction.
    in_order: usize,
}

impl Edge {
    #[inline]
    pub(super) fn new(to: u32, length: u32, heading: Heading) -> Self {
        Self { to, bits: length << 8 | u32::from(heading.bits()) }
    }

    #[inline]
    pub(super) fn length(self) -> u32 {
        self.bits >> 8
    }

    #[inline]
    pub(super) fn heading(self) -> Heading {
        Heading::from_bits(self.bits as u8)
    }
}

impl EdgeRange {
    /// The range of a portal whose edges have not been found.
    pub(super) const UNKNOWN: Self = Self { start: u32::MAX, len: 0, headings: Headings::ALL };

    #[inline]
    pub(super) fn is_known(self) -> bool {
        self.start != Self::UNKNOWN.start
    }
}

impl Edges {
    #[inline]
    pub(super) fn get(&self, range: EdgeRange) -> &[Edge] {
        self.all.get(range.start as usize..).map_or(&[], |rest| &rest[..range.len.into()])
    }

    /// Fetches edges into the processor's cache.
    #[inline]
    pub(super) fn prefetch(&self, range: EdgeRange) {
        let (start, len) = (range.start as usize, usize::from(range.len));
        for offset in [0, len / 2, len.wrapping_sub(1)] {
            prefetch_index(&self.all, start.wrapping_add(offset));
        }
    }

    pub(super) fn add(&mut self, edges: &[Edge]) -> EdgeRange {
        self.push(edges, Headings::of(edges.iter().map(|edge| edge.heading())))
    }

    fn push(&mut self, edges: &[Edge], headings: Headings) -> EdgeRange {
        let range = EdgeRange { start: self.all.len() as u32, len: edges.len() as u16, headings };
        self.all.extend_from_slice(edges);
        range
    }

    /// Whether so many edges were added that compacting costs only a few copies for each.
    pub(super) fn needs_compacting(&self, portals: usize) -> bool {
        self.all.len() - self.in_order > (self.in_order / 4).max(portals)
    }

    /// Keeps only these ranges, in this order.
    pub(super) fn compact<'a>(&mut self, ranges: impl Iterator<Item = &'a mut EdgeRange>) {
        let mut compacted = Self { all: Vec::with_capacity(self.all.len() * 3 / 2), in_order: 0 };
        for range in ranges.filter(|range| range.is_known()) {
            *range = compacted.push(self.get(*range), range.headings);
        }
        *self = Self { in_order: compacted.all.len(), ..compacted };
    }
}
