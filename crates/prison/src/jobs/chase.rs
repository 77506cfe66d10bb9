//! A guard runs after someone unruly, and seizes them.

use super::contraband::{self, has_knife};
use super::dispatch::approach;
use super::fight::wound;
use crate::people::Job;
use crate::person_id::PersonId;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::world::World;

/// The injury of a guard who is knocked out.
const KNOCKOUT: u8 = 30;
/// A rioter knocks a guard out one time in so many.
const UNARMED_ODDS: u32 = 6;
const ARMED_ODDS: u32 = 2;
const GUARD_DOWN: u64 = 40 * Tick::MINUTE;
const HELD_DOWN: u64 = 3 * Tick::MINUTE;
const COWED: u64 = 6 * Tick::HOUR;

pub(crate) fn close_in(world: &mut World, guard: PersonId) -> bool {
    approach(world, guard, Job::is_unruly, |world, guard, prisoner| {
        seize(world, guard, prisoner);
        true
    })
}

/// A guard has caught up with someone unruly. A rioter may get the better of them.
fn seize(world: &mut World, guard: PersonId, id: PersonId) {
    let job = world.state.people[id].task.job;
    let odds = if has_knife(world, id) { ARMED_ODDS } else { UNARMED_ODDS };
    if job == Job::Riot && world.state.rng.chance(1, odds) {
        wound(world, guard, KNOCKOUT);
        return world.stand(guard, Job::KnockedOut, GUARD_DOWN);
    }
    match job {
        Job::Flee => drop(world.record(IncidentKind::Caught, id)),
        Job::Attack(victim)
            if world.state.people.prisoners_job(victim) == Some(Job::Defend(id)) =>
        {
            world.wake_in(victim, 1)
        }
        _ => {}
    }
    contraband::frisk(world, id);
    let cowed_until = world.now() + COWED;
    let inmate = world.state.people.inmate_mut(id);
    (inmate.owes_solitary, inmate.cowed_until) = (true, cowed_until);
    world.stand(id, Job::KnockedOut, HELD_DOWN);
    world.stand(guard, Job::Idle, HELD_DOWN + Tick::MINUTE);
}
