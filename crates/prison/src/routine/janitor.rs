//! Cleaning: go to the dirt that is worst for its distance.

use turnkey_grid::{ChunkId, Pos};

use super::going::random_offset;
use crate::geometry::{crow, rings};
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
        let scored = |(dirt, at)| (i32::from(dirt) - DIRT_PER_TILE * crow(viewpoint, at), at);
        best =
            best.max(chunks.filter_map(|chunk| dirtiest_in(world, chunk, from)).map(scored).max());
    }
    best.map(|(_, at)| world.set_off(id, Job::Clean, at, None)).is_some()
}

/// The worst dirt of a chunk, and the tile to clean it from.
fn dirtiest_in(world: &World, chunk: ChunkId, from: Pos) -> Option<(u8, Pos)> {
    let (dirt, pos) = world.state.wear.dirtiest_in(chunk)?;
    let mut at_or_beside = std::iter::once(pos).chain(pos.sides());
    Some((dirt, at_or_beside.find(|at| world.map.reachable(from, *at, Access::Guard.class()))?))
}
