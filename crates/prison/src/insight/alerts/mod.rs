//! Everything that needs the player's attention, grouped by reason.

mod alert;
mod prospects;
mod security;
mod unrest;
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

pub(super) fn gather(inquiry: &mut Inquiry) -> Vec<Alert> {
    let (world, totals) = (inquiry.world, inquiry.totals());
    let mut found: Vec<_> = unrest::all(world, &totals, inquiry.earliest).collect();
    found.extend(prospects::all(inquiry));
    for gather in [welfare::stuck, welfare::troubles, welfare::beds_cut_off] {
        let mut group = gather(inquiry);
        // Equal ones are listed alphabetically.
        group.sort_by_cached_key(|it| (it.severity, Reverse(it.count), it.reason.worded()));
        found.extend(group.into_iter().take(MAX_CAUSES));
    }
    let mut rooms = welfare::invalid_rooms(inquiry);
    rooms.sort_by_key(|it| Reverse(it.count));
    rooms.truncate(MAX_CAUSES);
    // A room that is someone's trouble needs no alert of its own.
    rooms.retain(|room| found.iter().all(|other| other.reason != room.reason));
    found.extend(rooms);
    if totals.prisoners > 0 {
        found.extend(security::all(world, &totals));
        found.extend(work::dirt(world).into_iter().chain(work::tired_staff(world)));
    }
    found.extend(work::upkeep(inquiry).into_iter().take(MAX_CAUSES));
    found.sort_by_key(|it| it.severity);
    found.iter().map(Finding::worded).collect()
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
