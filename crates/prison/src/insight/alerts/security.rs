//! Alerts about the ways in which prisoners could get out.

use std::collections::BTreeSet;
use std::rc::Rc;

use turnkey_grid::Pos;

use super::Finding;
use crate::content::{Role, RoomUse};
use crate::insight::inquiry::{GUARD, PRISONER};
use crate::insight::tunnels::being_dug;
use crate::insight::{Inquiry, Severity};
use crate::jobs::beds::own_usable_bed;
use crate::person_id::PersonId;
use crate::security::{Totals, insecure_rooms};
use crate::words::{Headline, Reason};
use crate::world::World;

pub(super) fn all(world: &World, totals: &Totals) -> impl Iterator<Item = Finding> + use<> {
    [tunnel(world), gangs(world, totals), guards(world, totals)].into_iter().flatten()
}

/// A way out outranks every unmet need, as it turns any of them into an escape.
pub(super) fn way_out(world: &World, totals: &Totals) -> Option<Finding> {
    let mut open = insecure_rooms(world, &world.map);
    let room = (totals.prisoners > 0).then(|| open.next())??;
    let severity = if totals.unhappy > 0 { Severity::Emergency } else { Severity::Warning };
    let is_hole =
        |at: &Pos| world.site.tile(*at).divides() && !world.site.tile(*at).condition.works();
    let holes = || world.site.damaged().filter(is_hole);
    let is_only_breached = || {
        let mended = world.map.what_if(holes().map(|at| (at, turnkey_nav::Tile::Blocked)));
        insecure_rooms(world, &mended).all(|other| other != room)
    };
    let outermost = || world.way_out_from(room.at)?.into_iter().rfind(is_hole);
    let hole = holes().next().filter(|_| is_only_breached()).map(|any| outermost().unwrap_or(any));
    let reason = hole.map_or(Reason::OpenToEdge(room.kind, room.at), Reason::Breached);
    Some(Finding::new(severity, Headline::InsecureRooms, 1 + open.count(), reason))
}

/// A guard takes a prisoner only to a solitary cell from which they could walk back to their bed.
pub(super) fn solitary_out_of_reach(inquiry: &mut Inquiry) -> Option<Finding> {
    let world = inquiry.world;
    let cells = || world.places().all(RoomUse::Solitary);
    let (cell, first) = (cells().next()?, *world.roster.with_role(Role::Prisoner).first()?);
    let component = |at, class| (class, world.map.component(at, class));
    let served: BTreeSet<_> =
        cells().flat_map(|at| [GUARD, PRISONER].map(|class| component(at, class))).collect();
    let barred_trip = |id: PersonId| {
        let bedside =
            own_usable_bed(world, id).map(|bed| world.approach(world.position(id), bed, PRISONER));
        let trips = [(Some(world.position(id)), GUARD), (bedside, PRISONER)];
        let mut trips = trips.into_iter().filter_map(|(from, class)| Some((from?, class)));
        trips.find(|(from, class)| !served.contains(&component(*from, *class)))
    };
    let are_all_barred =
        world.roster.with_role(Role::Prisoner).iter().all(|id| barred_trip(*id).is_some());
    let (from, class) = barred_trip(first).filter(|_| are_all_barred)?;
    let reason = Rc::unwrap_or_clone(inquiry.route(from, cell, class)?);
    Some(Finding::new(Severity::Notice, Headline::NoSolitary, 1, reason))
}

fn tunnel(world: &World) -> Option<Finding> {
    let mut tunnels = being_dug(world);
    let reason = Reason::FreshSoil(tunnels.next()?.from);
    Some(Finding::new(Severity::Warning, Headline::Digging, 1 + tunnels.count(), reason))
}

fn gangs(world: &World, totals: &Totals) -> Option<Finding> {
    let count = totals.high_risk as usize;
    let finding = Finding::new(Severity::Notice, Headline::Gangs, count, Reason::ManyHighRisks);
    world.state.security.has_gangs.then_some(finding)
}

fn guards(world: &World, totals: &Totals) -> Option<Finding> {
    let (headline, count, reason) = match world.roster.count(Role::Guard) {
        0 => (Headline::NoGuards, 1, Reason::NoStaff(Role::Guard)),
        _ => (Headline::Unwatched, totals.unguarded as usize, Reason::TooFewGuards),
    };
    (count > 0).then(|| Finding::new(Severity::Notice, headline, count, reason))
}
