//! Putting models together: adding faces, moving them about and joining them.

use glam::{Mat3, Mat4, Vec3};

use super::material::BatchKey;
use super::{Finish, Mesh, Model, Part, Vertex, colour, polygon};

impl Vertex {
    /// A plain white corner, with no normal yet.
    pub fn at(position: Vec3) -> Self {
        Self {
            position,
            normal: Vec3::ZERO,
            uv: [0.0; 2],
            colour: [255; 3],
            finish: Finish::Plain,
            alpha: 255,
            emission: [0; 3],
            emission_uv: [0.0; 2],
            anchor: None,
        }
    }

    /// Makes it darker, or lighter by a factor above 1.
    pub(super) fn shade(&mut self, factor: f32) {
        self.colour = colour::shaded(self.colour, factor);
        self.emission = colour::shaded(self.emission, factor);
    }
}

impl Mesh {
    /// Adds a flat polygon, which may be concave. One with no area adds nothing.
    pub(super) fn add_face(&mut self, corners: &[Vertex]) {
        let points: Vec<Vec3> = corners.iter().map(|corner| corner.position).collect();
        let Some(normal) = polygon::normal(&points) else { return };
        let lit =
            |corner: &Vertex| Vertex { normal: corner.normal.normalize_or(normal), ..*corner };
        let corners: Vec<Vertex> = corners.iter().map(lit).collect();
        self.add_triangles(&corners, &polygon::triangulate(&points, normal));
    }

    /// Adds triangles, with only the vertices that they use. A count of triangles therefore bounds
    /// a mesh's memory.
    pub(super) fn add_triangles(&mut self, vertices: &[Vertex], triangles: &[[usize; 3]]) {
        let mut added = vec![None; vertices.len()];
        for &index in triangles.as_flattened() {
            self.indices.push(*added[index].get_or_insert_with(|| {
                self.vertices.push(vertices[index]);
                self.vertices.len() as u32 - 1
            }));
        }
    }

    /// Makes every face visible from behind too.
    pub(super) fn add_backs(&mut self) {
        let mut backs = self.clone();
        backs.reverse_winding();
        for vertex in &mut backs.vertices {
            vertex.normal = -vertex.normal;
            vertex.anchor.iter_mut().for_each(|anchor| anchor.is_back = true);
        }
        self.append(backs);
    }

    /// Moves the mesh. Faces stay outside out even when the matrix mirrors them.
    pub(super) fn transform(&mut self, matrix: Mat4) {
        let for_normals = normal_matrix(matrix);
        for vertex in &mut self.vertices {
            vertex.position = matrix.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or(Vec3::Z);
        }
        if mirrors(matrix) {
            self.reverse_winding();
        }
    }

    fn reverse_winding(&mut self) {
        self.indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
    }

    fn append(&mut self, other: Mesh) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.indices.extend(other.indices.iter().map(|i| first + i));
    }

    pub(super) fn batch_key(&self) -> BatchKey {
        self.material.batch_key(&self.texture)
    }
}

impl Part {
    fn add_mesh(&mut self, mesh: Mesh) {
        let key = mesh.batch_key();
        match self.meshes.iter_mut().find(|ours| ours.batch_key() == key) {
            Some(ours) => ours.append(mesh),
            None => self.meshes.push(mesh),
        }
    }

    fn moves(&self) -> bool {
        self.turn != Vec3::ZERO || self.slide != Vec3::ZERO
    }
}

impl Model {
    /// Adds a mesh to the part that stays still.
    pub(super) fn add_mesh(&mut self, mesh: Mesh) {
        if !mesh.indices.is_empty() {
            self.add_part(Part { name: Part::BODY.into(), meshes: vec![mesh], ..Part::default() });
        }
    }

    /// Adds a part, or merges it into the part of the same name. The first movement that is given is
    /// kept.
    pub(super) fn add_part(&mut self, part: Part) {
        let Some(ours) = self.parts.iter_mut().find(|ours| ours.name == part.name) else {
            return self.parts.push(part);
        };
        if !ours.moves() {
            (ours.pivot, ours.turn, ours.slide) = (part.pivot, part.turn, part.slide);
        }
        part.meshes.into_iter().for_each(|mesh| ours.add_mesh(mesh));
    }

    /// Adds all of another model.
    pub(super) fn append(&mut self, mut other: Model) {
        self.adopt_puppets(&mut other);
        other.parts.into_iter().for_each(|part| self.add_part(part));
    }

    /// Moves the model, and its parts' movements and its animations with it.
    pub(super) fn transform(&mut self, matrix: Mat4) {
        let sense = if mirrors(matrix) { -1.0 } else { 1.0 };
        for part in &mut self.parts {
            let axis = matrix.transform_vector3(part.turn).normalize_or_zero();
            part.turn = axis * sense * part.turn.length();
            part.pivot = matrix.transform_point3(part.pivot);
            part.slide = matrix.transform_vector3(part.slide);
            part.meshes.iter_mut().for_each(|mesh| mesh.transform(matrix));
        }
        self.puppets.iter_mut().for_each(|puppet| puppet.placement = matrix * puppet.placement);
    }

    /// Every vertex, to be changed.
    pub(super) fn vertices_mut(&mut self) -> impl Iterator<Item = &mut Vertex> {
        let meshes = self.parts.iter_mut().flat_map(|part| &mut part.meshes);
        meshes.flat_map(|mesh| &mut mesh.vertices)
    }
}

/// Whether a matrix turns things into their mirror images.
fn mirrors(matrix: Mat4) -> bool {
    Mat3::from_mat4(matrix).determinant() < 0.0
}

/// The inverse transpose but for a positive factor, which exists even for a flattening matrix.
pub(super) fn normal_matrix(matrix: Mat4) -> Mat3 {
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(matrix);
    let cofactors = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    if mirrors(matrix) { -cofactors } else { cofactors }
}
