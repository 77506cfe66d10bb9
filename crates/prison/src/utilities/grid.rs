//! One utility across the whole prison: which networks each object is on, and whom they serve.
//!
//! Each chunk adds its share to the sums of spaces and networks. When a chunk may have changed, its
//! old share is taken out and its new one put in, and no other chunk is looked at.

use std::collections::{BTreeMap, BTreeSet};

use smallvec::SmallVec;
use turnkey_grid::{ChunkId, ChunkMask, Extent, Pos, Rect};

use super::balance::Rank;
use super::{Balance, NetworkId, Networks};
use crate::content::Utility;
use crate::rooms::Rooms;
use crate::site::{Object, Site};

/// An object outside any enclosed space draws from the networks within this many tiles.
pub(crate) const REACH: u16 = 3;

type NetworkIds = SmallVec<[NetworkId; 2]>;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) utility: Utility,
    pub(crate) networks: Networks,
    /// For each chunk, the enclosed spaces that its lines serve, each with the line's network.
    outlets: BTreeMap<ChunkId, BTreeSet<(usize, NetworkId)>>,
    /// The same the other way: each space and network, with the number of chunks that join them.
    served: BTreeMap<(usize, NetworkId), u32>,
    /// For each chunk, the objects that draw or feed.
    hookups: BTreeMap<ChunkId, Vec<Hookup>>,
    /// Each space, with each chunk in which an object of it draws.
    users: BTreeSet<(usize, ChunkId)>,
    balances: BTreeMap<NetworkId, Balance>,
    /// The work done so far.
    pub(crate) chunks_wired: u64,
}

/// An object that draws or feeds, and the networks that it is on.
#[derive(Clone, Debug)]
pub(crate) struct Hookup {
    pub(crate) object: Object,
    pub(crate) networks: NetworkIds,
    /// The enclosed space that one which draws is supplied through.
    pub(crate) space: Option<usize>,
    /// What it draws, or what it can feed now.
    pub(crate) units: u32,
    /// Only one that draws has a rank.
    rank: Option<Rank>,
}

impl Grid {
    pub(super) fn new(extent: Extent, utility: Utility) -> Self {
        let (outlets, served, hookups, users, balances) = Default::default();
        Self {
            utility,
            networks: Networks::new(extent),
            outlets,
            served,
            hookups,
            users,
            balances,
            chunks_wired: 0,
        }
    }

    pub(crate) fn balance(&self, network: NetworkId) -> Option<&Balance> {
        self.balances.get(&network)
    }

    pub(crate) fn hookup(&self, extent: Extent, object: Object) -> Option<&Hookup> {
        self.hookups.get(&extent.locate(object.at).0)?.iter().find(|it| it.object == object)
    }

