//! What people do all day. Someone thinks when their time comes, and acts when they arrive; in
//! between they cost nothing.

mod beds;
mod care;
mod cook;
mod escort;
mod going;
mod guard;
mod janitor;
mod leisure;
mod meal;
mod prisoner;
mod searching;
mod staff;
mod visit;

pub(crate) use beds::own_usable_bed;
pub(crate) use care::{NEEDS_DOCTOR, injure};
pub(crate) use escort::LONGEST_WAIT;
pub(crate) use going::random_offset;
pub(crate) use guard::{Alarm, is_watched, summon_guard};
pub(crate) use prisoner::rouse_prisoners;
pub(crate) use staff::is_tired;
pub(crate) use visit::way_in;

use crate::people::Job;
use crate::world::World;
use crate::{PersonId, Role};

pub(crate) fn think(world: &mut World, id: PersonId) {
    let person = &world.state.people[id];
    match person.role {
        _ if person.task.job == Job::Sent => {}
        Role::Prisoner => prisoner::think(world, id),
        Role::Visitor => visit::think(world, id),
        _ => staff::think(world, id),
    }
}

pub(crate) fn arrive(world: &mut World, id: PersonId) {
    // Someone else's arrival in the same tick may have given this person a new task, or ended their stay.
    let has_arrived = world
        .state
        .crowd
        .walker(id.0)
        .is_some_and(|walker| walker.status() == turnkey_nav::Status::Arrived);
    if has_arrived && !world.state.people[id].task.arrived {
        begin(world, id);
    }
}

/// Starts the job that someone has come to do, or goes on with it for another spell.
fn begin(world: &mut World, id: PersonId) {
    let now = world.now();
    let person = &mut world.state.people[id];
    (person.task.arrived, person.task.since) = (true, now);
    match (person.role, person.task.job) {
        (_, Job::Sent) => {}
        (_, Job::Leave) => crate::career::see_off(world, id),
        (Role::Prisoner, _) => prisoner::begin(world, id),
        (Role::Visitor, _) => visit::begin(world, id),
        _ => staff::begin(world, id),
    }
}
