//! The cheapest run of cable or pipe from an object to a supply.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Layer, Pos, Rect};

use super::grid::{REACH, spaces_served};
use super::{Grid, NetworkId, touching};
use crate::rooms::Rooms;
use crate::site::{Object, Site};

/// What a run is looked for in.
#[derive(Clone, Copy)]
pub(crate) struct Wiring<'a> {
    pub(crate) site: &'a Site,
    pub(crate) rooms: &'a Rooms,
    pub(crate) grid: &'a Grid,
    /// The land on which a line may be laid.
    pub(crate) plot: Rect,
    /// The search gives up after looking at this many tiles.
    pub(crate) most_tiles: usize,
}

impl Wiring<'_> {
    /// The tiles from the supply to the object, with those that have a line already. The supply is
    /// a source or network with `units` to spare, or one of the `planned` tiles.
    pub(crate) fn cheapest_run(
        &self,
        object: Object,
        units: u32,
        planned: &BTreeSet<Pos>,
    ) -> Option<Vec<Pos>> {
        let Self { site, grid, .. } = *self;
        let own = &grid.hookup(site.extent(), object)?.networks;
        let has_spare = |network: NetworkId| {
            let more = if own.contains(&network) { 0 } else { units };
            grid.balance(network)
                .is_some_and(|it| it.capacity > 0 && (units == 0 || it.load + more <= it.capacity))
        };
        let idle = grid.sources().filter(|it| {
            it.networks.iter().all(|network| !self.is_live(*network))
                && self.could_feed(it.object) >= units.max(1)
        });
        let idle: BTreeSet<_> = idle.flat_map(|it| it.object.tiles()).map(|(at, _)| at).collect();
        if idle.is_empty() && planned.is_empty() && !grid.networks.all().any(has_spare) {
            return None;
        }
        let is_supply = |at: Pos| {
            idle.contains(&at)
                || planned.contains(&at)
                || grid.networks.at(at).is_some_and(has_spare)
        };
        self.search(self.outlets(object), is_supply, |at| {
            site.tile(at).carries(grid.utility) || planned.contains(&at)
        })
    }

    fn is_live(&self, network: NetworkId) -> bool {
        self.grid.balance(network).is_some_and(|it| it.capacity > 0)
    }

    /// What a source gives in ordinary times, once it has the power that it needs.
    fn could_feed(&self, source: Object) -> u32 {
        let feed = source.kind.feed(self.grid.utility).filter(|_| self.site.is_in_order(source));
        feed.map_or(0, |feed| feed.capacity.into())
    }

    /// The tiles under which a line would supply an object.
    fn outlets(&self, object: Object) -> BTreeSet<Pos> {
        let Self { site, rooms, .. } = *self;
        let Some(space) = rooms.enclosure(object.at) else {
            return object
                .footprint()
                .grown(REACH)
                .points()
                .map(|point| point.on(object.at.z))
                .collect();
        };
        let near = rooms.space_tiles(object.at).flat_map(|at| at.sides().into_iter().chain([at]));
        near.filter(|at| spaces_served(site, rooms, *at).any(|other| other == space)).collect()
    }

    /// A breadth-first search in which a tile that has a line costs nothing, and any other costs one.
    fn search(
        &self,
        starts: BTreeSet<Pos>,
        is_goal: impl Fn(Pos) -> bool,
        is_laid: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        let site = self.site;
        let is_open = |at: Pos| {
            site.extent().contains(at)
                && !site.is_void(at)
                && (self.plot.contains(at.point()) || is_laid(at))
        };
        let (mut came_from, mut waiting) =
            (Layer::<Option<Pos>>::new(site.extent()), VecDeque::new());
        let mut visit = |waiting: &mut VecDeque<Pos>, at: Pos, from: Pos| {
            if is_open(at) && came_from.get(at).is_none() {
                came_from.set(at, Some(from));
                if is_laid(at) { waiting.push_front(at) } else { waiting.push_back(at) }
            }
        };
        starts.into_iter().for_each(|at| visit(&mut waiting, at, at));
        for _ in 0..self.most_tiles {
            let at = waiting.pop_front()?;
            if is_goal(at) {
                let back = |at: &Pos| came_from.get(*at).filter(|before| before != at);
                return Some(std::iter::successors(Some(at), back).collect());
            }
            touching(at).for_each(|next| visit(&mut waiting, next, at));
        }
        None
    }
}