    /// Every object that feeds this utility, connected or not.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Hookup> {
        self.hookups.values().flatten().filter(|it| it.rank.is_none())
    }

    /// Catches up with the chunks whose tiles or spaces have changed, and gives those in which an
    /// object has gained or lost its supply.
    pub(super) fn update(
        &mut self,
        site: &mut Site,
        rooms: &Rooms,
        edited: &BTreeSet<ChunkId>,
        is_cut: bool,
    ) -> Vec<ChunkId> {
        let (extent, mut relabelled) = (site.extent(), BTreeSet::new());
        for chunk in edited {
            self.networks.update(*chunk, lines_in(site, *chunk, self.utility), &mut relabelled);
        }
        let around = |chunk: &ChunkId| {
            extent.chunks_in(extent.chunk_rect(*chunk).grown(1), extent.origin(*chunk).z)
        };
        // A line under a wall serves the space beside it, which may lie in the next chunk.
        let mut stale: BTreeSet<_> =
            edited.iter().copied().chain(relabelled.iter().flat_map(around)).collect();
        let near: BTreeSet<_> = edited.iter().flat_map(around).chain(relabelled).collect();
        let spaces: BTreeSet<_> =
            near.into_iter().flat_map(|chunk| self.find_outlets(site, rooms, chunk)).collect();
        for space in spaces {
            stale.extend(
                self.users
                    .range((space, ChunkId(0))..(space + 1, ChunkId(0)))
                    .map(|(_, chunk)| *chunk),
            );
        }

        let mut touched = BTreeSet::new();
        stale.iter().for_each(|chunk| self.wire(site, rooms, *chunk, is_cut, &mut touched));
        for network in touched {
            let balance = self.balances.entry(network).or_default();
            stale.extend(balance.settle().map(|at| extent.locate(at).0));
            if balance.is_empty() {
                self.balances.remove(&network);
            }
        }
        stale
            .into_iter()
            .filter(|chunk| site.set_lacking(*chunk, self.utility, self.unserved(*chunk)))
            .collect()
    }

    /// Lists a chunk's outlets again, and gives the spaces that gained or lost a network by it.
    fn find_outlets(&mut self, site: &Site, rooms: &Rooms, chunk: ChunkId) -> Vec<usize> {
        let lines =
            self.networks.tiles_in(chunk).tiles().map(|index| site.extent().pos(chunk, index));
        let outlets =
            |at: Pos| spaces_served(site, rooms, at).zip(self.networks.at(at).into_iter().cycle());
        let now: BTreeSet<_> = lines.flat_map(outlets).collect();
        let (before, mut changed) = (self.outlets.remove(&chunk).unwrap_or_default(), Vec::new());
        for outlet in before.symmetric_difference(&now) {
            let old = self.served.remove(outlet).unwrap_or(0);
            let new = if now.contains(outlet) { old + 1 } else { old - 1 };
            self.served.extend((new > 0).then_some((*outlet, new)));
            changed.extend((old.min(new) == 0).then_some(outlet.0));
        }
        self.outlets.extend((!now.is_empty()).then_some((chunk, now)));
        changed
    }

    /// Takes a chunk's objects off their networks, and puts those that are there now on theirs.
    fn wire(
        &mut self,
        site: &Site,
        rooms: &Rooms,
        chunk: ChunkId,
        is_cut: bool,
        touched: &mut BTreeSet<NetworkId>,
    ) {
        self.chunks_wired += 1;
        let before = self.hookups.remove(&chunk).unwrap_or_default();
        let now: Vec<_> =
            site.objects_in(chunk).filter_map(|it| self.hook_up(site, rooms, it, is_cut)).collect();
        for (hookups, is_there) in [(&before, false), (&now, true)] {
            for hookup in hookups {
                match hookup.space {
                    Some(space) if is_there => _ = self.users.insert((space, chunk)),
                    Some(space) => _ = self.users.remove(&(space, chunk)),
                    None => {}
                }
                for network in &hookup.networks {
                    let (balance, units) = (
                        self.balances.entry(*network).or_default(),
                        is_there.then_some(hookup.units),
                    );
                    match hookup.rank {
                        Some(rank) => balance.set_draw(rank, units),
                        None => balance.set_feed(
                            hookup.object.at,
                            units.map(|all| all / hookup.networks.len() as u32),
                        ),
                    }
                    touched.insert(*network);
                }
            }
        }
        self.hookups.extend((!now.is_empty()).then_some((chunk, now)));
    }

    fn hook_up(&self, site: &Site, rooms: &Rooms, object: Object, is_cut: bool) -> Option<Hookup> {
        let under = |rect: Rect| {
            let found: BTreeSet<_> =
                rect.points().filter_map(|point| self.networks.at(point.on(object.at.z))).collect();
            found.into_iter().collect()
        };
        if let Some(feed) = object.kind.feed(self.utility) {
            let capacity = if is_cut { feed.in_power_cut } else { feed.capacity };
            // Only power has been worked out for this tile so far. Its other marks may be those of an earlier object.
            let has_power = self.utility == Utility::Power || !site.lacks(object, Utility::Power);
            let units = if site.is_in_order(object) && has_power { capacity.into() } else { 0 };
            return Some(Hookup {
                object,
                networks: under(object.footprint()),
                space: None,
                units,
                rank: None,
            });
        }
        let (demand, space) = (object.kind.demand(self.utility)?, rooms.enclosure(object.at));
        let networks = match space {
            Some(space) => self
                .served
                .range((space, 0)..(space + 1, 0))
                .map(|((_, network), _)| *network)
                .collect(),
            None => under(object.footprint().grown(REACH)),
        };
        let rank = Some((demand.circuit, object.at, object.kind.def().mount.is_some()));
        Some(Hookup { object, networks, space, units: demand.draw.into(), rank })
    }

    fn unserved(&self, chunk: ChunkId) -> impl Iterator<Item = Object> {
        let goes_without = |hookup: &&Hookup| {
            hookup.rank.is_some_and(|rank| {
                !hookup.networks.iter().any(|network| self.balances[network].serves(rank))
            })
        };
        self.hookups.get(&chunk).into_iter().flatten().filter(goes_without).map(|it| it.object)
    }
}

/// The enclosed spaces that a line on this tile supplies.
pub(super) fn spaces_served(site: &Site, rooms: &Rooms, at: Pos) -> impl Iterator<Item = usize> {
    let beside = site.tile(at).divides().then(|| at.sides());
    beside.into_iter().flatten().chain([at]).filter_map(|at| rooms.enclosure(at))
}

fn lines_in(site: &Site, chunk: ChunkId, utility: Utility) -> ChunkMask {
    let mut lines = ChunkMask::EMPTY;
    for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
        lines.set(index, tile.carries(utility));
    }
    lines
}
