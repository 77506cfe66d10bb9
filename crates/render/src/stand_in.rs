//! A few boxes that pass for a model when it is only a few pixels across.

use glam::Vec3;
use turnkey_model::{Finish, Model, Vertex};

use crate::coating::look_of;
use crate::shape::{Look, Piece};
use crate::{MeshBuilder, Paint};

/// The boxes of each stand-in, and the triangles that a model must have for it to be worth making.
/// Three boxes are legs, body and head; or frame, mattress and pillow.
const STAND_INS: [(usize, usize); 2] = [(3, 40), (1, 15)];
/// The details of a long table are no larger than those of a person, who is about this long.
const FIGURE: f32 = 1.6;

/// What lies at one height in a model.
#[derive(Clone, Copy)]
struct Band {
    min: Vec3,
    max: Vec3,
    /// The sum of the colours, each weighted by its area.
    colour: Vec3,
    area: f32,
    tinted_area: f32,
}

/// A model's stand-ins, and the length by which to choose among them. A model that is textured, emissive
/// or translucent has none, as its mean colour is not known.
pub(crate) fn of(model: &Model, place: impl Fn(Vec3) -> Vec3) -> (Vec<Piece>, f32) {
    let is_even = model.meshes().all(|mesh| look_of(mesh) == Look::Even);
    let Some((min, max)) = model.bounds().filter(|_| is_even) else {
        return (Vec::new(), 0.0);
    };
    let worthwhile = STAND_INS.iter().filter(|(_, triangles)| model.triangles() > *triangles);
    let longest = (max - min).max_element();
    let stand_ins = worthwhile.map(|&(count, _)| boxes(model, (min, max), count, &place));
    (stand_ins.collect(), longest.min(FIGURE).max(longest / 3.0))
}

/// A box for each band of a model's height.
fn boxes(
    model: &Model,
    (min, max): (Vec3, Vec3),
    count: usize,
    place: impl Fn(Vec3) -> Vec3,
) -> Piece {
    let height = (max.z - min.z) / count as f32;
    let empty = Band { min: max, max: min, colour: Vec3::ZERO, area: 0.0, tinted_area: 0.0 };
    let mut bands = vec![empty; count];
    for mesh in model.meshes() {
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let corners = triangle.map(|index| &mesh.vertices[index as usize]);
            let middle = corners.iter().map(|corner| corner.position.z).sum::<f32>() / 3.0;
            bands[(((middle - min.z) / height) as usize).min(count - 1)].add(corners);
        }
    }
    let (mut mesh, mut floor) = (MeshBuilder::default(), min.z);
    for (index, band) in bands.iter().enumerate().filter(|(_, band)| band.area > 0.0) {
        let top = band.max.z.min(min.z + height * (index + 1) as f32);
        mesh.block(place(band.min.with_z(floor)), place(band.max.with_z(top)), band.paint());
        floor = top;
    }
    mesh.into_piece()
}

impl Band {
    fn add(&mut self, corners: [&Vertex; 3]) {
        let [a, b, c] = corners.map(|corner| corner.position);
        (self.min, self.max) = (self.min.min(a.min(b).min(c)), self.max.max(a.max(b).max(c)));
        // Faces count by how much of them the camera sees: tops most, and undersides not at all.
        let normal = (b - a).cross(c - a);
        let area = (normal.length() + 2.0 * normal.z).max(0.0);
        self.colour += Vec3::from(corners[0].colour.map(f32::from)) * area;
        self.area += area;
        self.tinted_area += area * f32::from(corners[0].finish == Finish::Tinted);
    }

    fn paint(&self) -> Paint {
        let colour = (self.colour / self.area).to_array().map(|part| part as u8);
        let is_tinted = self.tinted_area > self.area / 2.0;
        Paint::plain(colour).with(if is_tinted { Paint::TINTED } else { 0 })
    }
}
