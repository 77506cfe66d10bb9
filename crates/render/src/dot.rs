//! People seen from so far that one triangle will do for each.

use glam::Vec3;

/// Someone's place and colour, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Dot {
    feet: [f32; 3],
    colour: [u8; 4],
}

impl Dot {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 2] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];

    pub(crate) fn new(feet: Vec3, [r, g, b]: [u8; 3]) -> Self {
        Self { feet: feet.into(), colour: [r, g, b, 255] }
    }

    pub(crate) fn feet(&self) -> Vec3 {
        self.feet.into()
    }
}
