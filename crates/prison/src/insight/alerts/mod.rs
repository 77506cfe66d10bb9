//! Everything that needs the player's attention, grouped by cause.

mod alert;
mod prospects;
mod security;
mod unrest;
mod welfare;

use std::collections::BTreeSet;

use alert::counted;
pub use alert::{Alert, AlertKind, Severity};

use super::{Inquiry, everyone};

/// Of each kind of alert, this many causes are listed.
const MAX_CAUSES: usize = 12;

pub(super) fn gather(inquiry: &mut Inquiry) -> Vec<Alert> {
    let (world, census) = (inquiry.world, inquiry.census());
    let mut alerts: Vec<_> = unrest::all(world, &census, inquiry.earliest).collect();
    alerts.extend(prospects::all(inquiry));
    for gather in [welfare::stuck, welfare::troubles, welfare::beds_cut_off, welfare::invalid_rooms]
    {
        let mut group = gather(inquiry);
        group.sort_by_key(|alert| (alert.severity, std::cmp::Reverse(alert.count)));
        alerts.extend(group.into_iter().take(MAX_CAUSES));
    }
    if census.prisoners > 0 {
        alerts.extend(security::all(world, &census));
        alerts.extend(welfare::dirt(world).into_iter().chain(welfare::tired_staff(world)));
    }
    // A room that is someone's trouble needs no alert of its own.
    let explained: BTreeSet<_> = alerts
        .iter()
        .filter(|alert| alert.kind != AlertKind::Room)
        .map(|alert| alert.cause.clone())
        .collect();
    alerts.retain(|alert| alert.kind != AlertKind::Room || !explained.contains(&alert.cause));
    alerts.sort_by_key(|alert| alert.severity);
    alerts
}
