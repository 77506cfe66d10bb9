//! A member of staff's day: their own health first, then rest, and then their role's duties.

use crate::content::{Duty, Role};
use crate::jobs::{
    armed, care, cleaning, cooking, firefighting, patrol, quelling, research, rest, station, upkeep,
};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

/// How long someone with nothing to do stands about.
const IDLE: u64 = 10 * Tick::MINUTE;

pub(super) fn choose(world: &mut World, id: PersonId) {
    let duties = &world.content.role(world.state.people[id].role).duties;
    let is_guard = world.state.people[id].role == Role::Guard;
    let has_task = care::see_doctor(world, id)
        || is_guard && quelling::join_in(world, id)
        || rest::take_if_due(world, id)
        || duties.iter().any(|duty| start(world, id, *duty));
    if !has_task {
        world.stand(id, Job::Idle, IDLE);
    }
}

fn start(world: &mut World, id: PersonId, duty: Duty) -> bool {
    match duty {
        Duty::Watch => patrol::keep_watch(world, id),
        Duty::Patrol => patrol::walk_round(world, id),
        Duty::Cook => cooking::start_batch(world, id),
        Duty::Treat => care::do_rounds(world, id),
        Duty::Clean => cleaning::find_dirt(world, id),
        Duty::Upkeep => upkeep::take_work(world, id),
        Duty::Firefight => firefighting::take_on(world, id),
        Duty::Research => research::take_desk(world, id),
        Duty::Station => station::take(world, id),
        Duty::Confront => armed::confront(world, id),
    }
}
