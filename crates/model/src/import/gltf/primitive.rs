//! One piece of a glTF mesh, as a mesh of ours.

use glam::{Mat4, Vec3};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked;

use super::accessor::valid;
use super::material::Surface;
use super::{Document, Import};
use crate::budget::MAX_TRIANGLES;
use crate::build::normal_matrix;
use crate::{Mesh, Vertex, colour};

impl Document {
    /// The primitive's triangles. With `joints`, a skin's matrices, it is posed by them.
    pub(super) fn primitive(
        &self,
        primitive: &Primitive,
        surface: &Surface,
        joints: Option<&[Mat4]>,
        import: &mut Import,
    ) -> Result<Mesh, String> {
        let mode = valid(primitive.mode, "kind of primitive")?;
        if !matches!(mode, Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan) {
            import.warn("points and lines are left out".into());
            return Ok(Mesh::default());
        }
        let accessors = primitive.attributes.values().chain(&primitive.indices);
        let longest =
            accessors.filter_map(|&index| self.root.get(index)).map(|it| it.count.0).max();
        import.budget.spend(longest.unwrap_or(0).min(3 * MAX_TRIANGLES as u64) as usize / 6)?;
        let mut vertices = self.vertices(primitive, surface)?;
        if let Some(joints) = joints {
            self.pose(primitive, joints, &mut vertices)?;
        }
        let order: Vec<usize> = match primitive.indices {
            Some(indices) => self.read(indices)?.iter().map(|&[index]| index as usize).collect(),
            None => (0..vertices.len()).collect(),
        };
        if let Some(index) = order.iter().find(|&&index| index >= vertices.len()) {
            return Err(format!("a face uses vertex {index} of only {}", vertices.len()));
        }
        let triangles = triangles(mode, &order);
        import.budget.spend(triangles.len())?;
        let mut mesh = assemble(&vertices, &triangles);
        mesh.texture = surface.mapping.as_ref().map(|mapping| mapping.texture.clone());
        if surface.two_sided {
            mesh.add_backs();
        }
        Ok(mesh)
    }

    fn vertices(&self, primitive: &Primitive, surface: &Surface) -> Result<Vec<Vertex>, String> {
        let colour = colour::from_linear(surface.colour.into());
        let vertex =
            |at: [f32; 3]| Vertex { colour, finish: surface.finish, ..Vertex::at(at.into()) };
        let positions = self.attribute(primitive, Semantic::Positions)?;
        let mut vertices: Vec<Vertex> = positions.into_iter().map(vertex).collect();
        for (vertex, normal) in
            vertices.iter_mut().zip(self.attribute(primitive, Semantic::Normals)?)
        {
            vertex.normal = Vec3::from_array(normal).normalize_or_zero();
        }
        for (vertex, own) in
            vertices.iter_mut().zip(self.attribute(primitive, Semantic::Colors(0))?)
        {
            vertex.colour = colour::from_linear((Vec3::from_array(own) * surface.colour).into());
        }
        if let Some(mapping) = &surface.mapping {
            let uvs = self.attribute::<2>(primitive, Semantic::TexCoords(mapping.set))?;
            for (vertex, uv) in vertices.iter_mut().zip(uvs) {
                vertex.uv = mapping.transform.transform_point2(uv.into()).into();
            }
        }
        Ok(vertices)
    }

    /// Moves each vertex by the blend of the joints that carry it.
    fn pose(
        &self,
        primitive: &Primitive,
        joints: &[Mat4],
        vertices: &mut [Vertex],
    ) -> Result<(), String> {
        let carriers = self.attribute::<4>(primitive, Semantic::Joints(0))?;
        let weights = self.attribute::<4>(primitive, Semantic::Weights(0))?;
        for ((vertex, carriers), weights) in vertices.iter_mut().zip(carriers).zip(weights) {
            let total: f32 = weights.iter().sum();
            if total <= 0.0 {
                continue;
            }
            let mut blend = Mat4::ZERO;
            for (joint, weight) in carriers.into_iter().zip(weights).filter(|pair| pair.1 > 0.0) {
                let joint =
                    joints.get(joint as usize).ok_or("a skin lacks a joint that it uses")?;
                blend += *joint * (weight / total);
            }
            vertex.position = (blend * vertex.position.extend(1.0)).truncate();
            vertex.normal = (normal_matrix(blend) * vertex.normal).normalize_or_zero();
        }
        Ok(())
    }

    /// The values of an attribute, or none if the primitive lacks it.
    fn attribute<const N: usize>(
        &self,
        primitive: &Primitive,
        name: Semantic,
    ) -> Result<Vec<[f32; N]>, String> {
        let accessor = primitive.attributes.get(&Checked::Valid(name));
        accessor.map_or(Ok(Vec::new()), |&accessor| self.read(accessor))
    }
}

fn triangles(mode: Mode, order: &[usize]) -> Vec<[usize; 3]> {
    let threes = order.windows(3);
    match mode {
        Mode::TriangleStrip => {
            threes.enumerate().map(|(i, v)| [v[0], v[1 + i % 2], v[2 - i % 2]]).collect()
        }
        Mode::TriangleFan => threes.map(|v| [order[0], v[1], v[2]]).collect(),
        _ => order.as_chunks().0.to_vec(),
    }
}

/// Vertices with normals are shared between their faces. Without, each face is shaded flat.
fn assemble(vertices: &[Vertex], triangles: &[[usize; 3]]) -> Mesh {
    let mut mesh = Mesh::default();
    if vertices.iter().all(|vertex| vertex.normal != Vec3::ZERO) {
        mesh.add_triangles(vertices, triangles);
    } else {
        triangles.iter().for_each(|face| mesh.add_face(&face.map(|i| vertices[i])));
    }
    mesh
}
