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
    u32::from(inmate.grievance) + if is_in_gang(world, id) { GANG_SPITE } else { 0 }
}

pub(crate) fn is_resentful(world: &World, id: PersonId) -> bool {
    Mood::of(spite(world, id)) >= Mood::Resentful
}

/// The mood that shows. A gang's members are never content, and nor is anyone who is making trouble.
pub(crate) fn mood(world: &World, id: PersonId) -> Mood {
    let own = Mood::of(world.state.people.inmate(id).grievance_at(world.content, world.now()));
    own.max(match world.state.people[id].task.job {
        Job::Flee | Job::Riot => Mood::Unhappy,
        Job::Attack(_) => Mood::Resentful,
        _ if is_in_gang(world, id) => Mood::Resentful,
        _ => Mood::Content,
    })
}

fn is_in_gang(world: &World, id: PersonId) -> bool {
    world.state.security.has_gangs && world.state.people.inmate(id).risk == Risk::High
}
