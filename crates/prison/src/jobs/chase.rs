//! A guard runs after someone unruly, and seizes them.

use super::contraband::{self, has_knife};
use super::dispatch::approach;
use super::fight::wound;
use super::{armed, discipline, riot};
use crate::content::{Bonus, Role};
use crate::people::{Job, Offence, Person};
use crate::person_id::PersonId;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::world::World;

/// The injury of a guard who is knocked out.
const KNOCKOUT: u8 = 30;
/// A rioter has one chance in this many of knocking a guard out. On held ground, every rioter
/// counts as armed.
const UNARMED_ODDS: u32 = 6;
const ARMED_ODDS: u32 = 2;
const GUARD_DOWN: u64 = 40 * Tick::MINUTE;
const HELD_DOWN: u64 = 3 * Tick::MINUTE;

pub(crate) fn close_in(world: &mut World, guard: PersonId) -> bool {
    approach(world, guard, Job::is_unruly, |world, guard, prisoner| {
        seize(world, guard, prisoner);
        true
    })
}

/// A guard has caught up with someone unruly. A rioter may get the better of them.
fn seize(world: &mut World, guard: PersonId, id: PersonId) {
    let job = world.state.people[id].task.job;
    let is_rioter = job == Job::Riot;
    let is_at_odds = has_knife(world, id) || is_rioter && riot::is_held(world, world.position(id));
    let odds = if is_at_odds { ARMED_ODDS } else { UNARMED_ODDS };
    // Outside help comes in armour, and nobody takes on a gun.
    let Person { role, is_invited, .. } = world.state.people[guard];
    if is_rioter
        && role == Role::Guard
        && !is_invited
        && world.state.rng.chance(1, odds)
        && !is_saved_by_armour(world)
    {
        return knock_out(world, guard);
    }
    arrest(world, id);
    world.stand(guard, Job::Idle, HELD_DOWN + Tick::MINUTE);
    if role == Role::ArmedGuard {
        armed::overawe(world, guard);
    }
}

fn is_saved_by_armour(world: &mut World) -> bool {
    let blows_felt = world.adjusted(Bonus::Knockouts, 100) as u32;
    blows_felt < 100 && !world.state.rng.chance(blows_felt, 100)
}

/// Someone unruly is stopped, searched and punished.
pub(crate) fn arrest(world: &mut World, id: PersonId) {
    let job = world.state.people[id].task.job;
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
    let offence = match job {
        Job::Riot => Offence::Riot,
        Job::Attack(_) => Offence::Fight,
        _ => Offence::Escape,
    };
    discipline::catch(world, id, offence);
    world.stand(id, Job::KnockedOut, HELD_DOWN);
}

pub(crate) fn knock_out(world: &mut World, staff: PersonId) {
    wound(world, staff, KNOCKOUT);
    world.stand(staff, Job::KnockedOut, GUARD_DOWN);
}
