//! Ways of going somewhere that all roles share. Each says whether it gave the person a task.

use turnkey_grid::{Point, Pos};

use crate::content::{Facility, RoomType, RoomUse};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::places::{Amenity, Place, Search};
use crate::world::World;

/// The most tiles that a stroll goes each way.
const STROLL: i32 = 7;
/// Someone who waits in one room looks at the others once in this many tries.
const LOOKS_FURTHER: u32 = 11;

/// Takes the nearest vacant place of a kind, or keeps the one that they hold.
pub(crate) fn take(world: &mut World, id: PersonId, job: Job, amenity: impl Into<Amenity>) -> bool {
    take_matching(world, id, job, world.search(id, amenity))
}

pub(crate) fn take_matching(world: &mut World, id: PersonId, job: Job, search: Search) -> bool {
    let place = kept_or_found(world, id, search);
    place.map(|place| go(world, id, job, place.at, Some(place))).is_some()
}

/// The place that they hold if it suits a search, and otherwise the nearest that does.
pub(crate) fn kept_or_found(world: &World, id: PersonId, search: Search) -> Option<Place> {
    let held = world.state.people[id].task.reserved.filter(|place| place.amenity == search.amenity);
    let still_good = |at: &Pos| {
        search.class.is_some_and(|class| world.map.reachable(search.from, *at, class))
            && search.admits_paint(world.site.tile(*at).room)
    };
    let at = held.map(|place| place.at).filter(still_good).or_else(|| world.find(search))?;
    Some(Place { at, amenity: search.amenity })
}

/// Uses the nearest vacant place of a kind.
pub(crate) fn use_place(world: &mut World, id: PersonId, amenity: impl Into<Amenity>) -> bool {
    let amenity = amenity.into();
    take(world, id, Job::Use(amenity), amenity)
}

/// Passes the time in a room, squeezing in if there is no standing room left.
pub(crate) fn linger(world: &mut World, id: PersonId, job: Job, room: impl Into<RoomType>) -> bool {
    let room = room.into();
    let search = world.confine(world.search(id, room), room);
    take_matching(world, id, job, search) || squeeze_in(world, id, job, search)
}

/// A search for an object in a type of room. Someone who is in such a room waits their turn there,
/// and only now and then looks at the others.
pub(crate) fn search_in(world: &World, id: PersonId, kind: Facility, room: RoomUse) -> Search {
    let search = world.search(id, kind).within(room);
    if search.spread.is_multiple_of(LOOKS_FURTHER) { search } else { world.confine(search, room) }
}

/// Goes to a place without holding it. Someone who is in such a room already stays where they are.
pub(crate) fn squeeze_in(world: &mut World, id: PersonId, job: Job, search: Search) -> bool {
    let is_there = world.places().exists(Place { at: search.from, amenity: search.amenity })
        && search.admits_paint(world.site.tile(search.from).room);
    let found = if is_there { Some(search.from) } else { world.find(search.held_or_not()) };
    found.map(|at| go(world, id, job, at, None)).is_some()
}

/// Moves a few tiles within the room that they are passing the time in.
pub(crate) fn stroll(world: &mut World, id: PersonId, room: RoomType) -> bool {
    let (from, amenity) = (world.position(id), Amenity::from(room));
    if world.state.people[id].task.reserved != Some(Place { at: from, amenity }) {
        return false;
    }
    let at = from + random_offset(world, STROLL);
    let is_good = world.places().exists(Place { at, amenity })
        && world.places().holder(at).is_none()
        && world.rooms.at(at).map(|room| room.at) == world.rooms.at(from).map(|room| room.at)
        && world.map.reachable(from, at, world.walker(id).class());
    is_good.then(|| world.set_off_to(id, Job::Use(amenity), at, amenity)).is_some()
}

/// If such a place exists but cannot be reached, they are stuck until it can.
pub(crate) fn be_cut_off(world: &mut World, id: PersonId, search: Search) -> bool {
    let nearest = world.out_of_reach(search);
    nearest.map(|at| world.set_off(id, Job::CutOff(search.amenity), at, None)).is_some()
}

/// Walks to a tile, or carries on there without taking a step.
pub(crate) fn go(world: &mut World, id: PersonId, job: Job, goal: Pos, reserved: Option<Place>) {
    let task = world.state.people[id].task;
    if (task.job, task.reserved, task.arrived) == (job, reserved, true)
        && world.is_at(id, goal)
        && !world.is_stuck(id)
    {
        super::begin(world, id);
    } else {
        world.set_off(id, job, goal, reserved);
    }
}

pub(crate) fn random_offset(world: &mut World, range: i32) -> Point {
    Point::new(world.state.rng.within(-range..=range), world.state.rng.within(-range..=range))
}
