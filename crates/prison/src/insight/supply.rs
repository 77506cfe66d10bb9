//! The networks and their loads, and why an object goes without.

use std::collections::BTreeSet;

use turnkey_grid::Pos;

use super::Inquiry;
use crate::content::{CrisisKind, Utility};
use crate::site::Object;
use crate::utilities::{Grid, NetworkId, Wiring, touching};
use crate::words::{Cause, Lack, Reason};
use crate::world::World;

/// An explanation looks at no more tiles than this for where a line ends.
const MOST_TILES: usize = 30_000;
/// One inquiry makes no more of those searches than this.
const MOST_SEARCHES: usize = 8;

/// The cables or pipes that are joined to one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Network {
    /// One of its tiles, which stands for it.
    pub at: Pos,
    /// What the objects on it ask for. One that is on several networks counts on each.
    pub load: u32,
    /// What its sources give it now.
    pub capacity: u32,
    /// Whether any of those objects goes without. It may be served by another network.
    pub is_short: bool,
}

/// The objects that go without for one reason: those of an enclosed space, or else one alone.
pub(super) type Outage = (Utility, Result<usize, Pos>);

pub(crate) fn networks(world: &World, utility: Utility) -> Vec<Network> {
    let grids = world.supply.iter().map(|supply| supply.grid(utility));
    let mut all: Vec<_> = grids
        .flat_map(|grid| grid.networks.all().filter_map(move |id| describe(world, grid, id)))
        .collect();
    all.sort_by_key(|network| network.at);
    all
}

pub(crate) fn network_at(world: &World, utility: Utility, at: Pos) -> Option<Network> {
    let grid = world.supply.as_ref()?.grid(utility);
    describe(world, grid, grid.networks.at(at)?)
}

fn describe(world: &World, grid: &Grid, id: NetworkId) -> Option<Network> {
    let (load, capacity) = grid.balance(id).map_or((0, 0), |it| (it.load, it.capacity));
    let site = &world.site;
    let mut users =
        grid.balance(id).filter(|_| load > capacity).into_iter().flat_map(|it| it.users(site));
    let is_short = users.any(|object| site.lacks(object, grid.utility));
    Some(Network { at: grid.networks.first_tile(id)?, load, capacity, is_short })
}

impl Inquiry<'_> {
    /// Why an object goes without a utility, such as "the cooker has no power: the cable ends at 40,12".
    pub fn no_supply(&mut self, object: Object, utility: Utility) -> Option<Cause> {
        Some(self.why_without(object, utility)?.worded(self.world.content))
    }

    /// The same for the first utility that it lacks.
    pub(super) fn why_unsupplied(&mut self, object: Object) -> Option<Reason> {
        Utility::ALL.iter().find_map(|utility| self.why_without(object, *utility))
    }

    pub(super) fn why_without(&mut self, object: Object, utility: Utility) -> Option<Reason> {
        let lack = self
            .world
            .site
            .lacks(object, utility)
            .then(|| self.lack_of_supply(object, utility))??;
        Some(Reason::Unsupplied(object.kind, object.at, utility, lack))
    }

    pub(super) fn lack_of_supply(&mut self, object: Object, utility: Utility) -> Option<Lack> {
        let world = self.world;
        let (supply, site) = (world.supply.as_ref()?, &world.site);
        let (grid, extent) = (supply.grid(utility), site.extent());
        let hookup = grid.hookup(extent, object)?;
        let outage = (utility, hookup.space.ok_or(object.at));
        if let Some(known) = self.outages.get(&outage) {
            return Some(known.clone());
        }
        // Networks are compared by their sources, as their numbers differ after loading.
        let balances = hookup.networks.iter().filter_map(|id| grid.balance(*id));
        let fed =
            balances.filter_map(|it| Some((it.capacity, it.sources().next()?, it.load))).max();
        let sources =
            hookup.networks.iter().filter_map(|id| grid.balance(*id)).flat_map(|it| it.sources());
        let broken = sources
            .filter_map(|at| site.object_at(at))
            .filter(|it| !site.is_in_order(*it))
            .min_by_key(|it| it.at);
        let lack = match fed {
            _ if let Some(source) = broken => Lack::BrokenSource(source.kind, source.at),
            Some((0, source, _)) => self.idle_source(site.object_at(source)?),
            Some((capacity, at, load)) => {
                Lack::Overload { at, load, capacity, is_cut: supply.is_cut() }
            }
            None => self.gap(grid, object),
        };
        self.outages.insert(outage, lack.clone());
        Some(lack)
    }

    /// Why a source that is in order gives nothing.
    fn idle_source(&mut self, source: Object) -> Lack {
        let world = self.world;
        if let Some(lack) = world
            .site
            .lacks(source, Utility::Power)
            .then(|| self.lack_of_supply(source, Utility::Power))
            .flatten()
        {
            Lack::UnpoweredSource(source.kind, Box::new(lack))
        } else if world.state.crises.is_on(CrisisKind::PowerCut) {
            Lack::PowerCut
        } else {
            Lack::NoSource
        }
    }

    /// Where the supply stops short of an object that is on no network with a source.
    fn gap(&mut self, grid: &Grid, object: Object) -> Lack {
        let World { site, rooms, .. } = self.world;
        if !grid
            .sources()
            .any(|it| it.object.kind.feed(grid.utility).is_some_and(|feed| feed.capacity > 0))
        {
            return Lack::NoSource;
        }
        let wiring =
            Wiring { site, rooms, grid, plot: site.extent().rect(), most_tiles: MOST_TILES };
        let may_search = self.gaps_searched < MOST_SEARCHES;
        self.gaps_searched += 1;
        let Some(run) =
            may_search.then(|| wiring.cheapest_run(object, 0, &BTreeSet::new())).flatten()
        else {
            return Lack::NotConnected;
        };
        let carries = |at: &Pos| site.tile(*at).carries(grid.utility);
        match run.iter().copied().take_while(carries).last() {
            Some(at) if touching(at).filter(carries).count() < 2 => Lack::LineEnds(at),
            Some(at) => Lack::LinePasses(at),
            None => site
                .object_at(run[0])
                .map_or(Lack::NotConnected, |it| Lack::NoLineUnder(it.kind, it.at)),
        }
    }
}
