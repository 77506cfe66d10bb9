//! Their power reaches whatever is near a cable, and one station of theirs feeds far more than a generator.

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Area, Build, Object, ObjectKind, Prison, Utility};

use super::layout::facing_south;
use crate::import::Import;

/// A new source stands within this many tiles of where it is wanted.
const FURTHEST: u16 = 64;
/// A round ends once this many objects could not be helped, as each costs a search of the map.
const MAX_FAILURES: u32 = 10;
/// New pumps need power, for which there may have to be another generator.
const ROUNDS: [Utility; 4] = [Utility::Power, Utility::Water, Utility::Power, Utility::Water];

pub(super) fn mend(import: &mut Import) {
    // An empty plot has only its street lamps.
    if import.headcount() == 0 && capacity(&import.prison, Utility::Power) == 0 {
        return;
    }
    for utility in ROUNDS {
        let mut lacking: Vec<_> = import.prison.site().lacking(utility).collect();
        lacking.sort_by_key(|it| it.kind.demand(utility).map(|demand| demand.circuit));
        let mut failures = 0;
        for object in lacking {
            if failures < MAX_FAILURES {
                supply(import, object, utility);
                failures += u32::from(import.prison.site().lacks(object, utility));
            }
        }
    }
}

/// Connects an object, and adds sources until it works or they no longer help.
fn supply(import: &mut Import, object: Object, utility: Utility) {
    let mut before = None;
    while import.prison.site().lacks(object, utility) && import.may_mend() {
        let place = import
            .prison
            .rooms()
            .at(object.at)
            .map_or(object.kind.to_string(), |room| room.kind.to_string());
        let what = format!("Connected the {place}, which had no {} by our rules.", utility.name());
        if import.mend(object.at, what, [Build::Connect { at: object.at }]) {
            continue;
        }
        let now = Some(capacity(&import.prison, utility));
        let is_pump_dead = utility == Utility::Water
            && import
                .prison
                .site()
                .lacking(Utility::Power)
                .any(|it| it.kind.def().supplies.is_some());
        if is_pump_dead
            || std::mem::replace(&mut before, now) == now
            || !add_source(import, object, utility)
        {
            return;
        }
    }
}

/// Puts one on the network that is most overloaded, or else near the object.
fn add_source(import: &mut Import, object: Object, utility: Utility) -> bool {
    let prison = &import.prison;
    let Some(kind) =
        ObjectKind::named(if utility == Utility::Water { "pump" } else { "generator" })
    else {
        return false;
    };
    let is_overloaded =
        |at: Pos| prison.network_at(utility, at).is_some_and(|it| it.load > it.capacity);
    let objects = || prison.site().objects();
    let sibling = objects().find(|it| it.kind.name() == kind.name() && is_overloaded(it.at));
    let Some(new) = open_ground(prison, facing_south(kind, sibling.unwrap_or(object).at)) else {
        return false;
    };
    let link = sibling.into_iter().flat_map(|old| {
        let corner = Pos::new(old.at.x, new.at.y, 0).point();
        [old.at, new.at].map(|end| Build::Line {
            area: Area::new(Rect::spanning(corner, end.point()), 0),
            utility,
        })
    });
    let what = format!("Added a {kind}, as the {} fell short.", utility.name());
    let is_added = import.mend(new.at, what, link.chain([Build::Place(new)]));
    if is_added && utility == Utility::Water {
        supply(import, new, Utility::Power);
    }
    is_added
}

fn capacity(prison: &Prison, utility: Utility) -> u32 {
    prison.networks(utility).iter().map(|it| it.capacity).sum()
}

/// The nearest place outside every room with a clear tile all round, where it can be in nobody's way.
fn open_ground(prison: &Prison, wish: Object) -> Option<Object> {
    let site = prison.site();
    let is_clear = |at: Pos| {
        site.is_walkable(at) && site.tile(at).structure.is_none() && site.tile(at).room.is_none()
    };
    let rings = (0..=FURTHEST).flat_map(|ring| Rect::at(wish.at.point()).grown(ring).outline());
    rings
        .map(|point| Object { at: point.on(0), ..wish })
        .find(|it| it.footprint().grown(1).points().all(|point| is_clear(point.on(0))))
}
