//! How knives and tools are stolen, and found again.

use turnkey_grid::Pos;

use super::{IncidentKind, record};
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::routine::is_watched;
use crate::world::World;
use crate::{Contraband, Mood, Need, PersonId, Tick, Trait};

/// After a spell at a workbench.
pub(crate) fn pilfer_workshop(world: &mut World, id: PersonId) {
    if is_tempted(world, id)
        && (!is_watched(world, world.position(id)) || world.state.rng.chance(1, 3))
    {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Tool);
    }
}

/// In free time, someone may slip into a kitchen that no staff door guards.
pub(crate) fn raid_kitchen(world: &mut World, id: PersonId) -> bool {
    let kitchen = is_tempted(world, id)
        .then(|| world.find(world.search(id, ROOM.kitchen).held_or_not().by_crow()));
    kitchen.flatten().map(|at| world.set_off(id, Job::Steal, at, None)).is_some()
}

pub(super) fn take_knife(world: &mut World, id: PersonId) {
    if !is_watched(world, world.position(id)) {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Knife);
    }
    world.wake_in(id, Tick::MINUTE);
}

/// A guard searches a prisoner and their cell, which nobody enjoys.
pub(crate) fn frisk(world: &mut World, id: PersonId) {
    confiscate(world, id);
    let now = world.now();
    let inmate = world.state.people.inmate_mut(id);
    inmate.is_suspected = false;
    inmate.needs.raise(Need::Freedom, 10, now);
    if std::mem::take(&mut inmate.dug) > 0 {
        inmate.owes_solitary = true;
        record(world, IncidentKind::Tunnel, id);
        world.wake_in(id, 1);
    }
}

pub(super) fn pass_detector(world: &mut World, id: PersonId, pos: Pos) {
    if world.site.object_at(pos).is_some_and(|object| object.kind == OBJECT.metal_detector) {
        confiscate(world, id);
    }
}

fn confiscate(world: &mut World, id: PersonId) {
    if world.state.people.inmate_mut(id).contraband.take().is_some() {
        record(world, IncidentKind::Contraband, id);
    }
}

fn is_tempted(world: &mut World, id: PersonId) -> bool {
    let inmate = world.state.people.inmate(id);
    let is_resentful = Mood::of(inmate.grievance.into()) >= Mood::Resentful;
    let in_hundred = 6 * u32::from(inmate.is(Trait::Thief)) + 10 * u32::from(is_resentful);
    inmate.contraband.is_none() && in_hundred > 0 && world.state.rng.chance(in_hundred, 100)
}
