//! Who sleeps where.

use turnkey_grid::Pos;
use turnkey_nav::Class;

use super::going::{be_cut_off, go, linger, take_matching};
use super::staying::stay;
use crate::content::{Facility, RoomUse};
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::places::Place;
use crate::world::World;

/// A prisoner's bed, if its room is valid and they can get there.
pub(crate) fn own_usable_bed(world: &World, id: PersonId) -> Option<Pos> {
    world.state.people.inmate(id).bed.filter(|bed| {
        world.places().exists(Place { at: *bed, amenity: Facility::Bed.into() })
            && world.can_reach(world.position(id), *bed, class(world, id))
    })
}

/// A bed that cannot be used is kept until a better one is free, since the wall may yet move back.
pub(crate) fn ensure_bed(world: &mut World, id: PersonId) {
    if own_usable_bed(world, id).is_none() {
        let search = world.search(id, Facility::Bed).passing(class(world, id)).however_far();
        if let Some(bed) = world.find_where(search, |bed| world.is_admitted(id, bed)) {
            world.set_bed(id, Some(bed));
        }
    }
}

/// Goes to their own bed, or else the holding cell.
pub(crate) fn go_home(world: &mut World, id: PersonId, job: Job) -> bool {
    if let Some(bed) = own_usable_bed(world, id) {
        go(world, id, job, bed, None);
        return true;
    }
    let bench = world.search(id, Facility::Seat).within(RoomUse::Holding);
    world.places().is_offered(RoomUse::Holding)
        && (take_matching(world, id, job, bench) || linger(world, id, job, RoomUse::Holding))
}

pub(crate) fn begin_sleeping(world: &mut World, id: PersonId) {
    stay(world, id, 60);
}

/// For someone who should be at home and cannot get there.
pub(crate) fn be_cut_off_from_home(world: &mut World, id: PersonId) -> bool {
    let amenity = Facility::Bed.into();
    match world
        .state
        .people
        .inmate(id)
        .bed
        .filter(|bed| world.places().exists(Place { at: *bed, amenity }))
    {
        Some(bed) => {
            world.set_off(id, Job::CutOff(amenity), bed, None);
            true
        }
        None => {
            be_cut_off(world, id, world.search(id, amenity))
                || be_cut_off(world, id, world.search(id, RoomUse::Holding))
        }
    }
}

/// Whether a prisoner is on their own bed, or beside it if it is solid.
pub(crate) fn is_at_own_bed(world: &World, id: PersonId) -> bool {
    world.state.people.inmate(id).bed.is_some_and(|bed| world.is_at(id, bed))
}

/// A newcomer will be escorted through the staff doors, and anyone may walk out of a closed sector.
fn class(world: &World, id: PersonId) -> Class {
    match world.state.people.inmate(id).is_newcomer {
        true => Access::Guard.class(),
        false if world.is_admitted(id, world.position(id)) => world.class_of(id),
        false => Access::Prisoner.class(),
    }
}
