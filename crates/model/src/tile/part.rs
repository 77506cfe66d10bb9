//! Naming a shape as a part that moves.

use glam::Vec3;
use turnkey_source::{Table, composed};

use super::numbers::{angles, point_at};
use crate::{Model, Part};

/// The most parts in a model.
pub(super) const MAX_PARTS: usize = 64;

/// Makes all of a shape one part, if it has a `part` key.
pub(super) fn read(table: &Table<'_>, model: &mut Model) {
    let movement = ["pivot", "swing", "slide"].map(|key| table.get(key));
    let Some(name) = table.get("part") else {
        for value in movement.iter().flatten() {
            let message = format!("`{}` does nothing without `part`", value.key());
            value.location().warn(message, "name what moves, as in: part = \"leaf\"");
        }
        return;
    };
    let part = Part {
        name: composed(name.str().unwrap_or_default()).chars().take(64).collect(),
        pivot: point_at(table, "pivot").unwrap_or(Vec3::new(0.5, 0.5, 0.0)),
        turn: table.get("swing").as_ref().and_then(angles).unwrap_or_default(),
        slide: point_at(table, "slide").unwrap_or_default(),
        meshes: Vec::new(),
    };
    for Part { meshes, .. } in std::mem::take(&mut model.parts) {
        model.add_part(Part { meshes, ..part.clone() });
    }
}

/// Makes a mirrored part the opposite of its original: a limb changes sides, and swings the other
/// way.
pub(super) fn make_twin(part: &mut Part) {
    let other_side = |from, to| part.name.strip_prefix(from).map(|limb| format!("{to}{limb}"));
    if let Some(name) = other_side("left_", "right_").or_else(|| other_side("right_", "left_")) {
        part.name = name;
        part.turn = -part.turn;
    } else if part.name != Part::BODY {
        part.name += "_2";
    }
}
