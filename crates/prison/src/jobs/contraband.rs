//! How knives and tools are stolen, and found again.

use turnkey_grid::Pos;

use super::discipline;
use super::sight::is_watched;
use super::temper::is_resentful;
use crate::content::{Facility, Need, Risk, RoomUse, Trait};
use crate::people::{Contraband, ContrabandSource, Grudge, Job, Offence};
use crate::person_id::PersonId;
use crate::state::{Find, Incident, IncidentKind};
use crate::time::Tick;
use crate::world::World;

// The chances in a hundred that someone tries to steal when they can. The two add up.
const THIEVING: u32 = 6;
const SPITEFUL: u32 = 10;
/// The chance in a hundred that a metal detector finds what is carried through it.
const DETECTION: u32 = 80;
/// One high-risk newcomer in this many has a tool.
const SMUGGLERS: u32 = 4;
/// What a search adds to the need for freedom.
const INDIGNITY: u8 = 10;
/// What it adds to their resentment, under a policy. A passing one at random adds a third as much.
const RESENTED: u8 = 15;

/// A high-risk newcomer may bring a tool in.
pub(crate) fn smuggle(world: &mut World, id: PersonId) {
    if world.state.people.inmate(id).risk == Risk::High && world.state.rng.chance(1, SMUGGLERS) {
        acquire(world, id, Contraband::Tool, ContrabandSource::Arrival);
    }
}

/// Someone may pocket a tool after a period at a workbench, or a knife after one in a kitchen.
pub(crate) fn steal(world: &mut World, id: PersonId, item: Contraband) {
    if is_tempted(world, id)
        && (!is_watched(world, world.position(id)) || world.state.rng.chance(1, 3))
    {
        let source = if item == Contraband::Knife {
            ContrabandSource::Kitchen
        } else {
            ContrabandSource::Workshop
        };
        acquire(world, id, item, source);
    }
}

/// A visitor may pass something across the table while nobody is looking.
pub(crate) fn receive(world: &mut World, id: PersonId) {
    if world.state.rules.def().traces_contraband
        && is_tempted(world, id)
        && !is_watched(world, world.position(id))
    {
        let item = if world.state.rng.chance(1, 2) { Contraband::Knife } else { Contraband::Tool };
        acquire(world, id, item, ContrabandSource::Visit);
    }
}

fn acquire(world: &mut World, id: PersonId, item: Contraband, source: ContrabandSource) {
    let origin = world.state.rules.def().traces_contraband.then(|| (source, world.position(id)));
    let inmate = world.state.people.inmate_mut(id);
    (inmate.contraband, inmate.life.contraband_from) = (Some(item), origin);
}

/// In free time, someone may slip into a kitchen that no staff door guards.
pub(crate) fn raid_kitchen(world: &mut World, id: PersonId) -> bool {
    let kitchen = is_tempted(world, id)
        .then(|| world.find(world.search(id, RoomUse::Cooking).held_or_not().by_straight_line()));
    kitchen.flatten().map(|at| world.set_off(id, Job::Steal, at, None)).is_some()
}

pub(crate) fn take_knife(world: &mut World, id: PersonId) {
    if !is_watched(world, world.position(id)) {
        acquire(world, id, Contraband::Knife, ContrabandSource::Kitchen);
    }
    world.wake_in(id, Tick::MINUTE);
}

/// A guard searches a prisoner and their cell, which nobody enjoys.
pub(crate) fn frisk(world: &mut World, id: PersonId) {
    confiscate(world, id);
    let points = if world.state.people.inmate(id).is_suspected { RESENTED } else { RESENTED / 3 };
    world.set_suspected(id, false);
    if world.state.rules.def().policy {
        world.state.people.life_mut(id).resent(Grudge::Searched, points);
    }
    world.raise_need(id, Need::Freedom, INDIGNITY);
    uncover_tunnel(world, id);
}

pub(crate) fn uncover_tunnel(world: &mut World, id: PersonId) {
    if std::mem::take(&mut world.state.people.inmate_mut(id).dug) > 0 {
        discipline::punish(world, id, Offence::Escape);
        world.record(IncidentKind::Tunnel, id);
        world.wake_in(id, 1);
    }
}

pub(crate) fn pass_detector(world: &mut World, id: PersonId, pos: Pos) {
    let mut objects = world.site.object_at(pos).into_iter().chain(world.site.fitting_at(pos));
    let has_detector =
        objects.any(|object| object.kind.offers(Facility::Detector) && world.site.works(object));
    // Whoever has begun a tunnel keeps the tool in it.
    let is_carried = world.state.people.inmate(id).dug == 0;
    if has_detector && is_carried && world.state.rng.chance(DETECTION, 100) {
        confiscate(world, id);
    }
}

pub(crate) fn confiscate(world: &mut World, id: PersonId) {
    if let Some(item) = world.state.people.inmate_mut(id).contraband.take() {
        let Incident { at, when, .. } = world.record(IncidentKind::Contraband, id);
        if let Some((source, from)) = world.state.people.life_mut(id).contraband_from.take() {
            world.state.surveillance.add_find(Find { item, source, from, at, when });
        }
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
