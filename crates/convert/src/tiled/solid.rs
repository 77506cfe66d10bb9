//! Which layers and objects are in the way.

use super::node::Node;
use crate::names::slug;

/// How one map marks what is solid: by the name or the class of a layer, or of a group round it.
pub(super) enum Solid<'a> {
    /// With the name that `--solid` gave, letter for letter.
    Exactly(&'a str),
    /// With that name in any letter case.
    Loosely(&'a str),
    /// With `collision`. Tile layers called `walls` are then only pictures.
    Collision,
    CollisionOrWalls,
}

impl<'a> Solid<'a> {
    pub(super) fn of(map: &Node, asked: Option<&'a str>) -> Self {
        let (strict, loose) = match asked {
            Some(name) => (Self::Exactly(name), Self::Loosely(name)),
            None => (Self::Collision, Self::CollisionOrWalls),
        };
        if strict.marks_tiles(map, false) { strict } else { loose }
    }

    /// Whether a layer or a group is marked.
    pub(super) fn marks(&self, layer: &Node) -> bool {
        labels(layer).any(|label| match self {
            Self::Exactly(name) => label == *name,
            Self::Loosely(name) => label.trim().to_lowercase() == name.trim().to_lowercase(),
            Self::Collision => {
                is_collision(label) || layer.name == "objectgroup" && is_walls(label)
            }
            Self::CollisionOrWalls => is_collision(label) || is_walls(label),
        })
    }

    /// Whether a layer is called `walls`, and yet gives way to one called `collision`.
    pub(super) fn passes_over(&self, layer: &Node) -> bool {
        matches!(self, Self::Collision) && labels(layer).any(is_walls)
    }

    fn marks_tiles(&self, group: &Node, is_marked: bool) -> bool {
        group.children.iter().any(|node| match node.name.as_str() {
            "layer" => is_marked || self.marks(node),
            "group" => self.marks_tiles(node, is_marked || self.marks(node)),
            _ => false,
        })
    }
}

pub(super) fn is_collision(label: &str) -> bool {
    matches!(unnumbered(label).as_str(), "collision" | "collisions")
}

fn is_walls(label: &str) -> bool {
    unnumbered(label) == "walls"
}

fn labels(layer: &Node) -> impl Iterator<Item = &str> {
    [layer.get("name"), layer.get("class")].into_iter().flatten()
}

fn unnumbered(label: &str) -> String {
    slug(label).trim_end_matches(|one: char| one == '_' || one.is_ascii_digit()).into()
}
