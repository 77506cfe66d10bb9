//! Alerts about what the guards do not see, and about posts and patrols.

use std::rc::Rc;

use super::alert::{Finding, Severity};
use crate::content::Role;
use crate::insight::inquiry::GUARD;
use crate::insight::{Inquiry, Staffing, staffing};
use crate::jobs::{beat, sight};
use crate::people::Inmate;
use crate::person_id::PersonId;
use crate::security::Totals;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::words::{Headline, Reason};
use crate::world::World;

/// Unwatched prisoners are reported once they are over half of all, and have this much grievance.
const WORTH_WATCHING: u8 = 20;

pub(super) fn blind_spots(world: &World, totals: &Totals) -> Option<Finding> {
    let is_many = 2 * totals.out_of_sight > totals.prisoners && world.roster.count(Role::Guard) > 0;
    let is_unseen = |id: PersonId, it: &Inmate| {
        it.life.is_unwatched
            && it.grievance >= WORTH_WATCHING
            && !sight::is_watched(world, world.position(id))
    };
    let (id, ..) =
        is_many.then(|| world.state.people.inmates().find(|(id, _, it)| is_unseen(*id, it)))??;
    let reason = Reason::BlindSpot(world.position(id));
    Some(Finding::new(Severity::Notice, Headline::OutOfSight, totals.out_of_sight as usize, reason))
}

pub(super) fn thefts(world: &World) -> Option<Finding> {
    let mut thefts = world.state.security.recent(IncidentKind::Theft, world.now(), Tick::DAY).rev();
    let last = thefts.next()?;
    Some(Finding::new(
        Severity::Notice,
        Headline::Thefts,
        1 + thefts.count(),
        Reason::UnwatchedDormitory(last.at),
    ))
}

/// The posts and patrols that lack guards, and the patrols with a stop that cannot be reached.
pub(super) fn beats(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let mut free = None;
    let reasons = staffing(world).into_iter().filter_map(|Staffing { beat, guards, .. }| {
        let start = beat.stops[0];
        if guards.len() < beat.guards as usize {
            let free: &beat::FreeGuards = free.get_or_insert_with(|| beat::free_guards(world));
            // Whoever is free and can get there will be sent within the minute, unless rioters hold it.
            let is_filled =
                beat.stops.iter().any(|at| free.contains_key(&world.parts_at(*at, GUARD).next()));
            let lack = || {
                inquiry
                    .staff_obstacle(Role::Guard, &world.site.approaches(start))
                    .unwrap_or(Reason::NoGuardToSpare(start))
            };
            return (!is_filled).then(lack).map(Rc::new);
        }
        let barrier = beat.stops.iter().find_map(|stop| inquiry.route(start, *stop, GUARD))?;
        Some(Rc::new(barrier.for_staff(Role::Guard)))
    });
    super::by_reason(Severity::Notice, &Headline::BeatsShort, reasons)
}
