//! The keys of a box, cylinder, ball or prism.

use glam::{Vec2, Vec3};
use turnkey_source::{Table, Value};

use super::Palette;
use super::numbers::{each, length, pair, point, sizes, two_points};
use crate::solid::{self, Faces, Trim};
use crate::{Mesh, Vertex, polygon};

/// The most sides of a round thing, radii of a cylinder, and corners of a prism.
const MAX_SIDES: usize = 32;
const SIDES: [(&str, Vec3); 6] = [
    ("top", Vec3::Z),
    ("bottom", Vec3::NEG_Z),
    ("north", Vec3::NEG_Y),
    ("south", Vec3::Y),
    ("west", Vec3::NEG_X),
    ("east", Vec3::X),
];
/// How nearly a face must look one way to count as that side: about 25°.
const FACING: f32 = 0.9;

type Read = fn(&Table<'_>, &Value<'_>) -> Option<Faces>;
const SOLIDS: [(&str, Read); 4] =
    [("box", block), ("cylinder", cylinder), ("ball", ball), ("prism", prism)];

/// The mesh of a shape's solid, which is empty if it has none.
pub(super) fn read(table: &Table<'_>, palette: &Palette, colour: [u8; 3], textured: bool) -> Mesh {
    let mut mesh = Mesh::default();
    for (key, read) in SOLIDS {
        let Some(value) = table.get(key) else { continue };
        let mut faces = read(table, &value).unwrap_or_default();
        let hidden = table.get("hide").map(|sides| sides.one_or_many()).unwrap_or_default();
        for side in hidden.iter().take(SIDES.len()).filter_map(|side| side.choice(&SIDES)) {
            faces.retain(|face| !is_facing(face, side));
        }
        if let Some(amount) = table.get("rough").as_ref().and_then(length) {
            faces = solid::roughen(faces, amount);
        }
        let top = table.get("top").and_then(|top| palette.colour(top)).unwrap_or(colour);
        for face in faces {
            let colour = if is_facing(&face, Vec3::Z) { top } else { colour };
            let uv = |point| if textured { project(point, &face) } else { [0.0; 2] };
            let corner = |&point: &Vec3| Vertex { colour, uv: uv(point), ..Vertex::at(point) };
            mesh.add_face(&face.iter().map(corner).collect::<Vec<_>>());
        }
    }
    mesh
}

fn is_facing(face: &[Vec3], towards: Vec3) -> bool {
    polygon::normal(face).is_some_and(|normal| normal.dot(towards) > FACING)
}

/// Lays a texture on once to a tile, upright and unmirrored from whichever side it is seen.
fn project(point: Vec3, face: &[Vec3]) -> [f32; 2] {
    let normal = polygon::normal(face).unwrap_or(Vec3::Z);
    match normal.abs().max_position() {
        0 => [0.5 - (point.y - 0.5) * normal.x.signum(), 1.0 - point.z],
        1 => [0.5 + (point.x - 0.5) * normal.y.signum(), 1.0 - point.z],
        _ => [point.x, point.y],
    }
}

fn block(table: &Table<'_>, corners: &Value<'_>) -> Option<Faces> {
    let taper = |value: Value<'_>| match value.raw().is_array() {
        true => pair(&value).map(|taper| Vec2::from(taper).abs()),
        false => length(&value).map(Vec2::splat),
    };
    let cut = |key| table.get(key).as_ref().and_then(length).unwrap_or(0.0);
    let taper = table.get("taper").and_then(taper).unwrap_or(Vec2::ONE);
    let trim = Trim { taper, bevel: cut("bevel"), round: cut("round") };
    let [a, b] = two_points(corners)?;
    Some(solid::block(a, b, &trim))
}

fn cylinder(table: &Table<'_>, ends: &Value<'_>) -> Option<Faces> {
    let (ends, sides) = (two_points(ends), sides(table));
    let radius = table.require("radius", "radius = 0.25")?;
    let mut radii = each(&counted(&radius, radius.one_or_many(), 1)?, length)?;
    radii.resize(radii.len().max(2), radii[0]);
    Some(solid::cylinder(ends?[0], ends?[1], &radii, sides))
}

fn ball(table: &Table<'_>, middle: &Value<'_>) -> Option<Faces> {
    let (middle, sides) = (point(middle), sides(table));
    let radii = sizes(&table.require("radius", "radius = 0.25")?)?;
    Some(solid::ball(middle?, radii.abs(), sides))
}

fn prism(table: &Table<'_>, outline: &Value<'_>) -> Option<Faces> {
    let axis = table.get("axis").and_then(|axis| axis.choice(&[("x", 0), ("y", 1), ("z", 2)]));
    let span = table.require("span", "span = [0, 0.5]").as_ref().and_then(pair);
    let outline = each(&counted(outline, outline.list()?, 3)?, pair)?;
    let [from, to] = span?;
    let to_3d = |[a, b]: [f32; 2], along: f32| match axis {
        Some(0) => Vec3::new(along, a, b),
        Some(1) => Vec3::new(a, along, b),
        _ => Vec3::new(a, b, along),
    };
    let outline = outline.into_iter().map(|point| to_3d(point, from)).collect();
    Some(solid::prism(outline, to_3d([0.0; 2], to - from)))
}

fn sides(table: &Table<'_>) -> usize {
    table.get("sides").and_then(|sides| sides.int(3..=MAX_SIDES)).unwrap_or(8)
}

/// A list's items, if there are enough and not too many.
fn counted<'a>(list: &Value<'a>, items: Vec<Value<'a>>, least: usize) -> Option<Vec<Value<'a>>> {
    if !(least..=MAX_SIDES).contains(&items.len()) {
        let message = format!("`{}` has {} items", list.key(), items.len());
        list.location().error(message, format!("give it {least} to {MAX_SIDES}"));
        return None;
    }
    Some(items)
}
