//! Standing at a post, and walking the rounds.

use turnkey_grid::Pos;

use super::dispatch::EARSHOT;
use super::going::{random_offset, take_matching, use_place};
use super::sight::SIGHT;
use super::staying::stay;
use super::{armed, dogs, search, station};
use crate::content::{Facility, Risk, Role};
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::site::in_sight;
use crate::world::World;

/// How far from the last stop a patrol looks for the next.
const BEAT: i32 = 24;

/// Of twelve periods, a guard spends one at a desk and eight at a post. The other three are left
/// for their next duty.
pub(crate) fn keep_watch(world: &mut World, id: PersonId) -> bool {
    // Where the risks have different timetables, the guards share themselves out among them.
    let risk = Risk::ALL[id.0 as usize % Risk::ALL.len()];
    let room = world.content.activity(world.activity_for(risk)).room;
    let post = room.map(|room| world.search(id, Amenity::Post).within(room));
    match world.state.rng.below(12) {
        0 => use_place(world, id, Facility::Desk),
        4.. => post.is_some_and(|post| take_matching(world, id, Job::Use(Amenity::Post), post)),
        _ => false,
    }
}

/// Walks to where some prisoner is: one nearby, or now and then any.
pub(crate) fn walk_round(world: &mut World, id: PersonId) -> bool {
    let (from, prisoners) = (world.position(id), world.roster.with_role(Role::Prisoner));
    // With no rooms there is nothing to patrol, and staff stay where they were put.
    if prisoners.is_empty()
        || !world.places().is_offered(Facility::Toilet)
        || !station::is_equipped(world, id)
    {
        return false;
    }
    let drawn = PersonId(world.state.rng.below(world.state.people.next_id().0));
    let any = prisoners.range(drawn..).chain(prisoners).next().copied();
    let toward = Some(from + random_offset(world, BEAT))
        .filter(|pos| world.site.extent().contains(*pos))
        .unwrap_or(from);
    let near = world
        .roster
        .around(Role::Prisoner, toward, SIGHT)
        .min_by_key(|other| straight_distance(world.position(*other), toward));
    let is_local =
        |other: &PersonId| straight_distance(world.position(*other), from) <= 2 * EARSHOT;
    let Some(target) = any.filter(is_local).or(near).or(any).map(|other| world.position(other))
    else {
        return false;
    };
    let beside = target + random_offset(world, 2);
    let is_good = |pos: &Pos| {
        world.map.reachable(from, *pos, Access::Guard.class())
            && in_sight(&world.site, *pos, target, SIGHT)
    };
    [beside, target]
        .into_iter()
        .find(is_good)
        .map(|at| world.set_off(id, Job::Patrol, at, None))
        .is_some()
}

pub(crate) fn look_around(world: &mut World, id: PersonId) {
    stay(world, id, 2);
}

/// What each role does at a stop of its round.
pub(crate) fn end_leg(world: &mut World, id: PersonId) -> bool {
    match world.state.people[id].role {
        Role::DogHandler => dogs::sniff(world, id),
        Role::ArmedGuard => armed::overawe(world, id),
        _ => return search::at_random(world, id),
    }
    false
}
