//! What a tileset says of its tiles: their classes, their collision shapes, and how they are drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DVec2};
use turnkey_source::{Diagnostic, quoted, suggest};

use super::layer::Gid;
use super::library::Library;
use super::node::{Document, Node};
use super::projection::Projection;
use super::properties::Properties;
use super::shape::Geometry;

/// The values of `objectalignment`, by rows. Each names the point of a picture that is its position.
const ALIGNMENTS: [&str; 9] = [
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

#[derive(Default)]
pub(super) struct Tileset {
    /// As a share of the picture's size. With none, it depends on the map.
    alignment: Option<DVec2>,
    offset: DVec2,
    tile_size: DVec2,
    /// Whether a painted tile is scaled to the map's grid.
    fills_grid: bool,
    /// Whether a scaled picture keeps its proportions.
    keeps_aspect: bool,
    /// Those that it describes, by their number in the set.
    tiles: BTreeMap<u32, Tile>,
}

pub(super) struct Tile {
    /// Without its class's defaults, as an object that shows it may have another class.
    pub(super) properties: Properties,
    pub(super) collision: Collision,
    size: DVec2,
}

/// How much of a tile the shapes from Tiled's collision editor cover.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Collision {
    None,
    Part,
    Middle,
}

/// A file's tilesets by their first numbers.
pub(super) struct Tilesets(pub(super) BTreeMap<u32, Rc<Tileset>>);

/// A tile that an object shows. A template numbers its tiles in its own way, so it holds its set.
#[derive(Clone)]
pub(super) struct Picture {
    pub(super) gid: Gid,
    set: Rc<Tileset>,
    number: u32,
}

impl Tilesets {
    pub(super) fn tile(&self, gid: Gid) -> Option<&Tile> {
        let (set, number) = self.find(gid)?;
        set.tiles.get(&number)
    }

    /// The class of a tile, which is empty if it has none.
    pub(super) fn class(&self, gid: Gid) -> &str {
        self.tile(gid).map_or("", |tile| &tile.properties.class)
    }

    /// The picture of an object. One from no tileset is drawn as a plain tile.
    pub(super) fn picture(&self, gid: Gid) -> Picture {
        let (set, number) = self.find(gid).map(|(set, at)| (set.clone(), at)).unwrap_or_default();
        Picture { gid, set, number }
    }

    /// Whether a painted tile is drawn on another cell. The offset of a picture that is larger
    /// than a cell only lines it up with its own.
    pub(super) fn is_drawn_aside(&self, gid: Gid, projection: &Projection) -> bool {
        self.find(gid).is_some_and(|(set, number)| {
            set.offset != DVec2::ZERO && {
                let size = set.size_of(number, projection);
                let scale = if set.fills_grid { projection.tile / size } else { DVec2::ONE };
                (size * scale).cmple(projection.tile).all()
                    && projection.whole_tiles(set.offset * scale).0 != Default::default()
            }
        })
    }

    fn find(&self, gid: Gid) -> Option<(&Rc<Tileset>, u32)> {
        let (first, set) = self.0.range(..=gid.number()).next_back()?;
        Some((set, gid.number() - first))
    }
}

impl Picture {
    pub(super) fn tile(&self) -> Option<&Tile> {
        self.set.tiles.get(&self.number)
    }

    /// The top left corner, from the object's position, and the size at which it is drawn.
    pub(super) fn frame(&self, object_size: DVec2, projection: &Projection) -> (DVec2, DVec2) {
        let natural = self.set.size_of(self.number, projection);
        let size = positive_or(object_size, natural);
        let usual = DVec2::new(if projection.is_isometric { 0.5 } else { 0.0 }, 1.0);
        let middle = size * (0.5 - self.set.alignment.unwrap_or(usual));
        let scale = size / natural;
        let scale = if self.set.keeps_aspect { DVec2::splat(scale.min_element()) } else { scale };
        (middle + (self.set.offset - natural / 2.0) * scale, natural * scale)
    }
}

impl Tileset {
    pub(super) fn read(
        file: &Document,
        set: &Node,
        library: &mut Library,
    ) -> Result<Self, Diagnostic> {
        let tile_size = file.pair(set, ["tilewidth", "tileheight"], DVec2::ZERO)?;
        let offset = set.child("tileoffset").map(|node| file.pair(node, ["x", "y"], DVec2::ZERO));
        let is_isometric =
            set.child("grid").is_some_and(|grid| grid.get("orientation") == Some("isometric"));
        let mut tiles = BTreeMap::new();
        for tile in set.all("tile") {
            let properties = Properties::default().merged_with(tile, &library.classes);
            library.spend_properties(&properties).map_err(|cause| file.fault(tile, cause))?;
            let size = picture_size(file, tile, tile_size)?;
            let collision = collision(file, tile, size, is_isometric)?;
            let id = file.required_number(tile, "id")?;
            tiles.insert(id, Tile { properties, collision, size });
        }
        Ok(Self {
            alignment: alignment(file, set)?,
            offset: offset.transpose()?.unwrap_or_default(),
            tile_size,
            fills_grid: set.get("tilerendersize") == Some("grid"),
            keeps_aspect: set.get("fillmode") == Some("preserve-aspect-fit"),
            tiles,
        })
    }

    fn size_of(&self, number: u32, projection: &Projection) -> DVec2 {
        let size = self.tiles.get(&number).map_or(self.tile_size, |tile| tile.size);
        positive_or(size, projection.tile)
    }
}

fn alignment(file: &Document, set: &Node) -> Result<Option<DVec2>, Diagnostic> {
    let Some(name) = set.get("objectalignment").filter(|name| *name != "unspecified") else {
        return Ok(None);
    };
    let index = ALIGNMENTS.iter().position(|known| *known == name).ok_or_else(|| {
        let message = format!("`objectalignment` cannot be {}", quoted(name));
        file.fault(set, message).with_hint(suggest(name, ALIGNMENTS))
    })?;
    Ok(Some(DVec2::new((index % 3) as f64, (index / 3) as f64) / 2.0))
}

/// In a collection of images, each tile has its own size, and may be only a part of its image.
fn picture_size(file: &Document, tile: &Node, usual: DVec2) -> Result<DVec2, Diagnostic> {
    let image = match tile.child("image") {
        Some(image) => file.pair(image, ["width", "height"], usual)?,
        None => file.pair(tile, ["imagewidth", "imageheight"], usual)?,
    };
    file.pair(tile, ["width", "height"], image)
}

fn collision(
    file: &Document,
    tile: &Node,
    size: DVec2,
    is_isometric: bool,
) -> Result<Collision, Diagnostic> {
    // A tall picture stands on its lowest square.
    let middle = DVec2::new(size.x / 2.0, size.y - size.min_element() / 2.0);
    let mut found = Collision::None;
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        let geometry = Geometry::default().merged_with(file, object)?;
        let position = file.pair(object, ["x", "y"], DVec2::ZERO)?;
        let place = DAffine2::from_angle_translation(geometry.rotation.to_radians(), position);
        // Shapes on an isometric grid are footprints, and any of them is taken to be in the way.
        if is_isometric || geometry.outline().moved(place).contains(middle) {
            return Ok(Collision::Middle);
        }
        found = Collision::Part;
    }
    Ok(found)
}

fn positive_or(size: DVec2, usual: DVec2) -> DVec2 {
    DVec2::select(size.cmpgt(DVec2::ZERO), size, usual)
}
