//! Walks a map's layers, and sorts what they hold by what it means in a dungeon.

use std::path::Path;

use glam::DVec2;
use turnkey_grid::Point;
use turnkey_source::{Diagnostic, did_you_mean, quoted};

use super::Notes;
use super::layer::{Role, TileLayer};
use super::library::{Library, MAX_OBJECTS};
use super::map::{Contents, Effect, Patch};
use super::node::{Document, Node};
use super::object::{CLASSES, Object};
use super::outline::Outline;
use super::projection::Projection;
use super::properties::Properties;
use super::shape::Shape;
use super::solid::{Solid, are_namesakes, is_collision};
use super::terrain::tile_type;
use super::tileset::{Collision, Picture, Tilesets};
use super::unused::remarks;

pub(super) struct Reader<'a> {
    pub(super) file: &'a Document,
    pub(super) path: &'a Path,
    pub(super) projection: &'a Projection,
    pub(super) tilesets: &'a Tilesets,
    pub(super) solid: Solid<'a>,
    pub(super) library: &'a mut Library,
    pub(super) notes: &'a mut Notes,
    pub(super) contents: Contents,
    /// The name of the first ground layer, once there is one.
    pub(super) ground_name: Option<String>,
}

/// What a layer takes from the groups round it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    /// On the screen.
    offset: DVec2,
    is_solid: bool,
}

