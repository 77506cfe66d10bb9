//! Objects, and the properties that they have or take from a tile or a template.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Point;
use turnkey_source::Diagnostic;

use super::layer::Gid;
use super::library::Tilesets;
use super::node::{Document, Node, Span};
use crate::names::slug;

/// The most properties of one thing, and characters in each, that are kept.
const MAX_PROPERTIES: usize = 64;
const MAX_VALUE: usize = 2000;

/// The classes of object that mean something in a dungeon.
pub(super) const CLASSES: [&str; 7] = ["start", "door", "chest", "enemy", "sign", "lever", "plate"];

/// The class, name and custom properties of a tile, a template or an object.
#[derive(Clone, Debug, Default)]
pub(super) struct Properties {
    pub(super) class: Rc<str>,
    pub(super) name: Rc<str>,
    /// A member of a class is `PROPERTY_MEMBER`, and a link to an object is `#ID`.
    pub(super) values: BTreeMap<Rc<str>, Rc<str>>,
    /// In pixels.
    size: [f64; 2],
    /// A tile object is positioned by its bottom edge, and any other object by its top left corner.
    pub(super) tile: Option<Gid>,
}

pub(super) struct Object {
    pub(super) properties: Properties,
    pub(super) id: String,
    pub(super) at: Point,
    pub(super) span: Span,
}

impl Properties {
    /// A property that is not blank.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// The names in a property, with commas, semicolons or lines between them.
    pub(super) fn names(&self, key: &str) -> Vec<String> {
        let names = self.get(key).unwrap_or_default().split([',', ';', '\n']).map(slug);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// These properties, overridden by those of a node.
    pub(super) fn merged_with(mut self, node: &Node) -> Self {
        self.class = node.class().map_or(self.class, Rc::from);
        self.name = node.get("name").map_or(self.name, cut);
        self.add_properties(node, "");
        self
    }

    pub(super) fn merged_with_object(
        mut self,
        file: &Document,
        node: &Node,
        tilesets: &Tilesets,
    ) -> Result<Self, Diagnostic> {
        if let Some(gid) = file.number(node, "gid")?.map(Gid) {
            let mut tile = tilesets.properties(gid).cloned().unwrap_or_default();
            tile.values.append(&mut self.values);
            self.class = if self.class.is_empty() { tile.class } else { self.class };
            (self.values, self.tile) = (tile.values, Some(gid));
        }
        for (side, key) in self.size.iter_mut().zip(["width", "height"]) {
            *side = file.number(node, key)?.unwrap_or(*side);
        }
        Ok(self.merged_with(node))
    }

    /// The offset from an object's position to its middle, before it is rotated.
    pub(super) fn to_middle(&self, is_isometric: bool, tile: [f64; 2]) -> [f64; 2] {
        let sized = |axis: usize| if self.size[axis] > 0.0 { self.size[axis] } else { tile[axis] };
        match (self.tile, is_isometric) {
            (None, _) => self.size.map(|side| side / 2.0),
            (Some(_), false) => [sized(0) / 2.0, -sized(1).min(tile[1]) / 2.0],
            (Some(_), true) => [-tile[1] / 2.0; 2],
        }
    }

    fn add_properties(&mut self, node: &Node, within: &str) {
        for property in node.all("properties").flat_map(|list| list.all("property")) {
            let key = slug(&format!("{within} {}", property.get("name").unwrap_or_default()));
            let items: Vec<_> = property.all("item").filter_map(|item| item.get("value")).collect();
            let value = match (property.get("type"), property.get("value")) {
                (Some("object"), Some("0")) => String::new(),
                (Some("object"), Some(id)) => format!("#{id}"),
                (_, Some(value)) => value.into(),
                _ if items.is_empty() => property.text.clone(),
                _ => items.join(","),
            };
            self.add_properties(property, &key);
            if self.values.len() < MAX_PROPERTIES {
                self.values.insert(key.into(), cut(&value));
            }
        }
    }
}

fn cut(text: &str) -> Rc<str> {
    text.chars().take(MAX_VALUE).collect::<String>().into()
}
