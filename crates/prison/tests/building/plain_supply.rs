//! The rules for power and water, written as plainly as possible, to compare the real ones with.

use std::collections::BTreeSet;

use turnkey_grid::Pos;
use turnkey_prison::{Object, Site, Utility};

pub(crate) type Tiles = BTreeSet<Pos>;

pub(crate) fn everywhere(site: &Site) -> impl Iterator<Item = Pos> {
    let extent = site.extent();
    (0..extent.levels()).flat_map(move |z| extent.rect().points().map(move |point| point.on(z)))
}

pub(crate) fn touching(at: Pos) -> Vec<Pos> {
    at.sides().into_iter().chain([at.above(), at.below()]).collect()
}

pub(crate) fn networks(site: &Site, utility: Utility) -> Vec<Tiles> {
    pieces(site, |at| site.tile(at).carries(utility), touching)
}

/// Every object, with those that hang.
pub(crate) fn objects(site: &Site) -> Vec<Object> {
    let on = |at| {
        site.object_at(at).into_iter().chain(site.fitting_at(at)).filter(move |it| it.at == at)
    };
    everywhere(site).flat_map(on).collect()
}

/// The enclosed spaces.
pub(crate) fn spaces(site: &Site) -> Vec<Tiles> {
    let is_open = |at: Pos| !site.is_void(at) && !site.tile(at).divides();
    let leaks = |at: Pos| !site.extent().contains(at) || site.is_void(at);
    let all = pieces(site, is_open, |at| at.sides().into());
    all.into_iter().filter(|space| !space.iter().flat_map(|at| at.sides()).any(leaks)).collect()
}

/// The tiles under which a line supplies an object.
pub(crate) fn outlets(site: &Site, spaces: &[Tiles], object: Object) -> Tiles {
    match spaces.iter().find(|space| space.contains(&object.at)) {
        Some(space) => {
            space.iter().flat_map(|at| at.sides()).chain(space.iter().copied()).collect()
        }
        None => object
            .footprint()
            .grown(3)
            .points()
            .map(|point| point.on(object.at.z))
            .filter(|at| site.extent().contains(*at))
            .collect(),
    }
}

/// The objects that go without a utility. Pumps need power, so those without it are given.
pub(crate) fn lacking(site: &Site, utility: Utility, unpowered: &[Object]) -> Vec<Object> {
    let (networks, spaces, objects) = (networks(site, utility), spaces(site), objects(site));
    let mut users: Vec<_> = objects
        .iter()
        .filter_map(|it| Some((*it, it.kind.demand(utility)?, outlets(site, &spaces, *it))))
        .collect();
    users.sort_by_key(|(it, demand, _)| (demand.circuit, it.at, it.kind.def().mount.is_some()));
    let mut served = Vec::new();
    for network in &networks {
        let share = |source: &Object| {
            let is_under = |network: &&Tiles| {
                source.footprint().points().any(|it| network.contains(&it.on(source.at.z)))
            };
            let feed = source.kind.def().supplies.filter(|it| {
                it.utility == utility && is_under(&network) && !unpowered.contains(source)
            })?;
            Some(usize::from(feed.capacity) / networks.iter().filter(is_under).count())
        };
        let (capacity, mut load): (usize, usize) = (objects.iter().filter_map(share).sum(), 0);
        for (user, demand, _) in users.iter().filter(|(.., outlets)| !outlets.is_disjoint(network))
        {
            load += usize::from(demand.draw);
            served.extend((load <= capacity).then_some(*user));
        }
    }
    objects
        .into_iter()
        .filter(|it| it.kind.demand(utility).is_some() && !served.contains(it))
        .collect()
}

fn pieces(site: &Site, is_in: impl Fn(Pos) -> bool, next: fn(Pos) -> Vec<Pos>) -> Vec<Tiles> {
    let (mut left, mut pieces): (Tiles, _) =
        (everywhere(site).filter(|at| is_in(*at)).collect(), Vec::new());
    while let Some(start) = left.first().copied() {
        let (mut piece, mut pending) = (Tiles::new(), vec![start]);
        while let Some(at) = pending.pop() {
            if left.remove(&at) {
                piece.insert(at);
                pending.extend(next(at));
            }
        }
        pieces.push(piece);
    }
    pieces
}
