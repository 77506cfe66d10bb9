//! What a piece with an imported material needs beyond its colours and its texture.

use glam::Vec3;
use turnkey_model::{AlphaMode, Mesh};

use crate::shape::Look;

/// A vertex's emission and alpha, as the shader takes them. Few pieces have any, so they lie in a
/// buffer of their own.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Coating {
    emission_uv: [f32; 2],
    /// The emission, and then the alpha.
    paint: [u8; 4],
}

impl Coating {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 2] =
        wgpu::vertex_attr_array![4 => Float32x2, 11 => Unorm8x4];

    /// One for each vertex of a mesh, if it needs them.
    pub(crate) fn of(mesh: &Mesh) -> Box<[Self]> {
        let is_solid = mesh.material.alpha_mode == AlphaMode::Solid;
        let vertices = if look_of(mesh).is_coated() { &mesh.vertices[..] } else { &[] };
        let coating = |vertex: &turnkey_model::Vertex| {
            let ([r, g, b], alpha) = (vertex.emission, if is_solid { 255 } else { vertex.alpha });
            Self { emission_uv: vertex.emission_uv, paint: [r, g, b, alpha] }
        };
        vertices.iter().map(coating).collect()
    }
}

/// The cheapest look that can draw a mesh.
pub(crate) fn look_of(mesh: &Mesh) -> Look {
    let emits = || mesh.vertices.iter().any(|vertex| vertex.emission != [0; 3]);
    match mesh.material.alpha_mode {
        AlphaMode::Blend => Look::Translucent,
        AlphaMode::Mask(_) => Look::Coated,
        _ if emits() => Look::Coated,
        _ if mesh.texture.is_some() => Look::Textured,
        _ => Look::Even,
    }
}

/// Puts a translucent mesh's triangles in the order in which to blend them. The camera always looks
/// down, so at any pixel the lower of two points is the further.
pub(crate) fn sort_upwards(mesh: &Mesh, indices: &mut [u32]) {
    let height = |corners: &[u32; 3]| -> f32 {
        corners.iter().map(|&index| mesh.vertices[index as usize].position.z).sum()
    };
    indices.as_chunks_mut().0.sort_by(|a, b| height(a).total_cmp(&height(b)));
}

/// The mean of a mesh's vertices.
pub(crate) fn middle_of(mesh: &Mesh) -> Vec3 {
    let sum: Vec3 = mesh.vertices.iter().map(|vertex| vertex.position).sum();
    sum / mesh.vertices.len().max(1) as f32
}
