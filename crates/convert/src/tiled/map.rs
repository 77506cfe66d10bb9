//! What a dungeon can use of one map.

use std::path::Path;

use turnkey_dungeon::Room;
use turnkey_grid::{Point, Rect};
use turnkey_source::{Diagnostic, Source, did_you_mean, quoted};

use super::Notes;
use super::layer::{TileLayer, extent};
use super::library::{Library, MAX_OBJECTS, Tilesets};
use super::node::{Document, Node, Span, fault};
use super::object::{CLASSES, Object, Properties};
use crate::grid::bounds;

pub(super) struct Map {
    pub(super) source: Source,
    /// Where its `map` element is written.
    pub(super) span: Span,
    pub(super) stem: String,
    pub(super) properties: Properties,
    /// The tiles that become the room.
    pub(super) rect: Rect,
    /// A tile's size in pixels.
    pub(super) tile: [f64; 2],
    pub(super) is_isometric: bool,
    pub(super) tilesets: Tilesets,
    /// From the bottom up, groups included.
    pub(super) layers: Vec<TileLayer>,
    /// The objects whose class means something in a dungeon.
    pub(super) objects: Vec<Object>,
}

struct Reader<'a> {
    file: &'a Document,
    path: &'a Path,
    library: &'a mut Library,
    notes: &'a mut Notes,
    map: Map,
}

impl Map {
    pub(super) fn read(
        path: &Path,
        library: &mut Library,
        notes: &mut Notes,
    ) -> Result<Self, Diagnostic> {
        let file = Document::parse(library.source(path)?, "map")?;
        let root = &file.root;
        let orientation = root.get("orientation").unwrap_or("orthogonal");
        if !matches!(orientation, "orthogonal" | "isometric" | "oblique") {
            let message =
                format!("this map is {}, and a room is a square grid", quoted(orientation));
            let hint = "draw it as an orthogonal or an isometric map";
            return Err(file.fault(root, message).with_hint(hint));
        }
        let side = |key| {
            file.required_number::<std::num::NonZeroU32>(root, key).map(|side| side.get().into())
        };
        let is_infinite = matches!(root.get("infinite"), Some("1" | "true"));
        let map = Self {
            source: Source::new("", ""),
            span: root.span.clone(),
            stem: super::stem(path),
            properties: Properties::default().merged_with(root),
            rect: if is_infinite { Rect::at(Point::new(0, 0)) } else { extent(&file, root)? },
            tile: [side("tilewidth")?, side("tileheight")?],
            is_isometric: orientation == "isometric",
            tilesets: library.tilesets(&file, path)?,
            layers: Vec::new(),
            objects: Vec::new(),
        };
        let mut reader = Reader { file: &file, path, library, notes, map };
        reader.group(root, [0.0; 2])?;
        let map = reader.map;
        let mut map = Self { source: file.source, ..map };
        if is_infinite {
            map.crop(notes)?;
        }
        let spent = library.spend_tiles(map.rect.area());
        spent.map_err(|cause| map.fault(format!("this map {cause}")))?;
        Ok(map)
    }

    pub(super) fn fault(&self, message: impl Into<String>) -> Diagnostic {
        fault(&self.source, &self.span, message)
    }

    /// An infinite map keeps its coordinates if a room can have them.
    fn crop(&mut self, notes: &mut Notes) -> Result<(), Diagnostic> {
        let tiles = self.layers.iter().flat_map(TileLayer::tiles).map(|(at, _)| at);
        let Some(used) = bounds(tiles) else { return Ok(()) };
        let fits = |rect: Rect| rect.width().max(rect.height()) <= Room::MAX_SIDE;
        if !fits(used) {
            let (width, height, most) = (used.width(), used.height(), Room::MAX_SIDE);
            let message =
                format!("its tiles span {width} by {height}, and a room has {most} a side");
            return Err(self.fault(message).with_hint("split it into the maps of a world"));
        }
        self.rect = Some(self.rect.union(used)).filter(|rect| fits(*rect)).unwrap_or(used);
        if self.rect.min() != Point::new(0, 0) {
            let message = format!("this infinite map's tile {} is the room's 0,0", self.rect.min());
            notes.add(&self.source, &self.span, message);
        }
        Ok(())
    }
}

impl Reader<'_> {
    fn group(&mut self, group: &Node, offset: [f64; 2]) -> Result<(), Diagnostic> {
        for node in &group.children {
            match node.name.as_str() {
                "layer" => self.tile_layer(node)?,
                "group" => self.group(node, self.shifted(node, offset)?)?,
                "objectgroup" => {
                    let offset = self.shifted(node, offset)?;
                    node.all("object").try_for_each(|object| self.object(object, offset))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn shifted(&self, node: &Node, [x, y]: [f64; 2]) -> Result<[f64; 2], Diagnostic> {
        let offset = |key| self.file.number(node, key).map(|found| found.unwrap_or(0.0));
        Ok([x + offset("offsetx")?, y + offset("offsety")?])
    }

    /// A tile with an object's class, painted on a layer, is such an object.
    fn tile_layer(&mut self, node: &Node) -> Result<(), Diagnostic> {
        let layer = TileLayer::read(self.file, node, self.library)?;
        for (at, gid) in layer.tiles() {
            let properties = self.map.tilesets.properties(gid);
            if let Some(properties) =
                properties.filter(|one| CLASSES.contains(&&*one.class)).cloned()
            {
                self.add(node, properties, at)?;
            }
        }
        self.map.layers.push(layer);
        Ok(())
    }

    fn object(&mut self, node: &Node, offset: [f64; 2]) -> Result<(), Diagnostic> {
        let (file, map) = (self.file, &self.map);
        let properties = self.library.template(file, node, self.path)?;
        let properties = properties.merged_with_object(file, node, &map.tilesets)?;
        if !CLASSES.contains(&&*properties.class) {
            if let Some(hint) =
                did_you_mean(&properties.class, CLASSES).filter(|_| properties.class.len() > 2)
            {
                let message =
                    format!("left out this object of class {} ({hint})", quoted(&properties.class));
                self.notes.add(&file.source, &node.span, message);
            }
            return Ok(());
        }
        let number = |key| file.number(node, key).map(|found| found.unwrap_or(0.0_f64));
        let [across, down] = properties.to_middle(map.is_isometric, map.tile);
        let (sin, cos) = number("rotation")?.to_radians().sin_cos();
        let x = number("x")? + across * cos - down * sin;
        let y = number("y")? + across * sin + down * cos;
        // An isometric map measures both ways in tile heights, and its offsets on the screen.
        let [dx, dy] = [offset[0] / map.tile[0], offset[1] / map.tile[1]];
        let tile = match map.is_isometric {
            true => [x / map.tile[1] + dy + dx, y / map.tile[1] + dy - dx],
            false => [x / map.tile[0] + dx, y / map.tile[1] + dy],
        };
        self.add(node, properties, tile.map(|at| at.floor().clamp(-1e7, 1e7) as i32).into())
    }

    fn add(&mut self, node: &Node, properties: Properties, at: Point) -> Result<(), Diagnostic> {
        if !self.library.spend_object() {
            return Err(self
                .file
                .fault(node, format!("there are over {MAX_OBJECTS} objects in all")));
        }
        let id = node.get("id").filter(|_| node.name == "object").unwrap_or_default().into();
        self.map.objects.push(Object { properties, id, at, span: node.span.clone() });
        Ok(())
    }
}
