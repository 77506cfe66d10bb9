//! A shape that is written out as vertices and faces.

use turnkey_source::{Table, Value};

use super::Palette;
use super::numbers::{each, pair, point};
use crate::polygon::{self, MAX_CORNERS};
use crate::{Mesh, ModelLoader, Vertex};

/// Adds a shape's faces, if it has any, to the mesh. They are two-sided, so that an author need
/// not think which way round their corners go.
pub(super) fn read(
    table: &Table<'_>,
    palette: &Palette,
    colour: [u8; 3],
    loader: &mut ModelLoader,
    mesh: &mut Mesh,
) -> Option<()> {
    let Some(points) = table.get("vertices") else { return Some(()) };
    let faces = table.require("faces", "faces = [[0, 1, 2]]");
    let (colours, uvs) = (table.get("colours").or(table.get("colors")), table.get("uvs"));
    if let (Some(texture), None) = (table.get("texture"), uvs) {
        let hint = "add one for each vertex, as in: uvs = [[0, 0], [1, 0], [1, 1]]";
        texture.location().error("a texture on vertices needs `uvs`", hint);
    }
    let points = points.list()?;
    let count = points.len();
    let points = each(&points, point);
    let colours = colours.and_then(|list| each(&one_each(list, count)?, |c| palette.colour(*c)));
    let uvs = uvs.and_then(|list| each(&one_each(list, count)?, pair));
    let faces = faces?;
    let corners = each(&faces.list()?, |face| corners(face, count));
    let (points, corners) = (points?, corners?);
    loader
        .spend(corners.iter().map(|face| 2 * polygon::cost(face.len())).sum(), faces.location())?;

    let vertex = |&i: &usize| Vertex {
        colour: colours.as_ref().map_or(colour, |colours| colours[i]),
        uv: uvs.as_ref().map_or([0.0; 2], |uvs| uvs[i]),
        ..Vertex::at(points[i])
    };
    for face in corners {
        let mut face: Vec<Vertex> = face.iter().map(vertex).collect();
        mesh.add_face(&face);
        face.reverse();
        mesh.add_face(&face);
    }
    Some(())
}

/// A list with an item for each vertex.
fn one_each(list: Value<'_>, vertices: usize) -> Option<Vec<Value<'_>>> {
    let items = list.list()?;
    if items.len() != vertices {
        let message = format!("`{}` has {} items for {vertices} vertices", list.key(), items.len());
        list.location().error(message, "give one for each vertex, in the same order");
        return None;
    }
    Some(items)
}

fn corners(face: &Value<'_>, vertices: usize) -> Option<Vec<usize>> {
    let corners = face.list()?;
    if !(3..=MAX_CORNERS).contains(&corners.len()) {
        let message = format!("a face needs 3 to {MAX_CORNERS} corners, not {}", corners.len());
        face.location().error(message, "list its vertices' numbers, as in [0, 1, 2]");
        return None;
    }
    each(&corners, |corner| {
        let index = corner.int(0..=i32::MAX as usize)?;
        if index >= vertices {
            let hint = format!("there are {vertices}, and they are numbered from 0");
            corner.location().error(format!("there is no vertex {index}"), hint);
        }
        (index < vertices).then_some(index)
    })
}
