//! Escorts: newcomers to their beds, and those who were caught to solitary.

use turnkey_grid::Pos;

use super::beds::own_usable_bed;
use super::going::go;
use super::guard::{Alarm, summon_guard};
use crate::content::ROOM;
use crate::geometry::in_sight;
use crate::people::Job;
use crate::places::{Amenity, Place};
use crate::world::World;
use crate::{Access, PersonId, Role, RoomType, Tick};

pub(crate) const LONGEST_WAIT: u64 = 90 * Tick::MINUTE;
/// How often a guard is called again.
const REMINDER: u64 = 3 * Tick::MINUTE;
/// A guard takes up to this many newcomers along, from within so many tiles.
const PARTY: usize = 4;
const GATHERING: i32 = 8;

/// A newcomer, or someone who was caught, waits for a guard. With none to be had, they go by themselves if they can.
pub(super) fn wait_for_guard(world: &mut World, id: PersonId) -> bool {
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
    summon_guard(world, id, Job::Collect(id), Alarm::Radioed);
    world.wake_in(id, REMINDER);
    true
}

/// Takes a prisoner to solitary or to their bed, and with them the newcomers who wait nearby.
pub(super) fn lead_away(world: &mut World, guard: PersonId, prisoner: PersonId) -> bool {
    let people = &world.state.people;
    let is_waiting = |id: &PersonId| {
        *id != prisoner
            && people[*id].task.job == Job::AwaitEscort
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
    let rooms = [(inmate.owes_solitary, ROOM.solitary), (bed.is_none(), ROOM.holding_cell)];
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
fn place_in(world: &World, id: PersonId, room: RoomType) -> Option<Place> {
    let (amenity, home) = (Amenity::Floor(room), own_usable_bed(world, id));
    let has_way_back =
        |at| home.is_none_or(|bed| world.map.reachable(at, bed, Access::Prisoner.class()));
    let search = world.search(id, amenity).passing(Access::Guard.class());
    Some(Place { at: world.find_where(search, has_way_back)?, amenity })
}

pub(super) fn end(world: &mut World, id: PersonId) {
    let reserved =
        world.state.people[id].task.reserved.filter(|place| place.amenity == ROOM.solitary.into());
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

fn forget_escort(world: &mut World, id: PersonId) {
    let inmate = world.state.people.inmate_mut(id);
    (inmate.is_newcomer, inmate.owes_solitary) = (false, false);
}
