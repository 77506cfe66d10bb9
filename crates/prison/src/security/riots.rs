//! When a riot breaks out and ends.

use super::Totals;
use crate::content::Activity;
use crate::jobs::riot;
use crate::state::IncidentKind;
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
        if totals.rioting == 0 {
            (security.riot, security.no_riot_before) = (None, now + BETWEEN_RIOTS);
            security.danger /= 2;
        }
    } else if security.danger >= RIOT_DANGER && now >= security.no_riot_before {
        break_out(world);
    }
}

/// The unhappy start it by day. A lockdown does not stop them, or a permanent one would make neglect safe.
fn break_out(world: &mut World) {
    let ready = world.state.people.inmates().filter(|(id, person, inmate)| {
        inmate.is_unhappy()
            && world.activity_of(*id) != Activity::Sleep
            && person.task.job.is_routine()
            && world.now() >= inmate.cowed_until
    });
    let rioters: Vec<_> = ready.map(|(id, ..)| id).collect();
    if rioters.len() >= FEWEST_RIOTERS {
        world.state.security.riot = Some(world.record(IncidentKind::Riot, rioters[0]));
        for id in rioters {
            riot::rise_up(world, id);
        }
        world.wake_prisoners();
    }
}
