//! The three spaces of a map: its tiles, the pixels that place its objects, and the screen.
//!
//! Offsets, rotations, pictures and worlds are measured on the screen.

use std::num::NonZeroU32;

use glam::{DMat2, DVec2};
use turnkey_grid::Point;
use turnkey_source::{Diagnostic, quoted};

use super::node::Document;

/// In tiles. It keeps a rounding error from moving a point on a tile's edge to the tile before.
pub(super) const EPSILON: f64 = 1e-6;
/// Tiles further out are moved in to here, so that sums of positions cannot overflow.
const FURTHEST: f64 = 1e7;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Projection {
    /// A tile's size on the screen.
    pub(super) tile: DVec2,
    pub(super) is_isometric: bool,
    pub(super) pixels_to_screen: DMat2,
    pub(super) tiles_to_screen: DMat2,
    pub(super) screen_to_tiles: DMat2,
}

impl Projection {
    pub(super) fn of(map: &Document) -> Result<Self, Diagnostic> {
        let root = &map.root;
        let orientation = root.get("orientation").unwrap_or("orthogonal");
        if !matches!(orientation, "orthogonal" | "isometric" | "oblique") {
            let message =
                format!("this map is {}, and a room is a square grid", quoted(orientation));
            let hint = "draw it as an orthogonal or an isometric map";
            return Err(map.fault(root, message).with_hint(hint));
        }
        let side = |key| map.required_number::<NonZeroU32>(root, key).map(|side| side.get().into());
        let tile = DVec2::new(side("tilewidth")?, side("tileheight")?);
        let is_isometric = orientation == "isometric";
        let skew = match orientation {
            "oblique" => map.pair(root, ["skewx", "skewy"], DVec2::ZERO)?,
            _ => DVec2::ZERO,
        };
        // An isometric map measures its pixels along both axes in tile heights.
        let (east, south, pixels) = match is_isometric {
            true => (tile / 2.0, DVec2::new(-tile.x, tile.y) / 2.0, DVec2::splat(tile.y)),
            false => (DVec2::new(tile.x, skew.y), DVec2::new(skew.x, tile.y), tile),
        };
        let tiles_to_screen = DMat2::from_cols(east, south);
        if tiles_to_screen.determinant().abs() < EPSILON {
            return Err(map.fault(root, "`skewx` and `skewy` flatten this map into a line"));
        }
        Ok(Self {
            tile,
            is_isometric,
            pixels_to_screen: DMat2::from_cols(east / pixels.x, south / pixels.y),
            tiles_to_screen,
            screen_to_tiles: tiles_to_screen.inverse(),
        })
    }

    /// The whole number of tiles nearest to a distance on the screen, and whether that is exact.
    /// Half a tile is rounded towards zero.
    pub(super) fn whole_tiles(&self, distance: DVec2) -> (Point, bool) {
        let tiles = self.screen_to_tiles * distance;
        let whole = (tiles - tiles.signum() * EPSILON).round();
        (tile_under(whole), (tiles - whole).abs().max_element() < EPSILON)
    }
}

/// The tile that a point, measured in tiles, is on.
pub(super) fn tile_under(point: DVec2) -> Point {
    point.to_array().map(|at| (at + EPSILON).floor().clamp(-FURTHEST, FURTHEST) as i32).into()
}
