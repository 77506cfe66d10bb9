//! Escorts: newcomers to their beds, and those who were caught to solitary.

use turnkey_grid::Pos;

use super::beds::own_usable_bed;
use super::dispatch::{self, approach};
use super::going::go;
use super::staying::stay;
use crate::content::{Role, RoomUse};
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::site::in_sight;
use crate::state::Work;
use crate::time::Tick;
use crate::world::World;

pub(crate) const LONGEST_WAIT: u64 = 90 * Tick::MINUTE;
/// How often a guard is called again.
const REMINDER: u64 = 3 * Tick::MINUTE;
/// A guard takes up to this many newcomers along, from within so many tiles.
const PARTY: usize = 4;
const GATHERING: i32 = 8;
const SOLITARY_MINUTES: u32 = 180;

/// A newcomer, or someone who was caught, waits for a guard. If none comes, they go by themselves
/// where they can.
pub(crate) fn wait_for_guard(world: &mut World, id: PersonId) -> bool {
    let (task, inmate) = (world.state.people[id].task, world.state.people.inmate(id));
    if !inmate.is_newcomer && !inmate.owes_solitary {
        return false;
    }
    let is_waiting = task.job == Job::AwaitEscort;
    let can_walk_in = inmate
        .bed
        .is_none_or(|bed| world.map.reachable(world.position(id), bed, Access::Prisoner.class()));
    if is_waiting && can_walk_in && world.now().since(task.since) > LONGEST_WAIT {
        forget_escort(world, id);
        return false;
    }
    if !is_waiting {
        world.stand(id, Job::AwaitEscort, 0);
    }
    dispatch::offer_to_guards(world, Work::Escort(id));
    world.wake_in(id, REMINDER);
    true
}

/// A guard goes to a prisoner who waits for them, and leads them away.
pub(crate) fn collect(world: &mut World, guard: PersonId) -> bool {
    approach(world, guard, |job| job == Job::AwaitEscort, lead_away)
}

/// Takes a prisoner to solitary or to their bed, and with them the newcomers who wait nearby.
fn lead_away(world: &mut World, guard: PersonId, prisoner: PersonId) -> bool {
    let people = &world.state.people;
    let is_waiting = |id: &PersonId| {
        *id != prisoner
            && world.state.board.has(Work::Escort(*id))
            && people.inmate(*id).is_newcomer
    };
    let is_near = |id: &PersonId| {
        in_sight(&world.site, world.position(*id), world.position(guard), GATHERING)
    };
    let party: Vec<_> = world
        .roster
        .around(Role::Prisoner, world.position(guard), GATHERING)
        .filter(is_waiting)
        .filter(is_near)
        .take(PARTY - 1)
        .collect();
    for other in party {
        start_escorted(world, other);
    }
    let goal = start_escorted(world, prisoner);
    goal.map(|goal| world.set_off(guard, Job::Escort(prisoner), goal, None)).is_some()
}

fn start_escorted(world: &mut World, id: PersonId) -> Option<Pos> {
    let inmate = world.state.people.inmate(id);
    let bed = inmate
        .bed
        .filter(|bed| world.map.reachable(world.position(id), *bed, Access::Guard.class()));
    let rooms = [(inmate.owes_solitary, RoomUse::Solitary), (bed.is_none(), RoomUse::Holding)];
    let reserved = rooms
        .into_iter()
        .filter(|(is_due, _)| *is_due)
        .find_map(|(_, room)| place_in(world, id, room));
    let goal = reserved.map(|place| place.at).or(bed);
    match goal {
        Some(goal) => world.set_off(id, Job::Escorted, goal, reserved),
        None => {
            forget_escort(world, id);
            world.stand(id, Job::Idle, 1);
        }
    }
    goal
}

/// A vacant place in a room that they can walk home from by themselves.
fn place_in(world: &World, id: PersonId, room: RoomUse) -> Option<Place> {
    let (amenity, home) = (Amenity::from(room), own_usable_bed(world, id));
    let has_way_back =
        |at| home.is_none_or(|bed| world.map.reachable(at, bed, Access::Prisoner.class()));
    let search = world.search(id, amenity).passing(Access::Guard.class());
    Some(Place { at: world.find_where(search, has_way_back)?, amenity })
}

pub(crate) fn end(world: &mut World, id: PersonId) {
    let reserved = world.state.people[id]
        .task
        .reserved
        .filter(|place| place.amenity == RoomUse::Solitary.into());
    forget_escort(world, id);
    match reserved {
        Some(place) => {
            let punishments = &mut world.state.people.inmate_mut(id).treatment.punishments;
            *punishments = punishments.saturating_add(1);
            go(world, id, Job::Solitary, place.at, reserved);
        }
        None => world.stand(id, Job::Idle, 2 * Tick::MINUTE),
    }
}

pub(crate) fn begin_solitary(world: &mut World, id: PersonId) {
    stay(world, id, SOLITARY_MINUTES);
}

fn forget_escort(world: &mut World, id: PersonId) {
    let inmate = world.state.people.inmate_mut(id);
    (inmate.is_newcomer, inmate.owes_solitary) = (false, false);
}
