//! One piece of a glTF mesh, as a mesh of ours.

use glam::{Vec3, Vec4};

use super::deform::Posed;
use super::{Import, NOT_VALID};
use crate::animation::Anchor;
use crate::import::surface::{Mapping, Surface};
use crate::{Mesh, Vertex};

/// How a list of vertices makes triangles.
#[derive(Clone, Copy, PartialEq)]
enum Topology {
    List,
    Strip,
    Fan,
}

impl Posed<'_> {
    /// The primitive's triangles.
    pub(super) fn mesh(self, surface: &Surface, import: &mut Import) -> Result<Mesh, String> {
        let topology = match self.primitive.mode.map_or(4, |mode| mode.0) {
            0..=3 => {
                import.warnings.leave_out("points and lines");
                return Ok(Mesh::default());
            }
            4 => Topology::List,
            5 => Topology::Strip,
            6 => Topology::Fan,
            other => return Err(format!("it has an unknown kind of primitive, {other}")),
        };
        if !self.primitive.attributes.contains_key("POSITION") {
            import.warnings.leave_out("primitives with no `POSITION`");
            return Ok(Mesh::default());
        }
        let mut vertices = self.vertices(surface, import)?;
        self.skin(&mut vertices, import)?;
        let order: Vec<usize> = match self.primitive.indices {
            Some(indices) => self.document.read(indices)?.iter().map(|&[it]| it as usize).collect(),
            None => (0..vertices.len()).collect(),
        };
        if let Some(index) = order.iter().find(|&&index| index >= vertices.len()) {
            return Err(format!("a face uses vertex {index} of only {}", vertices.len()));
        }
        if topology == Topology::List && !order.len().is_multiple_of(3) {
            import.warnings.warn("a list of triangles ends in part of one", NOT_VALID);
        }
        let triangles = triangles(topology, &order);
        import.budget.spend(triangles.len())?;
        let mut mesh = assemble(&vertices, &triangles);
        surface.apply_to(&mut mesh);
        Ok(mesh)
    }

    fn vertices(self, surface: &Surface, import: &mut Import) -> Result<Vec<Vertex>, String> {
        let positions = self.attribute::<3>("POSITION", import)?;
        let mut vertices = vec![surface.vertex(Vec4::ONE); positions.len()];
        for (vertex, own) in vertices.iter_mut().zip(self.colours(import)?) {
            *vertex = surface.vertex(own);
        }
        for ((vertex, position), point) in vertices.iter_mut().zip(positions).zip(0..) {
            vertex.position = position.into();
            vertex.anchor = self.is_anchored.then_some(Anchor { puppet: 0, point, is_back: false });
        }
        for (vertex, normal) in vertices.iter_mut().zip(self.attribute("NORMAL", import)?) {
            vertex.normal = Vec3::from_array(normal).normalize_or_zero();
        }
        for (vertex, uv) in vertices.iter_mut().zip(self.uvs(&surface.colour_map, import)?) {
            vertex.uv = uv;
        }
        for (vertex, uv) in vertices.iter_mut().zip(self.uvs(&surface.emission_map, import)?) {
            vertex.emission_uv = uv;
        }
        Ok(vertices)
    }

    /// Each vertex's place in a texture, if there is one.
    fn uvs(self, mapping: &Option<Mapping>, import: &mut Import) -> Result<Vec<[f32; 2]>, String> {
        let Some(mapping) = mapping else { return Ok(Vec::new()) };
        let name = format!("TEXCOORD_{}", mapping.set);
        let uvs = self.attribute(&name, import)?;
        if uvs.is_empty() {
            let message = format!("a textured mesh has no `{name}`, so it shows one pixel");
            import.warnings.warn(message, "export it with its UV maps");
        }
        Ok(uvs.into_iter().map(|uv| mapping.place(uv)).collect())
    }
}

fn triangles(topology: Topology, order: &[usize]) -> Vec<[usize; 3]> {
    let threes = order.windows(3);
    match topology {
        Topology::List => order.as_chunks().0.to_vec(),
        Topology::Strip => {
            threes.enumerate().map(|(i, v)| [v[0], v[1 + i % 2], v[2 - i % 2]]).collect()
        }
        Topology::Fan => threes.map(|v| [order[0], v[1], v[2]]).collect(),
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
