//! How ready a prisoner is to make trouble.

use crate::content::Risk;
use crate::people::{Job, Mood};
use crate::person_id::PersonId;
use crate::world::World;

/// What belonging to a gang adds to a prisoner's grievance, when it comes to making trouble.
const GANG_SPITE: u32 = 35;

/// In a career, prisoners who are unhappy, unruly or held ignore an order to go somewhere.
pub(crate) fn defies_orders(world: &World, id: PersonId) -> bool {
    let person = &world.state.people[id];
    let mood = person
        .inmate
        .as_ref()
        .map(|inmate| Mood::of(inmate.grievance_at(world.content, world.now())));
    let is_held = matches!(person.task.job, Job::KnockedOut | Job::Solitary);
    world.state.career.is_some()
        && (is_held || person.task.job.is_unruly() || mood == Some(Mood::Unhappy))
}

/// How much a prisoner wants to make trouble: their grievance, and more for a member of a gang.
pub(crate) fn spite(world: &World, id: PersonId) -> u32 {
    let inmate = world.state.people.inmate(id);
    let is_in_gang = world.state.security.has_gangs && inmate.risk == Risk::High;
    u32::from(inmate.grievance) + if is_in_gang { GANG_SPITE } else { 0 }
}

pub(crate) fn is_resentful(world: &World, id: PersonId) -> bool {
    Mood::of(spite(world, id)) >= Mood::Resentful
}
