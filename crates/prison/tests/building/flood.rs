//! The rules for rooms, written as plainly as possible, to compare the real ones with.

use std::collections::BTreeSet;

use turnkey_grid::Pos;
use turnkey_prison::{Problem, RoomType, Site, Structure};

/// A room's tiles in reading order, its type and its problems.
pub(crate) type Found = (Vec<Pos>, RoomType, Vec<Problem>);

pub(crate) fn rooms(site: &Site) -> Vec<Found> {
    let extent = site.extent();
    let everywhere =
        (0..extent.levels()).flat_map(|z| extent.rect().points().map(move |p| p.on(z)));
    let (mut seen, mut rooms) = (BTreeSet::new(), Vec::new());
    for start in everywhere.filter(|at| site.tile(*at).room.is_some() && is_open(site, *at)) {
        let (mut space, mut pending) = (Vec::new(), vec![start]);
        while let Some(at) = pending.pop() {
            if is_open(site, at) && seen.insert(at) {
                space.push(at);
                pending.extend(at.sides());
            }
        }
        space.sort();
        rooms.extend(rooms_in(site, &space));
    }
    rooms.sort();
    rooms
}

fn is_open(site: &Site, at: Pos) -> bool {
    site.extent().contains(at) && !site.is_void(at) && !site.tile(at).divides()
}

fn rooms_in(site: &Site, space: &[Pos]) -> Vec<Found> {
    let around = || space.iter().flat_map(|at| at.sides());
    let leaks = around().any(|at| !site.extent().contains(at) || site.is_void(at));
    let has_stairs = |at: Pos| site.tile(at).structure == Some(Structure::Stairs);
    let has_way_in = around().any(|at| site.tile(at).door().is_some())
        || space.iter().any(|at| has_stairs(*at) || has_stairs(at.below()));
    let kinds: BTreeSet<_> = space.iter().filter_map(|at| site.tile(*at).room).collect();
    let room = |kind: &RoomType| {
        let def = kind.def();
        let tiles: Vec<_> =
            space.iter().copied().filter(|at| site.tile(*at).room == Some(*kind)).collect();
        let objects = || tiles.iter().filter_map(|at| site.object_at(*at));
        let missing = def.requires.iter().filter(|kind| objects().all(|it| it.kind != **kind));
        let layout = [
            (def.indoor && leaks).then_some(Problem::NotEnclosed),
            (def.indoor && kinds.len() > 1).then_some(Problem::SharedSpace),
            (tiles.len() < def.minimum as usize).then_some(Problem::TooSmall),
            (def.indoor && !has_way_in).then_some(Problem::NoDoor),
        ];
        let problems = layout.into_iter().flatten().chain(missing.copied().map(Problem::Missing));
        let problems = problems.collect();
        (tiles, *kind, problems)
    };
    kinds.iter().map(room).collect()
}
