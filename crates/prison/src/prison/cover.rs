//! Which tiles lamps, cameras and the like reach.

use turnkey_grid::{Layer, Pos, Rect};

use super::Prison;
use crate::content::EffectKind;
use crate::geometry::straight_distance;
use crate::jobs::sight;
use crate::site::{Object, in_sight};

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
