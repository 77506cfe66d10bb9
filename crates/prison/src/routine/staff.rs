//! What all staff share: shifts and rest, and whose job is whose.

use super::going::{linger, use_place};
use super::{care, cook, guard, janitor, searching};
use crate::content::{OBJECT, ROOM};

use crate::people::{Job, Person};
use crate::world::World;
use crate::{PersonId, Role, Tick};

const SHIFT: u64 = 10 * Tick::HOUR;
/// Staff who have had no rest this long after their shift are tired.
const OVERTIME: u64 = 2 * Tick::HOUR;
const IDLE: u64 = 10 * Tick::MINUTE;

pub(crate) fn is_tired(person: &Person, now: Tick) -> bool {
    now.since(person.rested) > SHIFT + OVERTIME
}

/// The ticks that a job of so many minutes takes: half as long again for someone tired.
pub(super) fn working_time(world: &World, id: PersonId, minutes: u64) -> u64 {
    minutes * Tick::MINUTE * if is_tired(&world.state.people[id], world.now()) { 3 } else { 2 } / 2
}

pub(super) fn think(world: &mut World, id: PersonId) {
    let has_task =
        finish(world, id) || care::see_doctor(world, id) || rest(world, id) || work(world, id);
    if !has_task {
        world.stand(id, Job::Idle, IDLE);
    }
}

pub(super) fn begin(world: &mut World, id: PersonId) {
    let minutes = match world.state.people[id].task.job {
        Job::FetchFood => return cook::carry_to_cooker(world, id),
        Job::Cook => return cook::begin_cooking(world, id),
        Job::Serve => return cook::serve(world, id),
        Job::Treat(_) => return care::begin_treatment(world, id),
        Job::Clean => return world.wake_in(id, working_time(world, id, 2)),
        Job::Collect(_) | Job::Chase(_) | Job::Search(_) | Job::Barred(_) => 0,
        Job::Patrol | Job::Escort(_) => 2,
        Job::Wait(_) => 5,
        _ => 25,
    };
    world.wake_in(id, minutes * Tick::MINUTE);
}

/// Completes the job in hand, and says whether that led on to another.
fn finish(world: &mut World, id: PersonId) -> bool {
    let task = world.state.people[id].task;
    match task.job {
        Job::Collect(_) | Job::Chase(_) | Job::Search(_) => return guard::close_in(world, id),
        _ if !task.arrived => {}
        Job::Cook => return cook::carry_to_table(world, id),
        Job::Clean => world.state.wear.clean(world.position(id)),
        Job::Treat(patient) => care::end_treatment(world, patient),
        Job::Patrol => return searching::at_random(world, id),
        Job::Use(amenity) if amenity == OBJECT.desk.into() => {
            return searching::follow_up_report(world, id);
        }
        Job::Use(amenity) if amenity == ROOM.staff_room.into() => {
            world.state.people[id].rested = world.now();
            return world.state.people[id].role == Role::Guard && use_place(world, id, OBJECT.desk);
        }
        _ => {}
    }
    false
}

fn rest(world: &mut World, id: PersonId) -> bool {
    // Shifts differ by up to two hours, so that staff hired together do not all rest together.
    let shift = SHIFT + u64::from(id.0 % 5) * Tick::HOUR / 2 - Tick::HOUR;
    world.now().since(world.state.people[id].rested) > shift
        && linger(world, id, Job::Use(ROOM.staff_room.into()), ROOM.staff_room)
}

fn work(world: &mut World, id: PersonId) -> bool {
    match world.state.people[id].role {
        Role::Guard => guard::keep_watch(world, id),
        Role::Cook => cook::start_batch(world, id),
        Role::Doctor => care::do_rounds(world, id),
        _ => janitor::find_dirt(world, id) || guard::patrol(world, id),
    }
}
