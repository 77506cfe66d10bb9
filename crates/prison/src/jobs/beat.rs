//! The posts and patrols that the player has set. Who holds one is only their job, so a guard who is
//! called away, hurt or fired leaves a vacancy, and the nearest free guard fills it.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect, Rng};
use turnkey_nav::{Class, Component};

use super::{care, going, quelling, rest, riot};
use crate::content::{Facility, Role, RoomUse};
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::state::{Beat, BeatId};
use crate::time::Tick;
use crate::world::World;

/// The guards of a post stand up to this many tiles from it.
const SPREAD: u16 = 3;
const STANDING: u64 = 10 * Tick::MINUTE;

/// The guards who hold each post and patrol.
pub(crate) fn holders(world: &World) -> BTreeMap<BeatId, Vec<PersonId>> {
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for id in world.roster.with_role(Role::Guard) {
        if let Job::Beat(beat, _) = world.state.people[*id].task.job {
            holders.entry(beat).or_default().push(*id);
        }
    }
    holders
}

/// The post in the space around a tile.
pub(crate) fn post_at(world: &World, at: Pos) -> Option<BeatId> {
    let is_there = |post: Pos| post == at || world.rooms.share_a_space(post, at);
    world
        .state
        .beats
        .all
        .iter()
        .find(|(_, it)| it.is_post() && is_there(it.stops[0]))
        .map(|(id, _)| *id)
}

/// Once a minute, fills the vacancies and lets go of whoever is not needed. Older beats come first.
pub(crate) fn assign_guards(world: &mut World) {
    if world.state.beats.all.is_empty() || !world.now().0.is_multiple_of(Tick::MINUTE) {
        return;
    }
    let (mut holders, mut free) = (holders(world), None);
    let wanted: Vec<_> =
        world.state.beats.all.iter().map(|(id, it)| (*id, it.guards as usize)).collect();
    for (beat, guards) in wanted {
        let held = holders.remove(&beat).unwrap_or_default();
        held.iter().skip(guards).for_each(|id| world.stand(*id, Job::Idle, 1));
        for _ in held.len()..guards {
            let free = free.get_or_insert_with(|| free_guards(world));
            let Some((stop, guard)) = take_nearest(world, free, &world.state.beats.all[&beat])
            else {
                break;
            };
            walk_to_stop(world, guard, beat, stop);
        }
    }
}

/// The guards who could be given a beat, by the part of the map that they are in.
pub(crate) type FreeGuards = BTreeMap<Option<Component>, Vec<PersonId>>;

pub(crate) fn free_guards(world: &World) -> FreeGuards {
    let mut free = FreeGuards::new();
    for id in world.roster.with_role(Role::Guard).iter().filter(|id| is_free(world, **id)) {
        free.entry(world.map.component(world.position(*id), GUARD)).or_default().push(*id);
    }
    free
}

/// A beat's first stop that a free guard can go to, and the nearest such guard.
fn take_nearest(world: &World, free: &mut FreeGuards, beat: &Beat) -> Option<(usize, PersonId)> {
    beat.stops.iter().enumerate().find_map(|(stop, at)| {
        let guards = free
            .get_mut(&world.parts_at(*at, GUARD).next())
            .filter(|_| !is_lost_to_rioters(world, *at))?;
        let nearest = (0..guards.len())
            .min_by_key(|it| straight_distance(world.position(guards[*it]), *at))?;
        Some((stop, guards.remove(nearest)))
    })
}

fn is_lost_to_rioters(world: &World, at: Pos) -> bool {
    world.state.security.riot.is_some() && riot::is_held(world, at)
}

/// Whether a guard could be given a beat: they are at their routine, fit, and not due a rest.
fn is_free(world: &World, id: PersonId) -> bool {
    let person = &world.state.people[id];
    person.task.job.is_routine() && !person.is_invited && !is_off_duty(world, id)
}

pub(crate) fn begin(world: &mut World, id: PersonId) {
    let is_post = beat_of(world, id).is_some_and(|(_, beat, _)| beat.is_post());
    world.wake_in(id, if is_post { STANDING } else { Tick::MINUTE / 2 });
}

/// Stays at a post, or goes on to a patrol's next stop that can be reached.
pub(crate) fn carry_on(world: &mut World, id: PersonId) -> bool {
    let Some((number, beat, stop)) = beat_of(world, id).filter(|_| !is_off_duty(world, id)) else {
        return false;
    };
    let (from, count) = (world.position(id), beat.stops.len());
    let first = stop + usize::from(world.state.people[id].task.arrived);
    let mut onward = (first..first + count).map(|stop| stop % count);
    let next = onward.find(|stop| {
        world.can_reach(from, beat.stops[*stop], GUARD)
            && (beat.is_post() || !is_lost_to_rioters(world, beat.stops[*stop]))
    });
    next.map(|stop| walk_to_stop(world, id, number, stop)).is_some()
}

fn beat_of(world: &World, id: PersonId) -> Option<(BeatId, &Beat, usize)> {
    let Job::Beat(number, stop) = world.state.people[id].task.job else { return None };
    Some((number, world.state.beats.all.get(&number)?, stop.into()))
}

fn walk_to_stop(world: &mut World, id: PersonId, number: BeatId, stop: usize) {
    let beat = &world.state.beats.all[&number];
    let at = beat.stops[stop];
    let goal = if beat.guards > 1 { spot_near(world, id, at) } else { at };
    going::go(world, id, Job::Beat(number, stop as u8), goal, None);
}

/// A guard's own tile near a post, in the same space.
fn spot_near(world: &World, id: PersonId, post: Pos) -> Pos {
    let near = Rect::at(post.point()).grown(SPREAD).points().map(|point| point.on(post.z));
    let spots: Vec<_> = near
        .filter(|at| world.rooms.share_a_space(post, *at) && world.can_reach(*at, post, GUARD))
        .collect();
    Rng::keyed(0, id).pick(&spots).copied().unwrap_or(post)
}

/// Whether they have a rest or a doctor to go to, or have been ordered against a riot.
fn is_off_duty(world: &World, id: PersonId) -> bool {
    let can_reach = |amenity: Amenity| {
        world.find(world.search(id, amenity).by_straight_line().held_or_not()).is_some()
    };
    rest::is_due(world, id) && can_reach(RoomUse::StaffRest.into())
        || care::needs_bed(world, id) && can_reach(Facility::MedicalBed.into())
        || quelling::is_called(world, id)
}

const GUARD: Class = Access::Guard.class();
