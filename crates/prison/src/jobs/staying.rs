//! Staying somewhere for a period, which is how most jobs are spent.

use super::sight::is_watched;
use crate::content::{Activity, Facility, Need, ObjectDef, ObjectKind, Role};
use crate::people::{Job, NeedSet, Person};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::state::Account;
use crate::time::Tick;
use crate::world::World;

/// Stays for some minutes. Meanwhile a prisoner's needs fall, and a change of activity may end the
/// stay sooner.
pub(crate) fn stay(world: &mut World, id: PersonId, minutes: u32) {
    let is_prisoner = world.state.people[id].role == Role::Prisoner;
    if is_prisoner {
        meet_needs(world, id);
    }
    world.wake_in(id, u64::from(minutes) * Tick::MINUTE);
    if is_prisoner {
        wake_at_regime_change(world, id);
    }
}

/// Thinks again at the next tick.
pub(crate) fn think_next_tick(world: &mut World, id: PersonId) {
    stay(world, id, 0);
}

pub(crate) fn for_a_while(world: &mut World, id: PersonId) {
    let minutes = match world.state.people[id].role {
        Role::Prisoner => 25 + world.state.rng.below(25),
        role if role.is_staff() => 25,
        _ => 3,
    };
    stay(world, id, minutes);
}

pub(crate) fn begin_waiting(world: &mut World, id: PersonId) {
    let is_prisoner = world.state.people[id].role == Role::Prisoner;
    let minutes = if is_prisoner { 4 + world.state.rng.below(3) } else { 5 };
    stay(world, id, minutes);
}

pub(crate) fn begin_using(world: &mut World, id: PersonId) {
    let Person { role, task, .. } = world.state.people[id];
    match (role, task.job) {
        (Role::Prisoner, Job::Use(Amenity::Object(kind))) => {
            let used = world.kind_used_from(world.position(id), kind);
            stay(world, id, used.def().period.minutes);
        }
        _ => for_a_while(world, id),
    }
}

/// A whole turn at some objects soothes a prisoner, or brings in money.
pub(crate) fn enjoy(world: &mut World, id: PersonId, kind: ObjectKind) {
    let ObjectDef { soothes, earns, ref period, .. } = *kind.def();
    if soothes.max(earns) > 0 && 2 * world.minutes_at_task(id) >= period.minutes {
        let life = world.state.people.life_mut(id);
        life.resentment = life.resentment.saturating_sub(soothes);
        world.book(Account::Workshop, earns.into());
    }
}

/// Lets the needs fall that their job and their room meet.
pub(crate) fn meet_needs(world: &mut World, id: PersonId) {
    let (job, at, now) = (world.state.people[id].task.job, world.position(id), world.now());
    let content = world.content;
    let object = match job {
        Job::Use(Amenity::Object(kind)) => Some(world.kind_used_from(at, kind)),
        Job::Eat => Some(content.object_for(Facility::MealCounter)),
        Job::Sleep => Some(content.object_for(Facility::Bed)),
        Job::SeeVisitor => Some(content.object_for(Facility::VisitTable)),
        _ => None,
    };
    let room = world.rooms.at(at).filter(|room| room.is_valid()).map(|room| room.kind);
    let met = NeedSet::matching(content, |need| {
        object.is_some_and(|kind| kind.def().meets.contains(&need))
            || room.is_some_and(|room| room.def().meets.contains(&need))
            || need == Need::Safety && is_watched(world, at)
            // Whoever is in solitary gets their meals and a toilet there.
            || job == Job::Solitary && matches!(need, Need::Food | Need::Toilet)
|| need == Need::Sleep && sleeps_where_held(world, id, job)
    });
    let is_dirty = world.state.wear.at(at).is_dirty();
    let needs = &mut world.state.people.inmate_mut(id).needs;
    needs.meet(content, met, now);
    if is_dirty {
        needs.raise(content, Need::Hygiene, 1, now);
    }
}

/// Makes sure that they think again when the period ends, unless they are on the toilet.
pub(crate) fn wake_at_regime_change(world: &mut World, id: PersonId) {
    let job = world.state.people[id].task.job;
    if job.is_routine() && job != Job::Use(Facility::Toilet.into()) {
        world.wake_by(id, world.staggered(id, world.regime_of(id).next_change(world.now())));
    }
}

/// Where missing a night is dangerous, those in solitary or in the infirmary get their sleep there.
fn sleeps_where_held(world: &World, id: PersonId, job: Job) -> bool {
    matches!(job, Job::Solitary | Job::Patient)
        && world.state.rules.def().neglect_kills
        && world.activity_of(id) == Activity::Sleep
}
