//! What rioters do to the prison and its staff.

use turnkey_grid::{Pos, Rect};

use super::chase;
use crate::build::price_of_repair;
use crate::content::{DoorKind, Role};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::site::{Condition, Structure, Tile, in_sight};
use crate::world::World;

const REACH: i32 = 2;
// The odds (one in this many) that a rioter who attacks each of these breaks it.
const FURNITURE_ODDS: u32 = 12;
const FENCE_ODDS: u32 = 30;
const DOOR_ODDS: u32 = 40;
/// In a lockdown the doors are bolted, which makes them this many times as hard to break.
const BOLTED: u32 = 5;
/// A rioter has one chance in this many of knocking out a member of staff within reach.
const ASSAULT_ODDS: u32 = 4;
/// Each breakage forces places and routes to be derived again, so no more than this many things
/// break in one tick.
const MOST_IN_A_TICK: usize = 4;

/// Goes for an object, a door or a fence within reach.
pub(crate) fn smash(world: &mut World, id: PersonId) {
    let from = world.position(id);
    let near = Rect::at(from.point()).grown(REACH as u16).points().map(|point| point.on(from.z));
    let anchor = |at: Pos| world.site.object_at(at).map_or(at, |object| object.at);
    let is_whole = |at: &Pos| {
        let tile = world.site.tile(anchor(*at));
        tile.is_breakable()
            && tile.condition != Condition::Broken
            && !(world.state.surveillance.works_doors
                && tile.door().is_some_and(|door| door.kind == DoorKind::Remote))
            && in_sight(&world.site, from, *at, REACH)
    };
    let targets: Vec<_> = near.filter(is_whole).map(anchor).collect();
    let Some(&at) = world.state.rng.pick(&targets) else { return };
    let tile = world.site.tile(at);
    let is_bolted = world.state.security.locks_down(world.state.people.inmate(id).category());
    let odds = match tile.structure {
        Some(Structure::Door(_)) if is_bolted => BOLTED * DOOR_ODDS,
        Some(Structure::Door(_)) => DOOR_ODDS,
        Some(Structure::Wall(_)) => FENCE_ODDS,
        _ => FURNITURE_ODDS,
    };
    if world.conditions_due() < MOST_IN_A_TICK && world.state.rng.chance(1, odds) {
        world.set_condition(at, Condition::Broken);
        let damage = price_of_repair(world.content, Tile { condition: Condition::Broken, ..tile });
        world
            .state
            .security
            .note(|it| (it.broken, it.damage) = (it.broken + 1, it.damage + damage));
    }
}

/// Attacks a member of staff within reach. A guard who is after a rioter is ready for it.
pub(crate) fn assault(world: &mut World, id: PersonId) {
    let from = world.position(id);
    let is_exposed = |other: &PersonId| {
        let person = &world.state.people[*other];
        person.role.is_staff()
            && !person.is_invited
            && person.role != Role::ArmedGuard
            && !matches!(person.task.job, Job::KnockedOut | Job::Chase(_) | Job::Patient)
            && in_sight(&world.site, from, world.position(*other), REACH)
    };
    let victim = world.roster.others_in_chunk(world.site.extent().locate(from).0).find(is_exposed);
    if let Some(victim) = victim.filter(|_| world.state.rng.chance(1, ASSAULT_ODDS)) {
        chase::knock_out(world, victim);
    }
}
