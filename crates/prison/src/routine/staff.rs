//! What all staff share: shifts and rest, and whose job is whose. Janitors are here too.

use turnkey_grid::Pos;

use super::going::{linger, random_offset, use_place};
use super::{care, cook, guard};
use crate::content::{OBJECT, ROOM};
use crate::geometry::{crow, rings};
use crate::people::{Job, Person};
use crate::world::{DIRTY, World};
use crate::{PersonId, Role, Tick};

const SHIFT: u64 = 10 * Tick::HOUR;
/// A janitor looks this far for dirt.
const DIRT_RANGE: i32 = 48;

pub(crate) fn is_tired(person: &Person, now: Tick) -> bool {
    now.since(person.rested) > SHIFT + 2 * Tick::HOUR
}

/// The ticks that a job of so many minutes takes: half as long again for someone tired.
pub(super) fn working_time(world: &World, id: PersonId, minutes: u64) -> u64 {
    minutes * Tick::MINUTE * if is_tired(&world.state.people[id], world.now()) { 3 } else { 2 } / 2
}

pub(super) fn think(world: &mut World, id: PersonId) {
    let has_task =
        finish(world, id) || care::see_doctor(world, id) || rest(world, id) || work(world, id);
    if !has_task {
        world.stand(id, Job::Idle, 10 * Tick::MINUTE);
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
        Job::Patrol => return guard::search_at_random(world, id),
        Job::Use(amenity) if amenity == OBJECT.desk.into() => {
            return guard::follow_up_report(world, id);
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
        _ => clean(world, id) || guard::patrol(world, id),
    }
}

/// Heads for the dirt that is worst for its distance. Each looks from a little aside, so that two part ways.
fn clean(world: &mut World, id: PersonId) -> bool {
    let (extent, from, class) = (world.site.extent(), world.position(id), world.walker(id).class());
    let viewpoint = from + random_offset(world, 8);
    let dirtiest_in = |chunk| {
        let (wear, index) = world
            .state
            .wear
            .chunk(chunk)?
            .iter()
            .zip(0..=u8::MAX)
            .max_by_key(|(wear, _)| wear.dirt)?;
        let pos = extent.pos(chunk, index);
        let mut at_or_beside = std::iter::once(pos).chain(pos.sides());
        let stand = at_or_beside
            .find(|stand: &Pos| wear.dirt >= DIRTY && world.map.reachable(from, *stand, class))?;
        Some((i32::from(wear.dirt) - 4 * crow(viewpoint, stand), stand))
    };
    let near = rings(extent, from)
        .take_while(|(nearest, _)| *nearest <= DIRT_RANGE)
        .flat_map(|(_, chunks)| chunks);
    let best = near.filter_map(dirtiest_in).max();
    best.map(|(_, at)| world.set_off(id, Job::Clean, at, None)).is_some()
}
