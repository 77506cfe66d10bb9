//! Cleaning: go to the dirt that is worst for its distance.

use turnkey_grid::{ChunkId, Pos};

use super::going::random_offset;
use crate::geometry::{crow, crow_to_chunk, rings};
use crate::people::Job;
use crate::world::World;
use crate::{Access, PersonId};

/// A janitor looks this far for dirt.
const RANGE: i32 = 48;
/// Each looks from up to this far aside, so that two part ways.
const ASIDE: i32 = 8;
/// How much dirtier a tile must be for each tile further that it lies.
const DIRT_PER_TILE: i32 = 4;

pub(super) fn find_dirt(world: &mut World, id: PersonId) -> bool {
    let from = world.position(id);
    let viewpoint = from + random_offset(world, ASIDE);
    let mut best: Option<(i32, Pos)> = None;
    for (nearest, chunks) in rings(world.site.extent(), from) {
        let at_most = i32::from(u8::MAX) - DIRT_PER_TILE * nearest;
        if nearest > RANGE || best.is_some_and(|(score, _)| score >= at_most) {
            break;
        }
        chunks.for_each(|chunk| best = best.max(rival_in(world, chunk, [from, viewpoint], best)));
    }
    best.map(|(_, at)| world.set_off(id, Job::Clean, at, None)).is_some()
}

/// The score of a chunk's worst dirt and the tile to clean it from, unless it cannot match the best.
fn rival_in(
    world: &World,
    chunk: ChunkId,
    [from, viewpoint]: [Pos; 2],
    best: Option<(i32, Pos)>,
) -> Option<(i32, Pos)> {
    let score = |dirt: u8, tiles: i32| i32::from(dirt) - DIRT_PER_TILE * tiles;
    // The tile to clean it from may be a step nearer.
    let may_win = |dirt, tiles| best.is_none_or(|(best, _)| score(dirt, tiles - 1) >= best);
    if !may_win(u8::MAX, crow_to_chunk(world.site.extent(), viewpoint, chunk)) {
        return None;
    }
    let worst = world.state.wear.dirtiest_in(chunk);
    let (dirt, pos) = worst.filter(|(dirt, pos)| may_win(*dirt, crow(viewpoint, *pos)))?;
    let mut at_or_beside = std::iter::once(pos).chain(pos.sides());
    let at = at_or_beside.find(|at| world.map.reachable(from, *at, Access::Guard.class()))?;
    Some((score(dirt, crow(viewpoint, at)), at))
}
