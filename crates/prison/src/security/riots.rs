//! When a riot breaks out and ends.

use super::Totals;
use crate::content::Activity;
use crate::jobs::riot;
use crate::state::{Incident, IncidentKind, RiotReport};
use crate::time::Tick;
use crate::world::World;

/// At this danger, a riot breaks out.
pub(crate) const RIOT_DANGER: u8 = 80;
const FEWEST_RIOTERS: usize = 3;
const BETWEEN_RIOTS: u64 = 12 * Tick::HOUR;

pub(super) fn start_or_end(world: &mut World, totals: &Totals) {
    let now = world.now();
    let security = &mut world.state.security;
    if security.riot.is_some() {
        security.note(|report| report.rioters = report.rioters.max(totals.rioting));
        if totals.rioting == 0 {
            security.note(|report| report.ended = Some(now));
            (security.riot, security.no_riot_before) = (None, now + BETWEEN_RIOTS);
            security.danger /= 2;
        }
    } else if security.danger >= RIOT_DANGER && now >= security.no_riot_before {
        break_out(world, totals);
    }
}

/// The unhappy start it, by day unless riots are violent. A lockdown does not stop them, or a
/// permanent one would make neglect safe.
fn break_out(world: &mut World, totals: &Totals) {
    let is_violent = world.state.rules.def().violent_riots;
    let ready = world.state.people.inmates().filter(|(id, person, inmate)| {
        inmate.is_unhappy()
            && (is_violent || world.activity_of(*id) != Activity::Sleep)
            && person.task.job.is_routine()
            && world.now() >= inmate.cowed_until
    });
    let rioters: Vec<_> = ready.map(|(id, ..)| id).collect();
    if rioters.len() >= FEWEST_RIOTERS {
        let causes =
            super::hazards(world, totals).into_iter().filter(|(_, points)| *points > 0).collect();
        let riot @ Incident { when: began, at, .. } = world.record(IncidentKind::Riot, rioters[0]);
        world.state.security.riot = Some(riot);
        if is_violent {
            world.state.security.open_report(RiotReport {
                began,
                at,
                causes,
                rioters: rioters.len() as u32,
                ..RiotReport::default()
            });
        }
        for id in rioters {
            riot::rise_up(world, id);
        }
        world.wake_prisoners();
    }
}
