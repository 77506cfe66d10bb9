//! Who sleeps where.

use turnkey_grid::Pos;

use super::going::{be_barred, go, linger, take_by};
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::places::Place;
use crate::world::World;
use crate::{Access, PersonId};

/// A prisoner's bed, if its room is valid and they can get there.
pub(crate) fn own_usable_bed(world: &World, id: PersonId) -> Option<Pos> {
    world.state.people.inmate(id).bed.filter(|bed| {
        world.places.exists(Place { at: *bed, amenity: OBJECT.bed.into() })
            && world.map.reachable(world.position(id), *bed, access(world, id).class())
    })
}

/// A bed that cannot be used is kept until a better one is free, since the wall may yet move back.
pub(super) fn ensure_bed(world: &mut World, id: PersonId) {
    if own_usable_bed(world, id).is_none() {
        let search = world.search(id, OBJECT.bed).passing(access(world, id).class()).however_far();
        if let Some(bed) = world.find(search) {
            world.set_bed(id, Some(bed));
        }
    }
}

/// Goes to their own bed, or else the holding cell.
pub(super) fn go_home(world: &mut World, id: PersonId, job: Job) -> bool {
    if let Some(bed) = own_usable_bed(world, id) {
        go(world, id, job, bed, None);
        return true;
    }
    let bench = world.search(id, OBJECT.bench).within(ROOM.holding_cell);
    world.places.is_offered(ROOM.holding_cell)
        && (take_by(world, id, job, bench) || linger(world, id, job, ROOM.holding_cell))
}

/// For someone who should be at home and cannot get there.
pub(super) fn be_barred_from_home(world: &mut World, id: PersonId) -> bool {
    let amenity = OBJECT.bed.into();
    match world
        .state
        .people
        .inmate(id)
        .bed
        .filter(|bed| world.places.exists(Place { at: *bed, amenity }))
    {
        Some(bed) => {
            world.set_off(id, Job::Barred(amenity), bed, None);
            true
        }
        None => {
            be_barred(world, id, world.search(id, amenity))
                || be_barred(world, id, world.search(id, ROOM.holding_cell))
        }
    }
}

/// A newcomer will be escorted through the staff doors.
fn access(world: &World, id: PersonId) -> Access {
    if world.state.people.inmate(id).is_newcomer { Access::Guard } else { Access::Prisoner }
}
