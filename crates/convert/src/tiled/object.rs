//! Objects: what each takes from its template, its tile and its class, and where it is drawn.

use glam::{DAffine2, DMat2, DVec2};
use turnkey_grid::{Dir, Point};
use turnkey_source::Diagnostic;

use super::classes::Classes;
use super::layer::Gid;
use super::node::{Document, Node, Span};
use super::outline::Outline;
use super::projection::{Projection, tile_under};
use super::properties::Properties;
use super::shape::{Geometry, Shape};
use super::tileset::{Picture, Tilesets};

/// The classes of object that mean something in a dungeon.
pub(super) const CLASSES: [&str; 7] = ["start", "door", "chest", "enemy", "sign", "lever", "plate"];

/// An object of one of those classes, on its tile.
pub(super) struct Object {
    pub(super) properties: Properties,
    pub(super) id: String,
    pub(super) at: Point,
    pub(super) span: Span,
}

/// Any object, or a template for one, before it has a place.
#[derive(Clone, Default)]
pub(super) struct Draft {
    /// Its own and its template's.
    pub(super) own: Properties,
    pub(super) geometry: Geometry,
    pub(super) picture: Option<Picture>,
}

/// A draft at its place on a map.
pub(super) struct Placed<'a> {
    draft: &'a Draft,
    projection: &'a Projection,
    /// From the draft's own pixels to the map's tiles.
    transform: DAffine2,
}

impl Draft {
    /// This draft, overridden by whatever an `object` node has.
    pub(super) fn merged_with(
        self,
        file: &Document,
        node: &Node,
        tilesets: &Tilesets,
        classes: &Classes,
    ) -> Result<Self, Diagnostic> {
        let gid = file.number(node, "gid")?.map(Gid).filter(|gid| gid.number() != 0);
        Ok(Self {
            own: self.own.merged_with(node, classes),
            geometry: self.geometry.merged_with(file, node)?,
            picture: gid.map(|gid| tilesets.picture(gid)).or(self.picture),
        })
    }

    /// Its own properties come first, then its text, its tile's properties, and its class's.
    pub(super) fn properties(&self, classes: &Classes) -> Properties {
        let mut properties = self.own.clone();
        if let (Shape::Text(text), None) = (&self.geometry.shape, properties.get("text")) {
            properties.set("text", text);
        }
        if let Some(tile) = self.picture.as_ref().and_then(Picture::tile) {
            properties = properties.or(&tile.properties);
        }
        classes.complete(properties, "object")
    }

    /// `position` is in the map's pixels, and `offset` is that of its layer, on the screen.
    pub(super) fn place<'a>(
        &'a self,
        position: DVec2,
        offset: DVec2,
        projection: &'a Projection,
    ) -> Placed<'a> {
        // Shapes lie on the ground, while pictures and text stand upright on the screen.
        let is_upright = self.picture.is_some() || matches!(self.geometry.shape, Shape::Text(_));
        let to_screen = if is_upright { DMat2::IDENTITY } else { projection.pixels_to_screen };
        let origin = projection.pixels_to_screen * position + offset;
        let transform = DAffine2::from_mat2(projection.screen_to_tiles)
            * DAffine2::from_angle_translation(self.geometry.rotation.to_radians(), origin)
            * DAffine2::from_mat2(to_screen);
        Placed { draft: self, projection, transform }
    }

    /// Where an edge of its picture lies, once that is flipped and turned to the nearest quarter.
    pub(super) fn turn(&self, edge: Dir) -> Dir {
        let flipped = self.picture.as_ref().map_or(edge, |picture| picture.gid.turn(edge));
        let quarters = (self.geometry.rotation / 90.0).round().rem_euclid(4.0) as u8;
        (0..quarters).fold(flipped, |edge, _| Gid::CLOCKWISE.turn(edge))
    }
}

impl Placed<'_> {
    /// The tile under its middle. A picture that is taller than a tile stands on its foot.
    pub(super) fn tile(&self) -> Point {
        let foot = |(corner, size): (DVec2, DVec2)| {
            corner + DVec2::new(size.x / 2.0, size.y - size.y.min(self.projection.tile.y) / 2.0)
        };
        let middle = self.frame().map_or_else(|| self.draft.geometry.middle(), foot);
        tile_under(self.transform.transform_point2(middle))
    }

    /// Its outline in tiles. A picture on an isometric map covers only the tile that it stands on.
    pub(super) fn outline(&self) -> Outline {
        match self.frame() {
            Some(_) if self.projection.is_isometric => Outline::of_tile(self.tile()),
            Some((corner, size)) => Outline::rectangle(corner, size).moved(self.transform),
            None => self.draft.geometry.outline().moved(self.transform),
        }
    }

    fn frame(&self) -> Option<(DVec2, DVec2)> {
        Some(self.draft.picture.as_ref()?.frame(self.draft.geometry.size, self.projection))
    }
}