impl Reader<'_> {
    pub(super) fn read(mut self) -> Result<Contents, Diagnostic> {
        self.group(&self.file.root, Inherited::default())?;
        Ok(self.contents)
    }

    fn group(&mut self, group: &Node, outer: Inherited) -> Result<(), Diagnostic> {
        for node in &group.children {
            match node.name.as_str() {
                "layer" => self.enter(node, outer).and_then(|it| self.tile_layer(node, it))?,
                "group" => self.enter(node, outer).and_then(|it| self.group(node, it))?,
                "objectgroup" => {
                    let layer = self.enter(node, outer)?;
                    node.all("object").try_for_each(|object| self.object(object, layer))?;
                }
                "imagelayer" => self.note(node, format!("left out the image {}", layer_name(node))),
                _ => {}
            }
        }
        Ok(())
    }

    fn enter(&mut self, layer: &Node, outer: Inherited) -> Result<Inherited, Diagnostic> {
        if self.file.pair(layer, ["parallaxx", "parallaxy"], DVec2::ONE)? != DVec2::ONE {
            self.note(layer, format!("left out the parallax of the {}", layer_name(layer)));
        }
        if layer.child("properties").is_some_and(|list| !list.children.is_empty()) {
            self.note(layer, format!("left out the properties of the {}", layer_name(layer)));
        }
        // Old versions of Tiled moved a layer by whole tiles, with `x` and `y`.
        let tiles = self.file.pair(layer, ["x", "y"], DVec2::ZERO)?;
        let pixels = self.file.pair(layer, ["offsetx", "offsety"], DVec2::ZERO)?;
        let is_solid = outer.is_solid || self.solid.marks(layer);
        self.contents.has_solid_layer |= is_solid;
        self.contents.layer_names.extend(layer.get("name").map(String::from));
        let offset = outer.offset + pixels + self.projection.tiles_to_screen * tiles;
        Ok(Inherited { offset, is_solid })
    }

    /// A tile with an object's class, painted on a layer, is such an object.
    fn tile_layer(&mut self, node: &Node, inherited: Inherited) -> Result<(), Diagnostic> {
        let (shift, is_exact) = self.projection.whole_tiles(inherited.offset);
        if !is_exact {
            let message =
                format!("rounded the offset of the {} to {shift} tiles", layer_name(node));
            self.note(node, message);
        }
        let role = self.role(node, inherited);
        let (layer, tilesets) =
            (TileLayer::read(self.file, node, role, shift, self.library)?, self.tilesets);
        if layer.tiles().any(|(_, gid)| tilesets.is_drawn_aside(gid, self.projection)) {
            let message = format!(
                "the tiles of the {} stay in their cells, though `tileoffset` draws them on others",
                layer_name(node)
            );
            self.note(node, message);
        }
        for (at, gid) in layer.tiles() {
            let properties = tilesets.tile(gid).map(|tile| &tile.properties);
            if let Some(properties) = properties.filter(|one| CLASSES.contains(&&*one.class)) {
                let properties = self.library.classes.complete(properties.clone(), "object");
                self.add(node, properties, at)?;
            }
        }
        self.contents.layers.push(layer);
        Ok(())
    }

    /// The ground is the first layer that is not solid, and any others that are named after it.
    fn role(&mut self, node: &Node, inherited: Inherited) -> Role {
        if inherited.is_solid {
            return Role::Solid;
        }
        let name = node.get("name");
        match &self.ground_name {
            None => self.ground_name = Some(name.unwrap_or_default().into()),
            Some(ground) if name.is_some_and(|name| are_namesakes(name, ground)) => {}
            Some(_) if self.solid.passes_over(node) => return Role::PassedOver,
            Some(_) => return Role::Other,
        }
        Role::Ground
    }

    fn object(&mut self, node: &Node, layer: Inherited) -> Result<(), Diagnostic> {
        let file = self.file;
        let template = self.library.template(file, node, self.path)?;
        let draft = template.merged_with(file, node, self.tilesets, &self.library.classes)?;
        self.spend_points(node, draft.geometry.point_count())?;
        let mut properties = draft.properties(&self.library.classes);
        let position = file.pair(node, ["x", "y"], DVec2::ZERO)?;
        let placed = draft.place(position, layer.offset, self.projection);
        let (at, id) = (placed.tile(), node.get("id").unwrap_or_default());
        self.contents.places.insert(id.into(), at);

        let class = properties.class.clone();
        let collision = draft.picture.as_ref().and_then(Picture::tile).map(|tile| tile.collision);
        let (outline, effect) = match tile_type(&class, |edge| draft.turn(edge)) {
            _ if CLASSES.contains(&&*class) => return self.add(node, properties, at),
            // An object that shows a door, and has properties, is also that door.
            Some(kind) if kind.door().is_some() => {
                if properties.keys().next().is_some() {
                    properties.class = "door".into();
                    self.add(node, std::mem::take(&mut properties), at)?;
                }
                (Outline::of_tile(at), Effect::Becomes(kind))
            }
            Some(kind) => (placed.outline(), Effect::Becomes(kind)),
            None if layer.is_solid || is_collision(&class) => (placed.outline(), Effect::Closes),
            None if collision == Some(Collision::Middle) => {
                (Outline::of_tile(at), Effect::Collides)
            }
            None => {
                self.leave_out(node, &class, &draft.geometry.shape);
                return Ok(());
            }
        };
        let owner = if matches!(effect, Effect::Becomes(_)) { &*class } else { "shape" };
        remarks(owner, &properties).for_each(|message| self.note(node, message));
        self.spend_points(node, outline.point_count())?;
        self.contents.patches.push(Patch { outline, effect, span: node.span.clone() });
        Ok(())
    }

    /// A template can repeat a long polygon many times, so its points count as tiles.
    fn spend_points(&mut self, node: &Node, points: usize) -> Result<(), Diagnostic> {
        let spent = self.library.spend_tiles(points as u64);
        spent.map_err(|cause| self.file.fault(node, format!("with this shape, the map {cause}")))
    }

    fn leave_out(&mut self, node: &Node, class: &str, shape: &Shape) {
        let message = match (class, shape) {
            ("", Shape::Text(_)) => {
                "left out text with no class; make it a `sign` to keep it".into()
            }
            ("", _) => {
                let id = node.get("id").unwrap_or_default().into();
                return self.contents.plain.push((id, node.span.clone()));
            }
            _ => {
                let hint = did_you_mean(class, CLASSES).filter(|_| class.len() > 2);
                let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
                format!("left out the objects of class {}{hint}", quoted(class))
            }
        };
        self.note(node, message);
    }

    fn add(&mut self, node: &Node, properties: Properties, at: Point) -> Result<(), Diagnostic> {
        if !self.library.spend_object() {
            let message = format!("there are over {MAX_OBJECTS} objects in all");
            return Err(self.file.fault(node, message));
        }
        let id = node.get("id").filter(|_| node.name == "object").unwrap_or_default().into();
        self.contents.objects.push(Object { properties, id, at, span: node.span.clone() });
        Ok(())
    }

    fn note(&mut self, node: &Node, message: String) {
        self.notes.add_once(&self.file.source, &node.span, message);
    }
}

fn layer_name(layer: &Node) -> String {
    format!("layer {}", quoted(layer.get("name").unwrap_or_default()))
}
