//! Which layers and objects are in the way.

use turnkey_source::{composed, folded};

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
            Self::Exactly(name) => composed(label) == composed(name),
            Self::Loosely(name) => folded(label.trim()) == folded(name.trim()),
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
    matches!(base_name(label).as_str(), "collision" | "collisions")
}

fn is_walls(label: &str) -> bool {
    base_name(label) == "walls"
}

fn labels(layer: &Node) -> impl Iterator<Item = &str> {
    [layer.get("name"), layer.get("class")].into_iter().flatten()
}

/// Whether two layers have the same name, but for a number or the mark of a copy.
pub(super) fn are_namesakes(a: &str, b: &str) -> bool {
    let base = base_name(a);
    a == b || !base.is_empty() && base == base_name(b)
}

/// A label without its number, or the words that Tiled adds to the name of a duplicated layer.
fn base_name(label: &str) -> String {
    let label = slug(label);
    let mut rest = label.trim_start_matches("copy_of_");
    loop {
        rest = rest.trim_end_matches(|one: char| one == '_' || one.is_ascii_digit());
        match rest.strip_suffix("_copy") {
            Some(original) => rest = original,
            None => return rest.into(),
        }
    }
}
