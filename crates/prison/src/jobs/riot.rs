//! Rioting: joining in, roaming and lashing out.

use turnkey_grid::Pos;

use super::dispatch::{Alarm, summon_guard};
use super::going::random_offset;
use super::{discipline, escape, fight, smashing};
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::people::{Access, Happening, Job, Offence};
use crate::person_id::PersonId;
use crate::site::in_sight;
use crate::time::Tick;
use crate::world::World;

/// For this long, others join in.
const SPREAD: u64 = Tick::HOUR;
/// Rioters whom nobody stops tire after this.
const LONGEST_RIOT: u64 = 5 * Tick::HOUR;
const LONGEST_VIOLENT_RIOT: u64 = 8 * Tick::HOUR;
/// Rioters hold the ground within a radius if there are enough of them there, and more than twice
/// as many as guards. These are the radius and the least number.
const GROUND: i32 = 10;
const SMALLEST_MOB: usize = 4;
/// How many tiles a rioter moves each way, and the odds (one in this many) of then lashing out.
const ROAM: i32 = 6;
const LASH_OUT: u32 = 10;
/// A call over the radio searches the whole map, so a rioter prompts one only one time in this
/// many.
const RADIO: u32 = 8;
const BREATHER: u64 = 4 * Tick::MINUTE;

/// One of those who start a riot. They do not all act in the same tick.
pub(crate) fn rise_up(world: &mut World, id: PersonId) {
    world.remember(id, Happening::Rioted);
    world.stand(id, Job::Riot, 1 + u64::from(id.0) % BREATHER);
}

pub(crate) fn pause(world: &mut World, id: PersonId) {
    world.wake_in(id, Tick::MINUTE);
}

pub(crate) fn join(world: &mut World, id: PersonId) -> bool {
    let is_spreading = began_within(world, SPREAD)
        && !world.state.security.locks_down(world.state.people.inmate(id).category())
        && !discipline::is_deterred(world, id, Offence::Riot);
    if is_spreading {
        world.remember(id, Happening::Rioted);
        world.stand(id, Job::Riot, 1);
    }
    is_spreading
}

/// A rioter roams, lashes out, and runs if there is a way out.
pub(crate) fn keep_rioting(world: &mut World, id: PersonId) -> bool {
    let is_violent = world.state.rules.def().violent_riots;
    if !began_within(world, if is_violent { LONGEST_VIOLENT_RIOT } else { LONGEST_RIOT }) {
        return false;
    }
    if escape::bolt(world, id) {
        return true;
    }
    if world.state.rng.chance(1, LASH_OUT) {
        fight::lash_out(world, id);
    }
    if is_violent {
        smashing::smash(world, id);
        smashing::assault(world, id);
    }
    roam(world, id);
    let alarm = if world.state.rng.chance(1, RADIO) { Alarm::Radioed } else { Alarm::Heard };
    if !is_held(world, world.position(id)) {
        summon_guard(world, id, Job::Chase(id), alarm);
    }
    world.wake_in(id, BREATHER);
    true
}

/// Whether rioters hold the ground around a tile. No guard takes them on unless ordered to.
pub(crate) fn is_held(world: &World, at: Pos) -> bool {
    let count = |role, counts: fn(Job) -> bool| {
        let is_there = |id: &PersonId| {
            let there = world.position(*id);
            counts(world.state.people[*id].task.job)
                && there.z == at.z
                && straight_distance(at, there) <= GROUND
        };
        world.roster.around(role, at, GROUND).filter(is_there).count()
    };
    world.state.rules.def().violent_riots && {
        let rioters = count(Role::Prisoner, |job| job == Job::Riot);
        rioters >= SMALLEST_MOB && rioters > 2 * count(Role::Guard, |job| job != Job::KnockedOut)
    }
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
