//! The rules for cables and pipes.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Pos;

use super::{Area, Plan, Planner, Skip};
use crate::content::Utility;
use crate::rooms::Rooms;
use crate::site::{Object, Site};
use crate::utilities::Wiring;

/// Lays the area's outline, under whatever stands there.
pub(super) fn lay(planner: Planner, area: Area, utility: Utility) -> Plan {
    Plan::of_points(planner, area, area.rect.outline(), |pos, tile| {
        Skip::NoFloor.when(planner.site.is_void(pos))?;
        Skip::AlreadyThere.when(tile.carries(utility))?;
        Ok(tile.with_line(utility, true))
    })
}

pub(super) fn take_up(planner: Planner, area: Area, utility: Utility) -> Plan {
    Plan::of_area(planner, area, |_, tile| {
        Skip::NothingThere.when(!tile.carries(utility))?;
        Ok(tile.with_line(utility, false))
    })
}

/// Lays the cheapest lines that supply the room at a tile, and any pump that this calls on.
pub(super) fn connect(planner: Planner, rooms: &Rooms, at: Pos) -> Plan {
    let (site, mut plan) = (planner.site, Plan::of_whole_site(planner));
    let (mut wanting, mut results) = (served_with(site, rooms, at), BTreeMap::new());
    let mut refusals = BTreeSet::new();
    let grids = planner
        .supply
        .into_iter()
        .flat_map(|supply| [Utility::Water, Utility::Power].map(|it| supply.grid(it)));
    for grid in grids {
        let plot = planner.limits.plot.unwrap_or(site.extent().rect());
        let wiring = Wiring { site, rooms, grid, plot, most_tiles: usize::MAX };
        let planned = runs(wiring, &wanting, &mut refusals);
        wanting.extend(pumps_behind(wiring, &planned));
        for at in planned.into_iter().filter(|at| !site.tile(*at).carries(grid.utility)) {
            let tile = results.entry(at).or_insert(site.tile(at));
            *tile = tile.with_line(grid.utility, true);
        }
    }
    if results.is_empty() && refusals.is_empty() {
        let is_short =
            wanting.iter().any(|it| Utility::ALL.iter().any(|utility| site.lacks(*it, *utility)));
        refusals.insert(match site.extent().contains(at) {
            true if is_short => Skip::NoCapacity,
            true => Skip::NeedsNothing,
            false => Skip::OutsideMap,
        });
    }
    for reason in refusals {
        plan.tally.skip(reason, 1);
        if results.is_empty() && plan.verdicts().is_empty() {
            plan.show(site, at, Err(reason));
        }
    }
    for (pos, tile) in results {
        plan.tally.count(Ok(()));
        plan.show(site, pos, Ok(()));
        plan.edit(site, pos, tile);
    }
    plan.all_or_nothing()
}

/// The objects of the enclosed space at a tile, or else of the room there, or else of the tile itself.
fn served_with(site: &Site, rooms: &Rooms, at: Pos) -> Vec<Object> {
    let tiles: Vec<_> = match rooms.at(at) {
        _ if rooms.is_enclosed(at) => rooms.space_tiles(at).collect(),
        Some(room) => rooms.tiles(&room).collect(),
        None => vec![at],
    };
    let mut objects: Vec<_> = tiles
        .into_iter()
        .flat_map(|at| site.object_at(at).into_iter().chain(site.fitting_at(at)))
        .collect();
    objects.sort_by_key(|object| (object.at, object.kind));
    objects.dedup();
    objects
}

/// The tiles of a run for each enclosed space, and for each object outside one, that goes without.
fn runs(wiring: Wiring, objects: &[Object], refusals: &mut BTreeSet<Skip>) -> BTreeSet<Pos> {
    let Wiring { site, rooms, grid, .. } = wiring;
    // Spaces are ordered by their objects and not by their numbers, which differ after loading.
    let mut groups: Vec<(Object, u32, bool)> = Vec::new();
    for object in objects {
        let Some(demand) = object.kind.demand(grid.utility) else { continue };
        let is_with =
            |first: Object| rooms.is_enclosed(first.at) && rooms.share_a_space(first.at, object.at);
        let index = groups.iter().position(|(first, ..)| is_with(*first)).unwrap_or_else(|| {
            groups.push((*object, 0, false));
            groups.len() - 1
        });
        groups[index].1 += u32::from(demand.draw);
        groups[index].2 |= site.lacks(*object, grid.utility);
    }
    let mut planned = BTreeSet::new();
    for (first, units, _) in groups.into_iter().filter(|(.., lacks)| *lacks) {
        // If no source has enough to spare, connect anyway: an overloaded network still serves its
        // most important objects.
        let run = wiring.cheapest_run(first, units, &planned).or_else(|| {
            let run = wiring.cheapest_run(first, 0, &planned);
            refusals.insert(match (&run, grid.utility) {
                (Some(_), _) => Skip::NoCapacity,
                (None, Utility::Power) => Skip::NoGenerator,
                (None, Utility::Water) => Skip::NoPump,
            });
            run
        });
        planned.extend(run.into_iter().flatten());
    }
    planned
}

/// The sources that feed some planned lines, and that have no power themselves.
fn pumps_behind(Wiring { site, grid, .. }: Wiring, planned: &BTreeSet<Pos>) -> Vec<Object> {
    let joined: BTreeSet<_> = planned.iter().filter_map(|at| grid.networks.at(*at)).collect();
    let sources = grid.sources().filter(|source| {
        source.networks.iter().any(|it| joined.contains(it))
            || source.object.tiles().any(|(at, _)| planned.contains(&at))
    });
    sources.map(|it| it.object).filter(|it| site.lacks(*it, Utility::Power)).collect()
}
