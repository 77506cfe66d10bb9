//! What a dungeon can use of one map.

use std::collections::BTreeMap;
use std::path::Path;

use glam::DVec2;
use turnkey_dungeon::{Room, TileType};
use turnkey_grid::{Point, Rect};
use turnkey_source::{Diagnostic, Source};

use super::layer::{Role, TileLayer, extent};
use super::library::Library;
use super::node::{Document, Span, fault};
use super::object::Object;
use super::outline::Outline;
use super::projection::Projection;
use super::properties::Properties;
use super::reader::Reader;
use super::solid::Solid;
use super::tileset::Tilesets;
use super::{Notes, links, unused};
use crate::grid::bounds;

pub(super) struct Map {
    pub(super) source: Source,
    /// Where its `map` element is written.
    pub(super) span: Span,
    pub(super) stem: String,
    pub(super) properties: Properties,
    /// The tiles that become the room.
    pub(super) rect: Rect,
    pub(super) projection: Projection,
    /// Where tile 0,0 begins on the screen, from the map's position in a world.
    pub(super) origin: DVec2,
    pub(super) tilesets: Tilesets,
    pub(super) contents: Contents,
}

/// What a map's layers hold.
#[derive(Default)]
pub(super) struct Contents {
    /// From the bottom up, groups included.
    pub(super) layers: Vec<TileLayer>,
    /// The names of all its layers and groups.
    pub(super) layer_names: Vec<String>,
    pub(super) has_solid_layer: bool,
    /// The objects whose class means something in a dungeon.
    pub(super) objects: Vec<Object>,
    pub(super) patches: Vec<Patch>,
    /// The tile of every object, by its id.
    pub(super) places: BTreeMap<String, Point>,
    /// The ids of the objects that can serve only as the end of a link.
    pub(super) plain: Vec<(String, Span)>,
}

/// An object that changes the tiles that it covers.
pub(super) struct Patch {
    pub(super) outline: Outline,
    pub(super) effect: Effect,
    pub(super) span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Becomes(TileType),
    Closes,
    /// It shows a tile that has a collision shape, which counts where no layer is solid.
    Collides,
}

impl Map {
    pub(super) fn read(
        path: &Path,
        solid: Option<&str>,
        library: &mut Library,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let file = Document::parse(library.source(path)?, "map")?;
        let (root, projection) = (&file.root, Projection::of(&file)?);
        let rect =
            if file.is_infinite() { Rect::at(Point::new(0, 0)) } else { extent(&file, root)? };
        // An isometric map's picture begins at its west corner, half a tile further for each row.
        let rows = if projection.is_isometric { file.real(root, "height", 0.0)? } else { 0.0 };
        let own = Properties::default().merged_with(root, &library.classes);
        let tilesets = library.tilesets(&file, path)?;
        let reader = Reader {
            file: &file,
            path,
            projection: &projection,
            tilesets: &tilesets,
            solid: Solid::of(root, solid),
            library,
            notes,
            contents: Contents::default(),
            ground_name: None,
        };
        let (contents, is_infinite) = (reader.read()?, file.is_infinite());
        let mut map = Self {
            span: root.span.clone(),
            source: file.source,
            stem: super::stem(path),
            properties: library.classes.complete(own, "map"),
            rect,
            projection,
            origin: DVec2::new(rows * projection.tile.x / 2.0, 0.0),
            tilesets,
            contents,
        };
        map.fit(is_infinite, notes)?;
        let shapes = map.contents.patches.iter().map(|patch| patch.outline.cost(map.rect));
        let spent = library.spend_tiles(shapes.fold(map.rect.area(), u64::saturating_add));
        spent.map_err(|cause| map.fault(format!("this map {cause}")))?;
        unused::note_all(&map, notes);
        links::name_switches(&mut map, notes);
        Ok(map)
    }

    pub(super) fn fault(&self, message: impl Into<String>) -> Diagnostic {
        fault(&self.source, &self.span, message)
    }

    /// Grows the room to hold an infinite map's tiles, or the ground that an offset has moved off a
    /// fixed one. It keeps the map's coordinates if it can.
    fn fit(&mut self, is_infinite: bool, notes: &mut Notes) -> Result<(), Diagnostic> {
        let tiles = self.contents.layers.iter().flat_map(|layer| {
            let counts_all = is_infinite || layer.role == Role::Ground;
            let tilesets = &self.tilesets;
            layer.tiles().filter(move |(_, gid)| counts_all || !tilesets.class(*gid).is_empty())
        });
        let Some(used) = bounds(tiles.map(|(at, _)| at)) else { return Ok(()) };
        let fits = |rect: Rect| rect.width().max(rect.height()) <= Room::MAX_SIDE;
        if !fits(used) {
            let (width, height, most) = (used.width(), used.height(), Room::MAX_SIDE);
            let message =
                format!("its tiles span {width} by {height}, and a room has {most} a side");
            return Err(self.fault(message).with_hint("split it into the maps of a world"));
        }
        self.rect = Some(self.rect.union(used)).filter(|rect| fits(*rect)).unwrap_or(used);
        if self.rect.min() != Point::new(0, 0) {
            let map = if is_infinite { "infinite map" } else { "map" };
            let message = format!("this {map}'s tile {} is the room's 0,0", self.rect.min());
            notes.add(&self.source, &self.span, message);
        }
        Ok(())
    }
}
