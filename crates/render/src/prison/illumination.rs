//! How much lamplight falls on the tiles that show of one stack of chunks.
//!
//! With utilities, a tile is lit exactly if the rules say so. Without them nowhere is dark, so every
//! room has a light and every yard has masts.

use std::sync::Arc;

use turnkey_grid::{CHUNK, CHUNK_TILES, ChunkId, ChunkMask, Rect};
use turnkey_prison::{Prison, RuleOption};

use super::chunks::stacked;
use super::enclosure::Enclosure;
use super::floodlights;
use super::patch::point_of;
use crate::camera::{centre, tile_of};
use crate::tints::Tints;
use crate::{Instance, floor_height};

/// The parts of a texel, as `lighting.wgsl` reads them.
const LAMP: usize = 0;
const FLOOD: usize = 1;
const DARK: usize = 2;
const BEDROOM: usize = 3;
/// The share of a lamp's light at the end of its reach, where the rules' darkness must show as an edge.
const FAINTEST: f32 = 0.3;
/// How far ahead of a mast its pool of light lies, and the pool's radius.
const POOL: (f32, f32) = (3.2, 6.0);

pub(super) struct Illumination {
    texels: [[u8; 4]; CHUNK_TILES],
    pub(super) masts: Vec<Instance>,
    /// How many lamps were traced.
    pub(super) lamps: usize,
}

impl Illumination {
    /// For the highest floor of each tile, from `level` down, unless it is under a roof.
    pub(super) fn of(
        prison: &Prison,
        enclosure: &Enclosure,
        (ground, level): (ChunkId, i32),
        roofed: ChunkMask,
    ) -> Self {
        let mut it = Self { texels: [[0; 4]; CHUNK_TILES], masts: Vec::new(), lamps: 0 };
        let mut uncovered = !ChunkMask::EMPTY;
        for chunk in stacked(prison.site().extent(), ground, level) {
            let footprint = enclosure.of(chunk);
            let shown = if chunk == ground { uncovered } else { uncovered & footprint.floored };
            uncovered = uncovered & !shown;
            // Light on a wall's own tile would seep through to the other side.
            let is_top = prison.site().extent().origin(chunk).z == level;
            let tiles =
                shown & !footprint.walls & !(if is_top { ChunkMask::EMPTY } else { roofed });
            if tiles.is_empty() {
                continue;
            }
            let lit = it.add_lamps(prison, chunk, tiles);
            for index in (prison.windowless(chunk) & tiles & !lit).tiles() {
                it.add(index, DARK, 1.0);
            }
            if !prison.rules().has(RuleOption::Utilities) {
                it.add_rooms(prison, enclosure, chunk, tiles);
                it.add_yards(prison, enclosure, chunk, tiles);
            }
        }
        it
    }

    /// Lights add up, but never beyond the most that a byte holds.
    fn add(&mut self, index: u8, part: usize, share: f32) {
        let byte = &mut self.texels[usize::from(index)][part];
        *byte += (f32::from(u8::MAX - *byte) * share.clamp(0.0, 1.0)) as u8;
    }

    /// Returns the tiles that they light.
    fn add_lamps(&mut self, prison: &Prison, chunk: ChunkId, tiles: ChunkMask) -> ChunkMask {
        let (origin, mut all) = (prison.site().extent().origin(chunk).point(), ChunkMask::EMPTY);
        for (lamp, lit) in prison.lamplight(chunk, tiles) {
            let def = lamp.kind.def();
            let reach = def.effect.map_or(1.0, |it| f32::from(it.tiles) + 0.5);
            for index in lit.tiles() {
                let away = centre(origin + point_of(index)).distance(centre(lamp.at.point()));
                let near = (1.0 - away / reach).max(0.0);
                let part = if def.mount.is_some() { LAMP } else { FLOOD };
                self.add(index, part, FAINTEST + (1.0 - FAINTEST) * near * near.sqrt());
            }
            (all, self.lamps) = (all | lit, self.lamps + 1);
        }
        all
    }

    /// Soft pools, as under rows of ceiling lamps, and a little light before each outer door.
    fn add_rooms(
        &mut self,
        prison: &Prison,
        enclosure: &Enclosure,
        chunk: ChunkId,
        tiles: ChunkMask,
    ) {
        let (extent, footprint) = (prison.site().extent(), enclosure.of(chunk));
        let wave = |along: i32| [1.0, 0.75, 0.25, 0.25, 0.75][along as usize % 5];
        for index in (footprint.indoors() & tiles).tiles() {
            let at = extent.pos(chunk, index);
            let part = if footprint.bedrooms.get(index) { BEDROOM } else { LAMP };
            self.add(index, part, 0.5 + 0.45 * wave(at.x) * wave(at.y));
        }
        let doorways = enclosure.patch(extent, chunk, |it| it.doors).grown().own();
        for index in (doorways & tiles & !footprint.indoors()).tiles() {
            self.add(index, LAMP, 0.5);
        }
    }

    fn add_yards(
        &mut self,
        prison: &Prison,
        enclosure: &Enclosure,
        chunk: ChunkId,
        tiles: ChunkMask,
    ) {
        let (extent, footprint) = (prison.site().extent(), enclosure.of(chunk));
        let (origin, outdoors) = (extent.origin(chunk), tiles & !footprint.indoors());
        (footprint.yards & tiles).tiles().for_each(|index| self.add(index, FLOOD, 0.1));
        for near in extent.chunks_in(Rect::at(origin.point()).grown(CHUNK as u16), origin.z) {
            for (foot, facing) in floodlights::masts(enclosure, extent, near) {
                for index in outdoors.tiles() {
                    let away =
                        centre(origin.point() + point_of(index)).distance(foot + facing * POOL.0);
                    let near = (1.0 - away / POOL.1).max(0.0);
                    self.add(index, FLOOD, 0.95 * near * near * (3.0 - 2.0 * near));
                }
                let tile = tile_of(foot).on(origin.z);
                if near == chunk && tiles.get(extent.locate(tile).1) {
                    self.masts
                        .push(Instance::standing(foot.extend(floor_height(origin.z)), facing));
                }
            }
        }
    }

    pub(super) fn has_dark_rooms(&self) -> bool {
        self.texels.iter().any(|texel| texel[DARK] > 0)
    }

    /// Leaves the map as it is if nothing differs, so that it need not be uploaded again.
    pub(super) fn write_to(&self, map: &mut Tints, area: Rect) {
        let width = area.width() as usize;
        for (y, row) in (area.min().y..=area.max().y).zip(self.texels.chunks(CHUNK as usize)) {
            let start = y as usize * map.size[0] as usize + area.min().x as usize;
            if map.tiles[start..][..width] != row[..width] {
                Arc::make_mut(&mut map.tiles)[start..][..width].copy_from_slice(&row[..width]);
            }
        }
    }
}
