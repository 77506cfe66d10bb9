//! Objects, and the properties that they have or take from a tile or a template.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Point;
use turnkey_source::Diagnostic;

use super::layer::Gid;
use super::library::Tilesets;
use super::node::{Document, Node, Place};
use crate::names::slug;

/// The most properties of one thing, and characters in each, that are kept.
const MAX_PROPERTIES: usize = 64;
const MAX_VALUE: usize = 2000;

/// The classes of object that mean something in a dungeon.
pub(super) const CLASSES: [&str; 7] = ["start", "door", "chest", "enemy", "sign", "lever", "plate"];

/// What a tile, a template or an object says of itself.
#[derive(Clone, Debug, Default)]
pub(super) struct Traits {
    pub(super) class: Rc<str>,
    pub(super) name: Rc<str>,
    /// A member of a class is `PROPERTY_MEMBER`, and a link to an object is `#ID`.
    pub(super) properties: BTreeMap<Rc<str>, Rc<str>>,
    /// In pixels.
    size: [f64; 2],
    /// A tile object hangs from its foot, and any other from its top left corner.
    pub(super) tile: Option<Gid>,
}

pub(super) struct Object {
    pub(super) traits: Traits,
    pub(super) id: String,
    pub(super) at: Point,
    pub(super) place: Place,
}

impl Traits {
    /// A property that is not blank.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.properties.get(key).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    /// The names in a property, with commas, semicolons or lines between them.
    pub(super) fn names(&self, key: &str) -> Vec<String> {
        let names = self.get(key).unwrap_or_default().split([',', ';', '\n']).map(slug);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// These, overridden by what a node says.
    pub(super) fn and(mut self, node: &Node) -> Self {
        self.class = node.class().map_or(self.class, Rc::from);
        self.name = node.get("name").map_or(self.name, cut);
        self.add_properties(node, "");
        self
    }

    pub(super) fn and_object(
        mut self,
        file: &Document,
        node: &Node,
        tilesets: &Tilesets,
    ) -> Result<Self, Diagnostic> {
        if let Some(gid) = file.number(node, "gid")?.map(Gid) {
            let mut tile = tilesets.traits(gid).cloned().unwrap_or_default();
            tile.properties.append(&mut self.properties);
            self.class = if self.class.is_empty() { tile.class } else { self.class };
            (self.properties, self.tile) = (tile.properties, Some(gid));
        }
        for (side, key) in self.size.iter_mut().zip(["width", "height"]) {
            *side = file.number(node, key)?.unwrap_or(*side);
        }
        Ok(self.and(node))
    }

    /// From where an object is said to be to its middle, before it is rotated.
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
            if self.properties.len() < MAX_PROPERTIES {
                self.properties.insert(key.into(), cut(&value));
            }
        }
    }
}

fn cut(text: &str) -> Rc<str> {
    text.chars().take(MAX_VALUE).collect::<String>().into()
}
