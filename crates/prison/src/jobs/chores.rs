//! The prison's own work that prisoners do: the laundry, preparing food, and cleaning.

use super::{cleaning, contraband, going, workshop};
use crate::content::{Facility, ObjectKind, Role};
use crate::people::{Contraband, Job};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::state::Reform;
use crate::world::World;

/// What one prisoner makes in an hour.
const UNIFORMS: u32 = 8;
const PORTIONS: u32 = 4;
/// Nobody is given a chore while its stock holds this many for each prisoner.
const UNIFORMS_A_HEAD: u32 = 1;
const PORTIONS_A_HEAD: u32 = 3;

/// Takes a chore that needs doing.
pub(crate) fn attend(world: &mut World, id: PersonId) -> bool {
    let (prisoners, Reform { uniforms, portions, .. }) =
        (world.roster.count(Role::Prisoner) as u32, &*world.state.reform);
    let stocked = [
        (Facility::Washer, *uniforms < UNIFORMS_A_HEAD * prisoners),
        (Facility::PrepTable, *portions < PORTIONS_A_HEAD * prisoners),
    ];
    stocked.into_iter().any(|(facility, is_short)| {
        is_short && world.places().is_offered(facility) && going::use_place(world, id, facility)
    }) || world.places().is_offered(Facility::MopRack) && clean(world, id)
}

/// Adds what was made in a period at a washing machine or a prep table to the stock.
pub(crate) fn end_period(world: &mut World, id: PersonId, kind: ObjectKind) {
    let (minutes, at) = (world.minutes_at_task(id), world.position(id));
    let effort = minutes
        * (world.diligence(at) + u32::from(world.kind_used_from(at, kind).def().output))
        / 100;
    workshop::count_work(world, id, minutes);
    let reform = &mut *world.state.reform;
    let (stock, hourly) = if kind.offers(Facility::Washer) {
        (&mut reform.uniforms, UNIFORMS)
    } else {
        (&mut reform.portions, PORTIONS)
    };
    *stock = stock.saturating_add((effort * hourly + 30) / 60);
    if kind.offers(Facility::PrepTable) {
        contraband::steal(world, id, Contraband::Knife);
    }
}

pub(crate) fn end_mopping(world: &mut World, id: PersonId) -> bool {
    if world.state.people[id].task.arrived {
        workshop::count_work(world, id, world.minutes_at_task(id));
    }
    cleaning::finish(world, id)
}

/// Fetches a mop if there is dirt that they can get to, and then goes from patch to patch.
fn clean(world: &mut World, id: PersonId) -> bool {
    let (task, rack) = (world.state.people[id].task, Amenity::from(Facility::MopRack));
    let mop = task.reserved.filter(|place| place.amenity == rack && task.arrived);
    let can_work = mop.is_some() || world.find(world.search(id, rack).by_straight_line()).is_some();
    match can_work.then(|| cleaning::worst_dirt(world, id)).flatten() {
        Some(at) if mop.is_some() => world.set_off(id, Job::Mop, at, mop),
        Some(_) => return going::use_place(world, id, rack),
        None => return false,
    }
    true
}
