//! Searches: at random, after a report, or by order of the player.

use super::contraband::frisk;
use super::dispatch::{self, approach, pursue};
use crate::content::{Need, Role};
use crate::people::{Job, Person};
use crate::person_id::PersonId;
use crate::site::in_sight;
use crate::state::{Searches, Work};
use crate::time::Tick;
use crate::world::World;

/// How near to the end of a patrol someone must be, to be searched there.
const AT_HAND: i32 = 4;
/// Someone who feels this cooped up is spared searches at random, which would make it worse.
const HARASSED: u8 = 35;
/// Someone with this much resentment is also spared searches at random.
const SORE: u8 = 6;
/// How far from an office its reports reach.
const NEIGHBOURHOOD: i32 = 80;
/// How often a guard is called again for a search that the player ordered.
const REMINDER: u64 = 10 * Tick::MINUTE;

/// At the end of a patrol, a guard may search someone nearby.
pub(crate) fn at_random(world: &mut World, id: PersonId) -> bool {
    let (at, Person { role, task, .. }) = (world.position(id), &world.state.people[id]);
    if *role != Role::Guard || !task.arrived || world.state.policy.searches == Searches::Never {
        return false;
    }
    let is_handy = |other: &PersonId| {
        is_searchable(world, *other)
            && world.need(*other, Need::Freedom) < HARASSED
            && world.state.people.life(*other).resentment < SORE
            && in_sight(&world.site, at, world.position(*other), AT_HAND)
    };
    let handy = world.roster.around(Role::Prisoner, at, AT_HAND).find(is_handy);
    let chosen = handy.filter(|_| world.state.rng.chance(1, 8));
    chosen.map(|prisoner| pursue(world, id, Job::Search(prisoner))).is_some()
}

/// A report points to someone in the neighbourhood who is hiding something, one time in two.
pub(crate) fn follow_up_report(world: &mut World, id: PersonId) -> bool {
    if world.state.policy.searches == Searches::Never {
        return false;
    }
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
pub(crate) fn call_if_ordered(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).is_suspected && is_searchable(world, id) {
        dispatch::offer_to_guards(world, Work::Search(id));
        world.wake_by(id, world.now() + REMINDER);
    }
}

/// Someone who was sent to a tile never thinks, and so would never call for the guard again.
pub(crate) fn call_for_those_sent(world: &mut World) {
    if world.now().0.is_multiple_of(REMINDER) {
        let is_sent = |id: PersonId| world.state.people[id].task.job == Job::Sent;
        let ordered = world.state.board.range(Work::ANY_SEARCH).map(|(work, _)| work);
        for work in ordered.filter(|work| work.client().is_some_and(is_sent)).collect::<Vec<_>>() {
            dispatch::offer_to_guards(world, work);
        }
    }
}

/// A guard goes to a prisoner, and searches them.
pub(crate) fn close_in(world: &mut World, guard: PersonId) -> bool {
    let search = |world: &mut World, guard, prisoner| {
        frisk(world, prisoner);
        world.stand(guard, Job::Idle, Tick::MINUTE);
        true
    };
    approach(world, guard, |job| !job.is_unruly(), search)
}

fn is_searchable(world: &World, id: PersonId) -> bool {
    world.state.people[id].task.job.is_routine() && world.state.people.attendant(id).is_none()
}
