//! Fights and injuries, and how guards seize whoever is unruly.

use super::{IncidentKind, contraband, record, spite};
use crate::geometry::in_sight;
use crate::people::Job;
use crate::routine::{Alarm, NEEDS_DOCTOR, injure, is_watched, summon_guard};
use crate::world::World;
use crate::{Access, Account, Activity, Contraband, Need, PersonId, Role, Tick, career};

/// Up to this much spite nobody starts a fight, so that a lack of comforts alone keeps the peace.
const BEARABLE: u32 = 24;
const GREATEST_SPITE: u32 = 70;
/// Each point of spite past what is bearable starts one fight in so many ticks.
const BETWEEN_FIGHTS: u64 = 400 * Tick::HOUR;
const FIGHT: u64 = 8 * Tick::MINUTE;
const BLOW: u64 = Tick::MINUTE;
const ARMS_LENGTH: i32 = 3;

// The injury that each does.
const PUNCH: u8 = 5;
const STAB: u8 = 12;
const COUNTERBLOW: u8 = 2;
const KNOCKOUT: u8 = 30;

/// Those within so many tiles of a blow lose so much of their sense of safety.
const ONLOOKERS: i32 = 8;
const FRIGHT: u8 = 20;
/// A rioter knocks a guard out one time in so many.
const UNARMED_ODDS: u32 = 6;
const ARMED_ODDS: u32 = 2;
const GUARD_DOWN: u64 = 40 * Tick::MINUTE;
const HELD_DOWN: u64 = 3 * Tick::MINUTE;
const COWED: u64 = 6 * Tick::HOUR;

/// The chance grows with their spite and the time that has passed, and a guard in sight cuts it to a third.
pub(super) fn pick_fight(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let urge = spite(world, id).min(GREATEST_SPITE).saturating_sub(BEARABLE);
    let is_out_and_about = !world.state.people.inmate(id).is_newcomer
        && !matches!(world.activity(), Activity::Sleep | Activity::Lockup);
    let brooding = urge * elapsed.min(Tick::HOUR) as u32;
    if !is_out_and_about || !world.state.rng.chance(brooding, BETWEEN_FIGHTS as u32) {
        return false;
    }
    if is_watched(world, world.position(id)) && world.state.rng.chance(2, 3) {
        return false;
    }
    let Some(victim) = someone_to_hit(world, id) else { return false };
    world.stand(id, Job::Attack(victim), BLOW);
    world.stand(victim, Job::Defend(id), FIGHT + BLOW);
    record(world, IncidentKind::Fight, id);
    frighten_onlookers(world, id);
    summon_guard(world, id, Job::Chase(id), Alarm::Heard);
    true
}

pub(super) fn keep_fighting(world: &mut World, id: PersonId, victim: PersonId) -> bool {
    let is_on = world.state.people.prisoners_job(victim) == Some(Job::Defend(id));
    if !is_on || world.now().since(world.state.people[id].task.since) >= FIGHT {
        return false;
    }
    strike(world, id, victim);
    injure(world, id, COUNTERBLOW);
    summon_guard(world, id, Job::Chase(id), Alarm::Heard);
    world.wake_in(id, BLOW);
    true
}

/// Strikes one blow at whoever is near.
pub(super) fn lash_out(world: &mut World, id: PersonId) {
    if let Some(victim) = someone_to_hit(world, id) {
        strike(world, id, victim);
        frighten_onlookers(world, id);
    }
}

/// A guard has caught up with someone unruly. A rioter may get the better of them.
pub(crate) fn seize(world: &mut World, guard: PersonId, id: PersonId) {
    let job = world.state.people[id].task.job;
    let odds = if has_knife(world, id) { ARMED_ODDS } else { UNARMED_ODDS };
    if job == Job::Riot && world.state.rng.chance(1, odds) {
        wound(world, guard, KNOCKOUT);
        return world.stand(guard, Job::KnockedOut, GUARD_DOWN);
    }
    match job {
        Job::Flee => drop(record(world, IncidentKind::Caught, id)),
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

fn someone_to_hit(world: &World, id: PersonId) -> Option<PersonId> {
    let at = world.position(id);
    world.roster.around(Role::Prisoner, at, ARMS_LENGTH).find(|other| {
        let there = world.position(*other);
        *other != id
            && world.state.people[*other].task.job.is_routine()
            && in_sight(&world.site, at, there, ARMS_LENGTH)
            && world.map.reachable(at, there, Access::Runaway.class())
    })
}

fn strike(world: &mut World, id: PersonId, victim: PersonId) {
    wound(world, victim, if has_knife(world, id) { STAB } else { PUNCH });
}

/// An injury that needs a doctor is fined.
fn wound(world: &mut World, id: PersonId, harm: u8) {
    let is_hurt = |world: &World| world.state.people[id].injury >= NEEDS_DOCTOR;
    let was_hurt = is_hurt(world);
    injure(world, id, harm);
    if is_hurt(world) && !was_hurt {
        world.book(Account::Fines, -career::PRICES.injury_fine);
    }
}

fn frighten_onlookers(world: &mut World, id: PersonId) {
    let (at, now) = (world.position(id), world.now());
    let sees_it = |other: &PersonId| {
        *other != id && in_sight(&world.site, at, world.position(*other), ONLOOKERS)
    };
    let onlookers: Vec<_> =
        world.roster.around(Role::Prisoner, at, ONLOOKERS).filter(sees_it).collect();
    for other in onlookers {
        world.state.people.inmate_mut(other).needs.raise(Need::Safety, FRIGHT, now);
    }
}

fn has_knife(world: &World, id: PersonId) -> bool {
    world.state.people.inmate(id).contraband == Some(Contraband::Knife)
}
