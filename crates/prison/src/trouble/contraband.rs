//! How knives and tools are stolen, and found again.

use turnkey_grid::Pos;

use super::{IncidentKind, is_resentful, record};
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::routine::is_watched;
use crate::world::World;
use crate::{Contraband, Need, PersonId, Risk, Tick, Trait};

// The chances in a hundred that someone tries to steal when they can. The two add up.
const THIEVING: u32 = 6;
const SPITEFUL: u32 = 10;
/// The chance in a hundred that a metal detector finds what is carried through it.
const DETECTION: u32 = 80;
/// One high-risk newcomer in so many has a tool.
const SMUGGLERS: u32 = 4;
/// What a search adds to the need for freedom.
const INDIGNITY: u8 = 10;

/// Someone has come off the bus.
pub(crate) fn smuggle(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).risk == Risk::High && world.state.rng.chance(1, SMUGGLERS) {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Tool);
    }
}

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
    inmate.needs.raise(Need::Freedom, INDIGNITY, now);
    if std::mem::take(&mut inmate.dug) > 0 {
        inmate.owes_solitary = true;
        record(world, IncidentKind::Tunnel, id);
        world.wake_in(id, 1);
    }
}

pub(super) fn pass_detector(world: &mut World, id: PersonId, pos: Pos) {
    let kind = world.site.object_at(pos).map(|object| object.kind);
    // Whoever has begun a tunnel keeps the tool in it.
    let is_carried = world.state.people.inmate(id).dug == 0;
    if kind == Some(OBJECT.metal_detector) && is_carried && world.state.rng.chance(DETECTION, 100) {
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
    let in_hundred = THIEVING * u32::from(inmate.is(Trait::Thief))
        + SPITEFUL * u32::from(is_resentful(world, id));
    inmate.contraband.is_none() && in_hundred > 0 && world.state.rng.chance(in_hundred, 100)
}
