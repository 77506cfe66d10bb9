//! How knives and tools are stolen, and found again.

use turnkey_grid::Pos;

use super::discipline;
use super::dispatch::is_watched;
use super::temper::is_resentful;
use crate::content::{Facility, Need, Risk, RoomUse, Trait};
use crate::people::{Contraband, Job, Offence};
use crate::person_id::PersonId;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::world::World;

// The chances in a hundred that someone tries to steal when they can. The two add up.
const THIEVING: u32 = 6;
const SPITEFUL: u32 = 10;
/// The chance in a hundred that a metal detector finds what is carried through it.
const DETECTION: u32 = 80;
/// One high-risk newcomer in so many has a tool.
const SMUGGLERS: u32 = 4;
/// What a search adds to the need for freedom.
const INDIGNITY: u8 = 10;
/// What it adds to their resentment, under a policy.
const RESENTED: u8 = 15;

/// A high-risk newcomer may bring a tool in.
pub(crate) fn smuggle(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).risk == Risk::High && world.state.rng.chance(1, SMUGGLERS) {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Tool);
    }
}

/// Someone may pocket a tool after a period at a workbench.
pub(crate) fn steal_tool(world: &mut World, id: PersonId) {
    if is_tempted(world, id)
        && (!is_watched(world, world.position(id)) || world.state.rng.chance(1, 3))
    {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Tool);
    }
}

/// In free time, someone may slip into a kitchen that no staff door guards.
pub(crate) fn raid_kitchen(world: &mut World, id: PersonId) -> bool {
    let kitchen = is_tempted(world, id)
        .then(|| world.find(world.search(id, RoomUse::Cooking).held_or_not().by_straight_line()));
    kitchen.flatten().map(|at| world.set_off(id, Job::Steal, at, None)).is_some()
}

pub(crate) fn take_knife(world: &mut World, id: PersonId) {
    if !is_watched(world, world.position(id)) {
        world.state.people.inmate_mut(id).contraband = Some(Contraband::Knife);
    }
    world.wake_in(id, Tick::MINUTE);
}

/// A guard searches a prisoner and their cell, which nobody enjoys.
pub(crate) fn frisk(world: &mut World, id: PersonId) {
    confiscate(world, id);
    world.set_suspected(id, false);
    if world.state.rules.def().policy {
        world.state.people.life_mut(id).resent(RESENTED);
    }
    world.raise_need(id, Need::Freedom, INDIGNITY);
    if std::mem::take(&mut world.state.people.inmate_mut(id).dug) > 0 {
        discipline::punish(world, id, Offence::Escape);
        world.record(IncidentKind::Tunnel, id);
        world.wake_in(id, 1);
    }
}

pub(crate) fn pass_detector(world: &mut World, id: PersonId, pos: Pos) {
    let mut objects = world.site.object_at(pos).into_iter().chain(world.site.fitting_at(pos));
    let has_detector = objects.any(|object| object.kind.offers(Facility::Detector));
    // Whoever has begun a tunnel keeps the tool in it.
    let is_carried = world.state.people.inmate(id).dug == 0;
    if has_detector && is_carried && world.state.rng.chance(DETECTION, 100) {
        confiscate(world, id);
    }
}

fn confiscate(world: &mut World, id: PersonId) {
    if world.state.people.inmate_mut(id).contraband.take().is_some() {
        world.record(IncidentKind::Contraband, id);
        discipline::punish(world, id, Offence::Contraband);
    }
}

fn is_tempted(world: &mut World, id: PersonId) -> bool {
    let inmate = world.state.people.inmate(id);
    let in_hundred = THIEVING * u32::from(inmate.is(Trait::Thief))
        + SPITEFUL * u32::from(is_resentful(world, id));
    inmate.contraband.is_none()
        && in_hundred > 0
        && !discipline::is_deterred(world, id, Offence::Contraband)
        && world.state.rng.chance(in_hundred, 100)
}

pub(crate) fn has_knife(world: &World, id: PersonId) -> bool {
    world.state.people.inmate(id).contraband == Some(Contraband::Knife)
}
