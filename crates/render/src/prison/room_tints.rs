//! The colours of one level's rooms, kept apart from the meshes so that painting rebuilds none.

use std::cmp::Reverse;
use std::sync::Arc;

use turnkey_grid::{ChunkId, Dir, Point, Pos};
use turnkey_prison::{Prison, Room};

use super::allowance::Allowance;
use super::chunk_mesh::with_neighbour;
use super::outlook::Outlook;
use crate::tints::Tints;

const RED: [u8; 3] = [232, 58, 52];
const ORANGE: [u8; 3] = [245, 120, 10];
/// Painting so many takes no longer than one job.
const CHUNKS_A_JOB: usize = 2;

#[derive(Debug, Default)]
pub(super) struct RoomTints {
    tints: Tints,
    /// The level and the version of the rooms that the tints show.
    shown: Option<(i32, u64)>,
    /// The chunks that have yet to be painted. The last is painted first.
    queue: Vec<ChunkId>,
    colour_blind: bool,
}

impl RoomTints {
    pub(super) fn current(&self) -> Tints {
        self.tints.clone()
    }

    pub(super) fn set_colour_blind(&mut self, colour_blind: bool) {
        if std::mem::replace(&mut self.colour_blind, colour_blind) != colour_blind {
            self.shown = None;
        }
    }

    /// Repaints the chunks whose rooms may have changed, from the middle of the picture outward and
    /// as far as the allowance goes.
    pub(super) fn update(&mut self, prison: &Prison, outlook: &Outlook, allowance: &mut Allowance) {
        self.queue_changes(prison, outlook);
        while self.queue.last().is_some_and(|_| allowance.admits()) {
            let batch = self.queue.split_off(self.queue.len().saturating_sub(CHUNKS_A_JOB));
            batch.into_iter().for_each(|chunk| self.paint(prison, chunk));
        }
    }

    fn queue_changes(&mut self, prison: &Prison, outlook: &Outlook) {
        let (rooms, extent, level) = (prison.rooms(), prison.site().extent(), outlook.level);
        match self.shown.replace((level, rooms.version())) {
            Some(shown) if shown == (level, rooms.version()) => return,
            Some((shown, since)) if shown == level => {
                // A border is drawn on the inside of a room, but depends on the tile beyond.
                self.queue.extend(extent.chunks_on(level).filter(|chunk| {
                    let beside = Dir::ALL.into_iter().filter_map(|it| extent.neighbour(*chunk, it));
                    beside.chain([*chunk]).any(|it| rooms.chunk_version(it) > since)
                }));
            }
            _ => {
                let size = [extent.width() as u32, extent.height() as u32];
                let tiles = Arc::new(vec![[0; 4]; extent.rect().area() as usize]);
                let has_rooms = |chunk: &ChunkId| rooms.in_chunk(*chunk).next().is_some();
                self.tints = Tints { size, tiles };
                self.queue = extent.chunks_on(level).filter(has_rooms).collect();
            }
        }
        self.queue.sort_by_cached_key(|chunk| (Reverse(outlook.remoteness(*chunk)), *chunk));
        self.queue.dedup();
    }

    fn paint(&mut self, prison: &Prison, chunk: ChunkId) {
        let (extent, tiles) = (prison.site().extent(), Arc::make_mut(&mut self.tints.tiles));
        let invalid = if self.colour_blind { ORANGE } else { RED };
        let index = |at: Point| at.y as usize * extent.width() as usize + at.x as usize;
        extent.chunk_rect(chunk).points().for_each(|at| tiles[index(at)] = [0; 4]);
        for (room, mask) in prison.rooms().in_chunk(chunk) {
            let fill = fill(&room, invalid);
            let joined = Dir::ALL.map(|side| with_neighbour(mask, side));
            for tile in mask.tiles() {
                let (pos, joined) = (extent.pos(chunk, tile), joined.map(|it| it.get(tile)));
                tiles[index(pos.point())] = with_borders(fill, prison, &room, pos, joined);
            }
        }
    }
}

/// The texel of a room's inner tiles.
fn fill(room: &Room, invalid: [u8; 3]) -> [u8; 4] {
    let ([r, g, b], flags) = match room.is_valid() {
        true => (room.kind.def().colour.0, Tints::IN_ROOM),
        false => (invalid, Tints::IN_ROOM | Tints::HATCHED),
    };
    [r, g, b, flags]
}

/// `joined` names the sides on which the room is already known to go on.
fn with_borders(
    [r, g, b, mut flags]: [u8; 4],
    prison: &Prison,
    room: &Room,
    pos: Pos,
    joined: [bool; 4],
) -> [u8; 4] {
    // Open tiles of one type that touch are always of one room.
    for (bit, beside) in pos.sides().into_iter().enumerate().filter(|(side, _)| !joined[*side]) {
        let tile = prison.site().tile(beside);
        let is_outside =
            tile.room != Some(room.kind) || tile.divides() || prison.site().is_void(beside);
        flags |= u8::from(is_outside) << bit;
    }
    [r, g, b, flags]
}
