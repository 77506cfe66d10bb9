//! Staff who do their work by being at an object: operators, teachers and parole officers.

use turnkey_grid::Pos;

use super::going;
use crate::content::{Content, ObjectKind, Programme, Role};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::world::World;

/// The kinds of object at which a role sits, the most urgent first.
pub(crate) fn of_role(content: Content, role: Role) -> impl Iterator<Item = ObjectKind> {
    let own = content.role(role).stations.iter().map(move |it| content.object_for(*it));
    own.chain(
        content.programmes().filter(move |it| it.def().teacher == role).map(Programme::lectern),
    )
}

/// Takes a station, or keeps the one that they have.
pub(crate) fn take(world: &mut World, id: PersonId) -> bool {
    of_role(world.content, world.state.people[id].role)
        .any(|kind| going::use_place(world, id, kind))
}

/// Whether a member of staff is at the place on a tile.
pub(crate) fn is_staffed(world: &World, place: Pos) -> bool {
    let holder = world.places().holder(place).map(|id| &world.state.people[id]);
    holder.is_some_and(|person| person.role.is_staff() && person.task.arrived)
}

/// Whether the room around a tile has someone at a station of this kind.
pub(crate) fn is_staffed_in(world: &World, at: Pos, kind: ObjectKind) -> bool {
    let room = world.rooms.at(at);
    room.is_some_and(|room| {
        world.places().in_room(&world.rooms, &room, kind.into()).any(|at| is_staffed(world, at))
    })
}

/// Takes a seat in a room whose station is staffed, or keeps the one that they have.
pub(crate) fn attend(
    world: &mut World,
    id: PersonId,
    seat: ObjectKind,
    station: ObjectKind,
) -> bool {
    let amenity = Amenity::from(seat);
    if !world.places().is_offered(amenity) {
        return false;
    }
    let is_open = |at: Pos| is_staffed_in(world, at, station);
    let held = world.state.people[id]
        .task
        .reserved
        .filter(|it| it.amenity == amenity && world.is_at(id, it.at) && is_open(it.at));
    let at =
        held.map(|place| place.at).or_else(|| world.find_where(world.search(id, amenity), is_open));
    at.map(|at| going::go(world, id, Job::Use(amenity), at, Some(Place { at, amenity }))).is_some()
}

/// Whether someone has the equipment that their role needs. Those who were hired first get it.
pub(crate) fn is_equipped(world: &World, id: PersonId) -> bool {
    let role = world.state.people[id].role;
    world.content.role(role).equipment.is_none_or(|facility| {
        let seniors = world.roster.with_role(role).range(..id).count();
        world.places().all(facility).nth(seniors).is_some()
    })
}
