//! Rioting: joining in, roaming and lashing out.

use super::dispatch::{Alarm, summon_guard};
use super::going::random_offset;
use super::{escape, fight};
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::site::in_sight;
use crate::time::Tick;
use crate::world::World;

/// For this long, others join in.
const SPREAD: u64 = Tick::HOUR;
/// Rioters whom nobody stops tire after this.
const LONGEST_RIOT: u64 = 5 * Tick::HOUR;
/// A rioter moves up to this many tiles each way, and then lashes out with a chance of one in so many.
const ROAM: i32 = 6;
const LASH_OUT: u32 = 10;
/// A call over the radio searches the whole map, so a rioter prompts one only one time in so many.
const RADIO: u32 = 8;
const BREATHER: u64 = 4 * Tick::MINUTE;

/// One of those who start a riot. They do not all act in the same tick.
pub(crate) fn rise_up(world: &mut World, id: PersonId) {
    world.stand(id, Job::Riot, 1 + u64::from(id.0) % BREATHER);
}

pub(crate) fn pause(world: &mut World, id: PersonId) {
    world.wake_in(id, Tick::MINUTE);
}

pub(crate) fn join(world: &mut World, id: PersonId) -> bool {
    let is_spreading = began_within(world, SPREAD) && !world.state.security.lockdown;
    if is_spreading {
        world.stand(id, Job::Riot, 1);
    }
    is_spreading
}

/// A rioter roams, lashes out, and runs if there is a way out.
pub(crate) fn keep_rioting(world: &mut World, id: PersonId) -> bool {
    if !began_within(world, LONGEST_RIOT) {
        return false;
    }
    if escape::bolt(world, id) {
        return true;
    }
    if world.state.rng.chance(1, LASH_OUT) {
        fight::lash_out(world, id);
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
    world.state.security.riot.is_some_and(|riot| world.now().since(riot.when) < ticks)
}
