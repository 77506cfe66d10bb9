//! Which tiles lamps, cameras and lines reach.

use turnkey_grid::{Layer, Pos, Rect};

use super::Prison;
use crate::content::{EffectKind, Utility};
use crate::geometry::straight_distance;
use crate::jobs::sight;
use crate::site::{Object, in_sight};
use crate::utilities::REACH;

impl Prison {
    /// The tiles that an object's effect would reach, if it stood there and worked.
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

    /// For an object that is supplied out in the open, the nearest tile of a line that it draws from.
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
