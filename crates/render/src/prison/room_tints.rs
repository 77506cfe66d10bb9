//! The colours of one level's rooms, kept apart from the meshes so that painting rebuilds none.

use std::sync::Arc;

use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Prison, Room};

use super::chunk_mesh::with_neighbour;
use crate::tints::Tints;

const RED: [u8; 3] = [232, 58, 52];
const ORANGE: [u8; 3] = [245, 120, 10];

#[derive(Debug, Default)]
pub(super) struct RoomTints {
    tints: Tints,
    /// The level and the version of the rooms that the tints show.
    shown: Option<(i32, u64)>,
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

    /// Repaints the chunks whose rooms may have changed.
    pub(super) fn update(&mut self, prison: &Prison, level: i32) {
        let (rooms, extent) = (prison.rooms(), prison.site().extent());
        let since = match self.shown.replace((level, rooms.version())) {
            Some(shown) if shown == (level, rooms.version()) => return,
            Some((shown, version)) if shown == level => Some(version),
            _ => None,
        };
        let (width, height) = (extent.width() as usize, extent.height() as usize);
        let mut tiles =
            since.map_or_else(|| vec![[0; 4]; width * height], |_| self.tints.tiles.to_vec());
        let invalid = if self.colour_blind { ORANGE } else { RED };
        let index = |pos: Pos| pos.y as usize * width + pos.x as usize;
        let is_new = |chunk| since.is_none_or(|since| rooms.chunk_version(chunk) > since);
        for chunk in extent.chunks_in(extent.rect(), level) {
            // A border is drawn on the inside of a room, but depends on the tile beyond.
            let beside = Dir::ALL.into_iter().filter_map(|side| extent.neighbour(chunk, side));
            if !beside.chain([chunk]).any(is_new) {
                continue;
            }
            if since.is_some() {
                extent
                    .chunk_rect(chunk)
                    .points()
                    .for_each(|at| tiles[index(at.on(level))] = [0; 4]);
            }
            for (room, mask) in rooms.in_chunk(chunk) {
                let fill = fill(&room, invalid);
                let joined = Dir::ALL.map(|side| with_neighbour(mask, side));
                for tile in mask.tiles() {
                    let (pos, joined) = (extent.pos(chunk, tile), joined.map(|it| it.get(tile)));
                    tiles[index(pos)] = with_borders(fill, prison, &room, pos, joined);
                }
            }
        }
        self.tints = Tints { size: [width as u32, height as u32], tiles: Arc::new(tiles) };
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
