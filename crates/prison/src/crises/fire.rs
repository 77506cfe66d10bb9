//! Fire, which spreads from tile to tile each minute until it is put out or has nothing left to burn.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rect};

use crate::content::{CrisisKind, Duty, EffectKind, Role, Utility};
use crate::geometry::straight_distance;
use crate::jobs::{fight, firefighting};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::site::{Condition, Object, Structure};
use crate::state::{ASH, Occurrence};
use crate::time::Tick;
use crate::world::World;

// The minutes of burning after which a tile sets others alight, and what stands on it is broken.
const CATCHING: u8 = 3;
const RUINED: u8 = 12;
/// Each minute, a sprinkler has one chance in this many of putting a tile out.
const SPRINKLING: u32 = 2;
/// No more tiles than this catch in one fire.
const LARGEST: usize = 500;
/// The injury of a minute on a burning tile.
const BURN: u8 = 6;
const BETWEEN_CALLS: u64 = 3 * Tick::MINUTE;

/// How a tile burns.
struct Fuel {
    /// Each minute, it has one chance in this many of catching from a burning neighbour.
    odds: u32,
    minutes: u8,
}

/// The objects in which a fire can start: those that draw much power, in a valid room.
pub(super) fn hazards(world: &World) -> impl Iterator<Item = Pos> {
    let objects = world.site.objects();
    let runs_hot =
        |it: &Object| it.kind.demand(Utility::Power).is_some_and(|demand| demand.draw >= 3);
    objects
        .filter(runs_hot)
        .map(|it| it.at)
        .filter(|at| world.rooms.at(*at).is_some_and(|room| room.is_valid()))
}

pub(super) fn break_out(world: &mut World, occurrence: Occurrence) {
    let Some(at) = occurrence.at else { return };
    let beside = at.sides().into_iter().filter(|side| fuel(world, *side).is_some());
    let first: Vec<_> = [at]
        .into_iter()
        .chain(beside)
        .take(world.strength(occurrence.crisis).max(1) as usize)
        .collect();
    first.into_iter().for_each(|at| ignite(world, at));
}

/// Lets a minute pass, and says whether anything is still burning.
pub(super) fn burn(world: &mut World) -> bool {
    for at in world.state.crises.burning().collect::<Vec<_>>() {
        let age = world.state.crises.fires[&at] + 1;
        let is_sprinkled =
            world.site.is_under(at, EffectKind::Sprinkle) && world.state.rng.chance(1, SPRINKLING);
        let is_out = is_sprinkled || fuel(world, at).is_none_or(|it| age >= it.minutes);
        world.state.crises.fires.insert(at, if is_out { ASH } else { age });
        if !is_out && age >= CATCHING {
            spread(world, at);
        }
        let anchor = world.site.object_at(at).map_or(at, |object| object.at);
        if !is_out && age == RUINED && world.site.tile(anchor).is_breakable() {
            world.set_condition(anchor, Condition::Broken);
        }
    }
    alarm(world);
    world.state.crises.burning().next().is_some()
}

fn spread(world: &mut World, from: Pos) {
    for at in from.sides() {
        let is_fresh =
            !world.state.crises.fires.contains_key(&at) && world.state.crises.fires.len() < LARGEST;
        if fuel(world, at).filter(|_| is_fresh).is_some_and(|it| world.state.rng.chance(1, it.odds))
        {
            ignite(world, at);
        }
    }
}

fn ignite(world: &mut World, at: Pos) {
    world.state.crises.fires.insert(at, 0);
    world.state.crises.count(CrisisKind::Fire);
}

/// Walls and bare ground stop a fire, and a door holds it up.
fn fuel(world: &World, at: Pos) -> Option<Fuel> {
    let tile = world.site.tile(at);
    match tile.structure {
        Some(Structure::Wall(_)) => None,
        Some(Structure::Object(_)) => Some(Fuel { odds: 3, minutes: 45 }),
        Some(Structure::Door(_)) => Some(Fuel { odds: 25, minutes: 30 }),
        _ => tile.has_hard_floor().then_some(Fuel { odds: 7, minutes: 20 }),
    }
}

/// Burns whoever is in the fire, has the prisoners near it think again, and calls the staff.
fn alarm(world: &mut World) {
    let (extent, burning) = (world.site.extent(), world.state.crises.burning().collect::<Vec<_>>());
    let around = |at: &Pos| {
        extent.chunks_in(Rect::at(at.point()).grown(firefighting::TOO_CLOSE as u16), at.z)
    };
    let chunks: BTreeSet<_> = burning.iter().flat_map(around).collect();
    for id in chunks.into_iter().flat_map(|chunk| world.roster.in_chunk(chunk)).collect::<Vec<_>>()
    {
        let at = world.position(id);
        if world.state.crises.is_burning(at) {
            fight::wound(world, id, BURN);
        }
        let is_close =
            burning.iter().any(|fire| straight_distance(at, *fire) <= firefighting::TOO_CLOSE);
        if is_close && world.state.people.prisoners_job(id).is_some_and(Job::is_routine) {
            world.wake_in(id, 1);
        }
    }
    let Some(fire) = burning.first().filter(|_| world.now().0.is_multiple_of(BETWEEN_CALLS)) else {
        return;
    };
    let crews = Role::STAFF
        .iter()
        .filter(|role| world.content.role(**role).duties.contains(&Duty::Firefight));
    let answers = |id: &PersonId| {
        world.state.people[*id].task.job.is_routine()
            && straight_distance(world.position(*id), *fire) <= firefighting::CALL
    };
    for id in crews
        .flat_map(|role| world.roster.with_role(*role))
        .copied()
        .filter(answers)
        .collect::<Vec<_>>()
    {
        world.wake_in(id, 1);
    }
}
