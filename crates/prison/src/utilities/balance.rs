//! What one network is given and asked for, and what it sheds.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included, Unbounded};

use turnkey_grid::Pos;

use crate::content::Circuit;
use crate::site::{Object, Site};

/// An object's place in the order of supply: its circuit, its tile, and whether it hangs.
pub(super) type Rank = (Circuit, Pos, bool);

const FIRST: Rank = (Circuit::Vital, Pos::new(0, 0, 0), false);

#[derive(Clone, Debug, Default)]
pub(crate) struct Balance {
    draws: BTreeMap<Rank, u32>,
    /// What each source gives, by its north-west tile.
    feeds: BTreeMap<Pos, u32>,
    pub(crate) load: u32,
    pub(crate) capacity: u32,
    /// From this rank on, objects go without.
    shed_from: Option<Rank>,
}

impl Balance {
    pub(crate) fn sources(&self) -> impl Iterator<Item = Pos> {
        self.feeds.keys().copied()
    }

    /// The objects that draw on it, the first to be shed first.
    pub(crate) fn users(&self, site: &Site) -> impl Iterator<Item = Object> {
        self.draws.keys().rev().filter_map(|(_, at, hangs)| {
            if *hangs { site.fitting_at(*at) } else { site.object_at(*at) }
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.draws.is_empty() && self.feeds.is_empty()
    }

    pub(super) fn serves(&self, rank: Rank) -> bool {
        self.shed_from.is_none_or(|first| rank < first)
    }

    pub(super) fn set_draw(&mut self, rank: Rank, draw: Option<u32>) {
        self.load = self.load - replace(&mut self.draws, rank, draw) + draw.unwrap_or(0);
    }

    pub(super) fn set_feed(&mut self, at: Pos, feed: Option<u32>) {
        self.capacity = self.capacity - replace(&mut self.feeds, at, feed) + feed.unwrap_or(0);
    }

    /// Cuts off objects, the least important first, until the load fits the capacity. Returns the
    /// tiles of those that gained or lost their supply.
    pub(super) fn settle(&mut self) -> impl Iterator<Item = Pos> {
        let shed_from = match self.capacity {
            0 => Some(FIRST),
            capacity => {
                let mut excess = self.load.saturating_sub(capacity);
                let is_needed = |(_, draw): &(&Rank, &u32)| {
                    let is_needed = excess > 0;
                    excess = excess.saturating_sub(**draw);
                    is_needed
                };
                self.draws.iter().rev().take_while(is_needed).last().map(|(rank, _)| *rank)
            }
        };
        let bounds = match (std::mem::replace(&mut self.shed_from, shed_from), shed_from) {
            (Some(a), Some(b)) => Some((Included(a.min(b)), Excluded(a.max(b)))),
            (Some(first), None) | (None, Some(first)) => Some((Included(first), Unbounded)),
            (None, None) => None,
        };
        bounds.into_iter().flat_map(|bounds| self.draws.range(bounds)).map(|((_, at, _), _)| *at)
    }
}

/// Sets or removes an entry, and gives what it was.
fn replace<K: Ord>(map: &mut BTreeMap<K, u32>, key: K, value: Option<u32>) -> u32 {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    }
    .unwrap_or(0)
}
