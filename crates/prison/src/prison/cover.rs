//! Which tiles lamps, cameras and lines reach.

use turnkey_grid::{ChunkId, ChunkMask, Layer, Pos, Rect};

use super::Prison;
use crate::content::{EffectKind, MAX_EFFECT_RANGE, Utility};
use crate::geometry::straight_distance;
use crate::jobs::sight;
use crate::site::{Object, in_sight};
use crate::utilities::REACH;

impl Prison {
    /// The tiles that an object's effect would reach, if it stood there and worked.
    #[doc(hidden)]
    pub fn reach_of(&self, object: Object) -> Vec<Pos> {
        let (site, Some(effect)) = (self.site(), object.kind.def().effect) else {
            return Vec::new();
        };
        let reaches = |at: &Pos| match effect.kind {
            EffectKind::Extinguish => straight_distance(object.at, *at) <= effect.tiles.into(),
            _ => in_sight(site, object.at, *at, effect.tiles.into()),
        };
        let near = Rect::at(object.at.point()).grown(effect.tiles).points();
        let tiles = near.map(|point| point.on(object.at.z));
        tiles.filter(|at| site.extent().contains(*at)).filter(reaches).collect()
    }

    /// Whether a working lamp has a tile in range and in sight, whatever the hour.
    #[doc(hidden)]
    pub fn is_lit(&self, at: Pos) -> bool {
        self.site().is_under(at, EffectKind::Light)
    }

    /// Each working lamp that lights some of these tiles of a chunk, with those that it lights.
    #[doc(hidden)]
    pub fn lamplight(&self, chunk: ChunkId, tiles: ChunkMask) -> Vec<(Object, ChunkMask)> {
        let (site, extent) = (self.site(), self.site().extent());
        let (area, level) = (extent.chunk_rect(chunk), extent.origin(chunk).z);
        let near = extent.chunks_in(area.grown(MAX_EFFECT_RANGE), level);
        let lit_by = |lamp: Object| {
            let (range, mut lit) = (lamp.kind.def().effect?.tiles, ChunkMask::EMPTY);
            for point in Rect::at(lamp.at.point()).grown(range).intersection(area)?.points() {
                let (at, index) = (point.on(level), extent.locate(point.on(level)).1);
                lit.set(index, tiles.get(index) && in_sight(site, lamp.at, at, range.into()));
            }
            (!lit.is_empty()).then_some((lamp, lit))
        };
        near.flat_map(|it| site.with_effect(it, EffectKind::Light)).filter_map(lit_by).collect()
    }

    /// The tiles of a chunk that are dark even by day, unless a lamp lights them.
    #[doc(hidden)]
    pub fn windowless(&self, chunk: ChunkId) -> ChunkMask {
        let rooms = self.rooms().in_chunk(chunk).filter(|_| self.world.supply.is_some());
        let dark = rooms.filter(|(room, _)| sight::is_windowless(room));
        dark.fold(ChunkMask::EMPTY, |all, (_, tiles)| all | tiles)
    }

    /// For an object that is supplied out in the open, the nearest tile of a line that it draws from.
    #[doc(hidden)]
    pub fn outlet_of(&self, object: Object, utility: Utility) -> Option<Pos> {
        if self.rooms().is_enclosed(object.at) || !self.is_supplied(object, utility)? {
            return None;
        }
        let is_live = |at: &Pos| self.network_at(utility, *at).is_some_and(|it| it.capacity > 0);
        let near = object.footprint().grown(REACH).points().map(|point| point.on(object.at.z));
        let laid = near.filter(|at| self.site().tile(*at).carries(utility));
        let gap = |at: &Pos| {
            let tiles = object.footprint().points();
            tiles.map(|it| (it.x - at.x).pow(2) + (it.y - at.y).pow(2)).min()
        };
        laid.filter(is_live).min_by_key(gap)
    }

    /// The tiles of a level that an operator sees through a camera now.
    #[doc(hidden)]
    pub fn on_camera(&self, level: i32) -> Layer<bool> {
        let mut seen = Layer::<bool>::new(self.site().extent());
        let cameras = sight::cameras(&self.world).filter(|it| it.at.z == level);
        for at in cameras.flat_map(|camera| self.reach_of(camera)) {
            if !seen.get(at) && sight::is_on_camera(&self.world, at) {
                seen.set(at, true);
            }
        }
        seen
    }
}
