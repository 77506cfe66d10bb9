//! Whom guards choose to search.

use super::guard::{Alarm, pursue, summon_guard};
use super::prisoner::level;
use crate::geometry::in_sight;
use crate::people::Job;
use crate::world::World;
use crate::{Need, PersonId, Role, Tick};

/// How near to the end of a patrol someone must be, to be searched there.
const AT_HAND: i32 = 4;
/// Someone who feels this cooped up is spared searches at random, which would make it worse.
const HARASSED: u8 = 35;
/// How far from an office its reports reach.
const NEIGHBOURHOOD: i32 = 80;
/// How often a guard is called again for a search that the player ordered.
const REMINDER: u64 = 10 * Tick::MINUTE;

/// At the end of a patrol, a guard may search someone nearby.
pub(super) fn at_random(world: &mut World, id: PersonId) -> bool {
    let at = world.position(id);
    let is_handy = |other: &PersonId| {
        is_searchable(world, *other)
            && level(world, *other, Need::Freedom) < HARASSED
            && in_sight(&world.site, at, world.position(*other), AT_HAND)
    };
    let handy = world.roster.around(Role::Prisoner, at, AT_HAND).find(is_handy);
    let chosen = handy
        .filter(|_| world.state.people[id].role == Role::Guard && world.state.rng.chance(1, 8));
    chosen.map(|prisoner| pursue(world, id, Job::Search(prisoner))).is_some()
}

/// A report points to someone in the neighbourhood who is hiding something, one time in two.
pub(super) fn follow_up_report(world: &mut World, id: PersonId) -> bool {
    let is_suspect = |other: &PersonId| {
        is_searchable(world, *other) && world.state.people.inmate(*other).contraband.is_some()
    };
    let suspect =
        world.roster.around(Role::Prisoner, world.position(id), NEIGHBOURHOOD).find(is_suspect);
    suspect
        .filter(|_| world.state.rng.chance(1, 2))
        .map(|prisoner| pursue(world, id, Job::Search(prisoner)))
        .is_some()
}

/// Someone whom the player wants searched goes about their day until a guard comes.
pub(super) fn submit(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).is_suspected && is_searchable(world, id) {
        summon_guard(world, id, Job::Search(id), Alarm::Radioed);
        world.wake_by(id, world.now() + REMINDER);
    }
}

fn is_searchable(world: &World, id: PersonId) -> bool {
    world.state.people[id].task.job.is_routine() && world.state.people.attendant(id).is_none()
}
