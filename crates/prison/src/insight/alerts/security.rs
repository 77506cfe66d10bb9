//! Alerts about the ways in which prisoners could get out.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Finding;
use crate::content::{Role, RoomUse};
use crate::insight::tunnels::being_dug;
use crate::insight::{Inquiry, Severity};
use crate::people::Access;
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
    let reason = Reason::OpenToEdge(room.kind, room.at);
    Some(Finding::new(severity, Headline::InsecureRooms, 1 + open.count(), reason))
}

/// Guards take a prisoner only to a solitary cell that they can walk home from afterwards.
pub(super) fn solitary_out_of_reach(inquiry: &mut Inquiry) -> Option<Finding> {
    let (world, class) = (inquiry.world, Access::Prisoner.class());
    let cell = world.places().all(RoomUse::Solitary).next()?;
    let cells: BTreeSet<_> =
        world.places().all(RoomUse::Solitary).map(|at| world.map.component(at, class)).collect();
    let beds = || world.state.people.inmates().filter_map(|(.., inmate)| inmate.bed);
    let is_in_use = beds().any(|bed| cells.contains(&world.map.component(bed, class)));
    let reason = inquiry.route(beds().next().filter(|_| !is_in_use)?, cell, class)?;
    Some(Finding::new(Severity::Notice, Headline::NoSolitary, 1, Rc::unwrap_or_clone(reason)))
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
