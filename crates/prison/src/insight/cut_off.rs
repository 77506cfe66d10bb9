//! Whom a plan would keep from their bed, or from every room of a kind.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Pos;
use turnkey_nav::{Class, Component, NavMap};

use crate::build::Plan;
use crate::content::{Facility, RoomUse};
use crate::jobs::beds;
use crate::people::Access;
use crate::world::{World, nav_changes};

/// The rooms that the timetable sends prisoners to.
pub(super) const DESTINATIONS: [RoomUse; 4] =
    [RoomUse::Dining, RoomUse::Washing, RoomUse::Exercise, RoomUse::Work];

/// The prisoners who would lose the use of their bed, and those who would lose each of [`DESTINATIONS`].
pub(super) fn cut_off(
    world: &World,
    plan: &Plan,
    after: &NavMap,
) -> (usize, [usize; DESTINATIONS.len()]) {
    let rezoned = plan.edits.iter().filter(|edit| edit.before.sector != edit.after.sector);
    let sectors: BTreeMap<_, _> = rezoned.map(|edit| (edit.pos, edit.after.sector)).collect();
    let mut served = BTreeMap::new();
    let (mut bedless, mut cut_off) = (0, [0; DESTINATIONS.len()]);
    for (id, _, inmate) in world.state.people.inmates().filter(|(.., it)| !it.is_newcomer) {
        let (risk, at) = (inmate.category(), world.position(id));
        let class = Access::from(risk).class();
        let bed = beds::own_usable_bed(world, id);
        let bedside = bed
            .filter(|bed| sectors.get(bed).is_none_or(|sector| sector.admits(risk)))
            .and_then(|bed| {
                let is_open = |side: &Pos| {
                    after.passable(*side, class)
                        && (!after.passable(at, class) || after.reachable(at, *side, class))
                };
                world.site.approaches(bed).into_iter().find(is_open)
            });
        bedless += usize::from(bed.is_some() && bedside.is_none());
        let parts = served.entry(risk).or_insert_with(|| {
            DESTINATIONS
                .map(|room| [&world.map, after].map(|map| parts_with(world, map, room, class)))
        });
        let (old, new) =
            (world.map.component(at, class), after.component(bedside.unwrap_or(at), class));
        for (count, [before, after]) in cut_off.iter_mut().zip(parts) {
            // Someone whose tile is built over will step aside, so any remaining tile may be
            // theirs.
            let has_one = new.map_or(!after.is_empty(), |part| after.contains(&part));
            *count += usize::from(old.is_some_and(|part| before.contains(&part)) && !has_one);
        }
    }
    (bedless, cut_off)
}

/// The beds that a plan places or hems in, and that would have no free tile along any side.
pub(super) fn beds_without_aisle(world: &World, plan: &Plan, after: &NavMap) -> usize {
    let placed =
        plan.objects().iter().filter(|(_, verdict)| verdict.is_ok()).map(|(object, _)| *object);
    let edited: BTreeSet<_> =
        nav_changes(world.state.rules, &plan.edits).map(|(at, _)| at).collect();
    let beside = edited.iter().flat_map(|at| at.sides()).filter(|at| !edited.contains(at));
    let standing = beside
        .filter(|at| !world.site.approaches(*at).is_empty())
        .filter_map(|at| world.site.object_at(at));
    let beds: BTreeMap<_, _> = placed
        .chain(standing)
        .filter(|it| it.kind.offers(Facility::Bed))
        .map(|it| (it.at, it))
        .collect();
    let is_free =
        |at| matches!(after.tile(at), turnkey_nav::Tile::Open | turnkey_nav::Tile::Stairs);
    beds.values().filter(|bed| !bed.sides().any(is_free)).count()
}

/// The parts of a map in which there is a room with this use.
fn parts_with(world: &World, map: &NavMap, room: RoomUse, class: Class) -> BTreeSet<Component> {
    world.places().all(room).filter_map(|at| map.component(at, class)).collect()
}
