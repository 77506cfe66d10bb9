//! Everything that needs the player's attention, grouped by reason.

mod alert;
mod conditions;
mod events;
mod prospects;
mod security;
mod sent;
mod services;
mod unrest;
mod watch;
mod welfare;
mod work;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Inquiry;
use crate::words::{Headline, Reason};
use alert::Finding;
pub use alert::{Alert, AlertKind, Severity};

/// Of each kind of alert, this many causes are listed.
const MAX_CAUSES: usize = 12;

/// Finding a barrier takes a search across the map, for each separate part of it. One kind of alert
/// may make this many searches, divided by the number of people.
const BARRIER_SEARCHES: usize = 240_000;

pub(super) fn gather(inquiry: &mut Inquiry) -> Vec<Alert> {
    let (world, totals) = (inquiry.world, inquiry.totals());
    let mut found: Vec<_> = unrest::all(world, &totals).collect();
    found.extend(prospects::all(inquiry));
    found.extend(sent::all(world));
    found.extend(events::all(world));
    found.extend(largest(inquiry, services::unsupplied));
    found.extend(conditions::deaths(world).into_iter().chain(conditions::damage(world)));
    for gather in [
        conditions::wasting,
        welfare::stuck,
        welfare::troubles,
        prospects::overdue,
        prospects::unpaid,
        welfare::beds_cut_off,
    ] {
        found.extend(largest(inquiry, gather));
    }
    // One repair mends everything, so one broken thing stands for the rest.
    let mut broken = 0..;
    found.retain(|it| !matches!(it.reason, Reason::Broken(..)) || broken.next() == Some(0));
    let mut rooms = welfare::invalid_rooms(inquiry);
    rooms.sort_by_key(|it| Reverse(it.count));
    rooms.truncate(MAX_CAUSES);
    // A room that is someone's trouble needs no alert of its own.
    rooms.retain(|room| found.iter().all(|other| other.reason != room.reason));
    found.extend(rooms);
    found.extend(
        conditions::beds_without_aisle(world)
            .filter(|it| found.iter().all(|other| other.reason != it.reason)),
    );
    if totals.prisoners > 0 {
        found.extend(security::all(world, &totals));
        // A door that is to blame for something else needs no second alert.
        let solitary = security::solitary_out_of_reach(inquiry);
        found.extend(solitary.filter(|it| found.iter().all(|other| other.reason != it.reason)));
        found.extend(conditions::strains(world));
        found.extend(watch::blind_spots(world, &totals).into_iter().chain(watch::thefts(world)));
        found.extend(work::no_janitor(world).into_iter().chain(work::tired_staff(world)));
    }
    for gather in [
        services::research,
        services::unattended,
        services::security,
        watch::beats,
        work::searches,
        work::dirt,
        work::upkeep,
    ] {
        found.extend(largest(inquiry, gather));
    }
    found.sort_by_key(|it| it.severity);
    found.iter().map(|it| it.worded(world.content, inquiry.past)).collect()
}

/// The gravest and largest findings of one kind.
fn largest(inquiry: &mut Inquiry, gather: fn(&mut Inquiry) -> Vec<Finding>) -> Vec<Finding> {
    let searches = (BARRIER_SEARCHES / inquiry.world.roster.everyone().max(1)).max(MAX_CAUSES);
    let mut group = inquiry.with_barrier_searches(searches, gather);
    // Equal ones are listed alphabetically.
    group.sort_by_cached_key(|it| {
        (it.severity, Reverse(it.count), it.reason.worded(inquiry.world.content))
    });
    group.truncate(MAX_CAUSES);
    group
}

/// One finding for each distinct reason, which counts how often that came.
fn by_reason(
    severity: Severity,
    headline: &Headline,
    reasons: impl Iterator<Item = Rc<Reason>>,
) -> Vec<Finding> {
    let mut counts = BTreeMap::new();
    reasons.for_each(|reason| *counts.entry(reason).or_insert(0) += 1);
    let finding = |(reason, count)| {
        Finding::new(severity, headline.clone(), count, Rc::unwrap_or_clone(reason))
    };
    counts.into_iter().map(finding).collect()
}
