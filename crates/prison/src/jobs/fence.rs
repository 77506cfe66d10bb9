//! Cutting through a fence, which takes a tool and a blind spot.

use turnkey_grid::{Dir, Pos, Rect};

use super::{discipline, dispatch, sight};
use crate::content::Activity;
use crate::people::{Access, Contraband, Job, Offence};
use crate::person_id::PersonId;
use crate::site::Condition;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::world::World;

/// How far away a fence tempts someone.
const RANGE: u16 = 8;
const CUTTING: u64 = 12 * Tick::MINUTE;
/// A prisoner who could cut a fence has one chance in this many of trying.
const ODDS: u32 = 3;

pub(crate) fn try_cutting(world: &mut World, id: PersonId) -> bool {
    let from = world.position(id);
    let is_able = world.state.rules.def().solid_walls
        && world.state.people.inmate(id).contraband == Some(Contraband::Tool)
        && !matches!(world.activity_of(id), Activity::Sleep | Activity::Lockup)
        && !discipline::is_deterred(world, id, Offence::Escape);
    if !is_able || !world.state.rng.chance(1, ODDS) {
        return false;
    }
    let class = world.class_of(id);
    let mut near = (0..=RANGE)
        .flat_map(|ring| Rect::at(from.point()).grown(ring).outline())
        .map(|it| it.on(from.z));
    let spot = near.find(|at| {
        fence_beside(world, *at).is_some()
            && world.map.reachable(from, *at, class)
            && !sight::is_watched(world, *at)
    });
    spot.map(|at| world.set_off(id, Job::CutFence, at, None)).is_some()
}

pub(crate) fn begin(world: &mut World, id: PersonId) {
    world.wake_in(id, Tick::MINUTE);
}

/// A guard who sees them comes for them, or at least puts them off. The tool does not survive it.
pub(crate) fn keep_cutting(world: &mut World, id: PersonId) -> bool {
    let task = world.state.people[id].task;
    let Some(fence) = fence_beside(world, world.position(id)).filter(|_| task.arrived) else {
        return false;
    };
    if world.now().since(task.since) < CUTTING {
        let is_seen = sight::is_watched(world, world.position(id));
        if is_seen && !dispatch::summon_guard(world, id, Job::Chase(id), dispatch::Alarm::Seen) {
            return false;
        }
        world.wake_in(id, Tick::MINUTE);
    } else {
        world.set_condition(fence, Condition::Broken);
        world.state.people.inmate_mut(id).contraband = None;
        world.record(IncidentKind::FenceCut, id);
        // The fence gives way at the end of this tick, and they run at the next.
        world.stand(id, Job::Flee, 1);
    }
    true
}

/// A whole fence beside a tile, with the way to the map's edge right behind it.
fn fence_beside(world: &World, at: Pos) -> Option<Pos> {
    let leads_out = |dir: &Dir| {
        let tile = world.site.tile(at.step(*dir));
        tile.is_fence()
            && tile.condition != Condition::Broken
            && world.map.reaches_edge(at.step(*dir).step(*dir), Access::Runaway.class())
    };
    Dir::ALL.into_iter().find(leads_out).map(|dir| at.step(dir))
}
