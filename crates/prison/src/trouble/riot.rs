//! How a riot breaks out, spreads and ends.

use super::{Census, IncidentKind, escape, record, violence};
use crate::geometry::in_sight;
use crate::people::Job;
use crate::routine::{Alarm, random_offset, rouse_prisoners, summon_guard};
use crate::world::World;
use crate::{Access, Activity, PersonId, Tick};

/// At this danger, a riot breaks out.
pub(crate) const RIOT_DANGER: u8 = 80;
const FEWEST_RIOTERS: usize = 3;
/// For this long, others join in.
const SPREAD: u64 = Tick::HOUR;
/// Rioters whom nobody stops tire after this.
const LONGEST_RIOT: u64 = 5 * Tick::HOUR;
const BETWEEN_RIOTS: u64 = 12 * Tick::HOUR;
/// A rioter moves up to this many tiles each way, and then lashes out with a chance of one in so many.
const ROAM: i32 = 6;
const LASH_OUT: u32 = 10;
/// A call over the radio searches the whole map, so a rioter prompts one only one time in so many.
const RADIO: u32 = 8;
const BREATHER: u64 = 4 * Tick::MINUTE;

pub(super) fn start_or_end(world: &mut World, census: &Census) {
    let (now, is_night) = (world.now(), world.activity() == Activity::Sleep);
    let order = &mut world.state.order;
    if order.riot.is_some() {
        if census.rioting == 0 {
            (order.riot, order.no_riot_before) = (None, now + BETWEEN_RIOTS);
            order.danger /= 2;
        }
    } else if order.danger >= RIOT_DANGER && now >= order.no_riot_before && !is_night {
        break_out(world);
    }
}

/// The unhappy start it, even in a lockdown. Otherwise one that never ended would make neglect safe.
fn break_out(world: &mut World) {
    let ready = world.state.people.inmates().filter(|(_, person, inmate)| {
        inmate.is_unhappy() && person.task.job.is_routine() && world.now() >= inmate.cowed_until
    });
    let rioters: Vec<_> = ready.map(|(id, ..)| id).collect();
    if rioters.len() >= FEWEST_RIOTERS {
        world.state.order.riot = Some(record(world, IncidentKind::Riot, rioters[0]));
        for id in rioters {
            world.stand(id, Job::Riot, 1 + u64::from(id.0) % BREATHER);
        }
        rouse_prisoners(world);
    }
}

pub(super) fn join(world: &mut World, id: PersonId) -> bool {
    let is_spreading = began_within(world, SPREAD) && !world.state.order.lockdown;
    if is_spreading {
        world.stand(id, Job::Riot, 1);
    }
    is_spreading
}

/// A rioter roams, lashes out, and runs if there is a way out.
pub(super) fn keep_rioting(world: &mut World, id: PersonId) -> bool {
    if !began_within(world, LONGEST_RIOT) {
        return false;
    }
    if escape::bolt(world, id) {
        return true;
    }
    if world.state.rng.chance(1, LASH_OUT) {
        violence::lash_out(world, id);
    }
    roam(world, id);
    let alarm = if world.state.rng.chance(1, RADIO) { Alarm::Radioed } else { Alarm::Heard };
    summon_guard(world, id, Job::Chase(id), alarm);
    world.wake_in(id, BREATHER);
    true
}

fn roam(world: &mut World, id: PersonId) {
    let from = world.position(id);
    let to = from + random_offset(world, ROAM);
    if world.site.extent().contains(to)
        && in_sight(&world.site, from, to, 2 * ROAM)
        && world.map.reachable(from, to, Access::Runaway.class())
    {
        world.set_off(id, Job::Riot, to, None);
    }
}

fn began_within(world: &World, ticks: u64) -> bool {
    world.state.order.riot.is_some_and(|riot| world.now().since(riot.when) < ticks)
}
