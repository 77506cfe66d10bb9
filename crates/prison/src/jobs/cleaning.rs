//! Cleaning: go to the dirt that is worst for its distance.

use turnkey_grid::{ChunkId, Pos, Rect};
use turnkey_nav::Class;

use super::going::random_offset;
use super::rest::working_time;
use crate::content::EffectKind;
use crate::geometry::{distance_to_chunk, rings, straight_distance};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::state::Work;
use crate::time::Tick;
use crate::world::World;

/// A janitor looks this far for dirt.
const RANGE: i32 = 48;
/// Distances are taken from a random tile up to this far away, so that two janitors who stand
/// together choose different dirt.
const ASIDE: i32 = 8;
/// How much dirtier a tile must be for each tile further that it lies.
const DIRT_PER_TILE: i32 = 4;
const MINUTES: u64 = 2;
/// The tiles to each side that are mopped at one stop.
const MOP_REACH: u16 = 2;

pub(crate) fn find_dirt(world: &mut World, id: PersonId) -> bool {
    worst_dirt(world, id).map(|at| world.set_off(id, Job::Clean, at, None)).is_some()
}

/// The tile from which someone should mop next.
pub(crate) fn worst_dirt(world: &mut World, id: PersonId) -> Option<Pos> {
    let (from, class) = (world.position(id), world.class_of(id));
    let viewpoint = from + random_offset(world, ASIDE);
    let mut best: Option<(i32, Pos)> = None;
    for (nearest, chunks) in rings(world.site.extent(), from) {
        let at_most = i32::from(u8::MAX) - DIRT_PER_TILE * nearest;
        if nearest > RANGE || best.is_some_and(|(score, _)| score >= at_most) {
            break;
        }
        chunks.for_each(|chunk| {
            best = best.max(best_in(world, chunk, [from, viewpoint], class, best))
        });
    }
    best.map(|(_, at)| at)
}

pub(crate) fn begin(world: &mut World, id: PersonId) {
    let is_staff = world.state.people[id].role.is_staff();
    world.wake_in(
        id,
        if is_staff { working_time(world, id, MINUTES) } else { 2 * MINUTES * Tick::MINUTE },
    );
}

pub(crate) fn finish(world: &mut World, id: PersonId) -> bool {
    if world.state.people[id].task.arrived {
        mop(world, world.position(id), MOP_REACH);
    }
    false
}

/// Bins and drains clean around them once an hour. Each chunk has its own tick for it.
pub(crate) fn tidy(world: &mut World) {
    let due = (world.now().0 % Tick::HOUR..world.site.extent().chunk_count() as u64)
        .step_by(Tick::HOUR as usize);
    let bins: Vec<_> = due
        .flat_map(|chunk| world.site.with_effect(ChunkId(chunk as u32), EffectKind::Tidy))
        .collect();
    for bin in bins {
        mop(world, bin.at, bin.kind.def().effect.map_or(0, |it| it.tiles));
    }
}

fn mop(world: &mut World, at: Pos, reach: u16) {
    let mopped = Rect::at(at.point()).grown(reach);
    world.state.wear.clean(mopped.points().map(|point| point.on(at.z)));
    for chunk in world.site.extent().chunks_in(mopped, at.z) {
        if world.state.wear.dirtiest_in(chunk).is_none() {
            world.state.board.withdraw(Work::Clean(chunk));
        }
    }
}

/// The tiles from which a janitor would mop this one.
pub(crate) fn workplaces(dirt: Pos) -> impl Iterator<Item = Pos> {
    std::iter::once(dirt).chain(dirt.sides())
}

/// The score of a chunk's worst reachable dirt and the tile to clean it from, unless it cannot match the best.
fn best_in(
    world: &World,
    chunk: ChunkId,
    [from, viewpoint]: [Pos; 2],
    class: Class,
    best: Option<(i32, Pos)>,
) -> Option<(i32, Pos)> {
    let score = |dirt: u8, tiles: i32| i32::from(dirt) - DIRT_PER_TILE * tiles;
    // The tile to clean it from may be a step nearer.
    let may_win = |dirt, tiles| best.is_none_or(|(best, _)| score(dirt, tiles - 1) >= best);
    if !may_win(u8::MAX, distance_to_chunk(world.site.extent(), viewpoint, chunk))
        || !world.state.board.has(Work::Clean(chunk))
    {
        return None;
    }
    let worst = world.state.wear.dirtiest_in(chunk);
    let (dirt, pos) =
        worst.filter(|(dirt, pos)| may_win(*dirt, straight_distance(viewpoint, *pos)))?;
    let within_reach = |(dirt, pos): (u8, Pos)| {
        let is_reachable = |at: &Pos| world.map.reachable(from, *at, class);
        Some((dirt, workplaces(pos).find(is_reachable)?))
    };
    // The worst may be walled in, and must not keep them from the rest.
    let next_worst = || world.state.wear.dirty_in(chunk).filter_map(within_reach).max();
    let (dirt, at) = within_reach((dirt, pos)).or_else(next_worst)?;
    Some((score(dirt, straight_distance(viewpoint, at)), at))
}
