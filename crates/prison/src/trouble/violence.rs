//! Fights and riots, and how guards end them.

use super::{IncidentKind, contraband, escape, record};
use crate::geometry::in_sight;
use crate::people::Job;
use crate::routine::{Alarm, injure, is_watched, random_offset, summon_guard};
use crate::world::World;
use crate::{
    Access, Account, Activity, Contraband, Need, PersonId, Risk, Role, Tick, Trait, career,
};

const FIGHT: u64 = 8 * Tick::MINUTE;
const BLOW: u64 = Tick::MINUTE;
const ARMS_LENGTH: i32 = 3;
/// Rioters whom nobody stops tire after this.
const LONGEST_RIOT: u64 = 5 * Tick::HOUR;
const COWED: u64 = 6 * Tick::HOUR;

/// The chance grows with their grievance and the time that has passed, and a guard in sight cuts it to a third.
pub(super) fn pick_fight(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let inmate = world.state.people.inmate(id);
    let is_hothead = inmate.risk == Risk::High && inmate.is(Trait::Volatile);
    let per_thousand_hours =
        3 * u32::from(inmate.grievance.min(70)).saturating_sub(17) + 6 * u32::from(is_hothead);
    if per_thousand_hours == 0
        || inmate.is_newcomer
        || matches!(world.activity(), Activity::Sleep | Activity::Lockup)
    {
        return false;
    }
    let is_tempted = world
        .state
        .rng
        .chance(per_thousand_hours * elapsed.min(Tick::HOUR) as u32, 1000 * Tick::HOUR as u32);
    if !is_tempted || is_watched(world, world.position(id)) && world.state.rng.chance(2, 3) {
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
    injure(world, id, 2);
    summon_guard(world, id, Job::Chase(id), Alarm::Heard);
    world.wake_in(id, BLOW);
    true
}

pub(super) fn join_riot(world: &mut World, id: PersonId) -> bool {
    let order = &world.state.order;
    let is_spreading =
        order.riot.is_some_and(|riot| world.now().since(riot.when) < Tick::HOUR) && !order.lockdown;
    if is_spreading {
        world.stand(id, Job::Riot, 1);
    }
    is_spreading
}

/// A rioter roams, lashes out, and runs if there is a way out.
pub(super) fn keep_rioting(world: &mut World, id: PersonId) -> bool {
    if world.state.order.riot.is_none_or(|riot| world.now().since(riot.when) > LONGEST_RIOT) {
        return false;
    }
    if escape::bolt(world, id) {
        return true;
    }
    if world.state.rng.chance(1, 10)
        && let Some(victim) = someone_to_hit(world, id)
    {
        strike(world, id, victim);
        frighten_onlookers(world, id);
    }
    let from = world.position(id);
    let to = from + random_offset(world, 6);
    if world.site.extent().contains(to)
        && in_sight(&world.site, from, to, 12)
        && world.map.reachable(from, to, Access::Runaway.class())
    {
        world.set_off(id, Job::Riot, to, None);
    }
    summon_guard(world, id, Job::Chase(id), Alarm::Radioed);
    world.wake_in(id, 4 * Tick::MINUTE);
    true
}

/// A guard has caught up with someone unruly. A rioter may get the better of them.
pub(crate) fn seize(world: &mut World, guard: PersonId, id: PersonId) {
    let job = world.state.people[id].task.job;
    let odds = if has_knife(world, id) { 2 } else { 6 };
    if job == Job::Riot && world.state.rng.chance(1, odds) {
        wound(world, guard, 30);
        return world.stand(guard, Job::KnockedOut, 40 * Tick::MINUTE);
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
    world.stand(id, Job::KnockedOut, 3 * Tick::MINUTE);
    world.stand(guard, Job::Idle, 4 * Tick::MINUTE);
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
    wound(world, victim, if has_knife(world, id) { 12 } else { 5 });
}

/// An injury that needs a doctor is fined.
fn wound(world: &mut World, id: PersonId, harm: u8) {
    let is_hurt = |world: &World| world.state.people[id].injury >= crate::routine::NEEDS_DOCTOR;
    let was_hurt = is_hurt(world);
    injure(world, id, harm);
    if is_hurt(world) && !was_hurt {
        world.book(Account::Fines, -career::PRICES.injury_fine);
    }
}

fn frighten_onlookers(world: &mut World, id: PersonId) {
    let (at, now) = (world.position(id), world.now());
    let sees_it =
        |other: &PersonId| *other != id && in_sight(&world.site, at, world.position(*other), 8);
    let onlookers: Vec<_> = world.roster.around(Role::Prisoner, at, 8).filter(sees_it).collect();
    for other in onlookers {
        world.state.people.inmate_mut(other).needs.raise(Need::Safety, 20, now);
    }
}

fn has_knife(world: &World, id: PersonId) -> bool {
    world.state.people.inmate(id).contraband == Some(Contraband::Knife)
}
