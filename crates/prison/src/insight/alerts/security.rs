//! Alerts about the ways in which prisoners could get out.

use super::Finding;
use crate::content::Role;
use crate::insight::Severity;
use crate::jobs::escape::tunnel_progress;
use crate::security::{Totals, insecure_rooms};
use crate::words::{Headline, Reason};
use crate::world::World;

/// From this many per cent of a tunnel on, its soil is noticed.
const SOIL_SHOWS: u32 = 20;

pub(super) fn all(world: &World, totals: &Totals) -> impl Iterator<Item = Finding> + use<> {
    [way_out(world, totals), tunnel(world), gangs(world, totals), guards(world, totals)]
        .into_iter()
        .flatten()
}

fn way_out(world: &World, totals: &Totals) -> Option<Finding> {
    let mut open = insecure_rooms(world, &world.map);
    let room = open.next()?;
    let severity = if totals.resentful > 0 { Severity::Warning } else { Severity::Notice };
    let reason = Reason::OpenToEdge(room.kind, room.at);
    Some(Finding::new(severity, Headline::InsecureRooms, 1 + open.count(), reason))
}

fn tunnel(world: &World) -> Option<Finding> {
    let inmates = world.state.people.inmates();
    let diggers = inmates.filter(|(id, ..)| tunnel_progress(world, *id) >= SOIL_SHOWS);
    let mut beds = diggers.filter_map(|(_, _, inmate)| inmate.bed);
    let reason = Reason::FreshSoil(beds.next()?);
    Some(Finding::new(Severity::Warning, Headline::Digging, 1 + beds.count(), reason))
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
