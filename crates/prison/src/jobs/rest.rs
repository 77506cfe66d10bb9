//! Shifts, and the rest that staff take after each.

use turnkey_grid::Pos;

use super::going::{linger, use_place};
use crate::content::{Facility, Role, RoomUse};
use crate::people::{Job, Person};
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;

const SHIFT: u64 = 10 * Tick::HOUR;
/// Staff who have had no rest this long after their shift are tired.
const OVERTIME: u64 = 2 * Tick::HOUR;

pub(crate) fn is_tired(person: &Person, now: Tick) -> bool {
    now.since(person.rested) > SHIFT + OVERTIME
}

/// The ticks that a job takes, given its usual minutes. It takes half as long again for someone
/// tired.
pub(crate) fn working_time(world: &World, id: PersonId, minutes: u64) -> u64 {
    minutes * Tick::MINUTE * if is_tired(&world.state.people[id], world.now()) { 3 } else { 2 } / 2
}

/// Goes to a staff room, if their shift is over.
pub(crate) fn take_if_due(world: &mut World, id: PersonId) -> bool {
    is_due(world, id) && linger(world, id, Job::Use(RoomUse::StaffRest.into()), RoomUse::StaffRest)
}

/// The staff room that someone whose shift is over cannot get to. They work on meanwhile.
pub(crate) fn room_out_of_reach(world: &World, id: PersonId) -> Option<Pos> {
    is_due(world, id).then(|| world.out_of_reach(world.search(id, RoomUse::StaffRest)))?
}

pub(crate) fn is_due(world: &World, id: PersonId) -> bool {
    // Shifts differ by up to two hours, so that staff hired together do not all rest together.
    let shift = SHIFT + u64::from(id.0 % 5) * Tick::HOUR / 2 - Tick::HOUR;
    world.now().since(world.state.people[id].rested) > shift
}

/// A guard starts their next shift by writing a report.
pub(crate) fn end(world: &mut World, id: PersonId) -> bool {
    world.state.people[id].rested = world.now();
    world.state.people[id].role == Role::Guard && use_place(world, id, Facility::Desk)
}
