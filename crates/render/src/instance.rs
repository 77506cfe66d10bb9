//! One placing of a shape.

use glam::{Affine3A, Mat4, Vec3};

use crate::rig::{Complexion, Joints};

/// Where a shape stands, how it is coloured and how far its parts have moved.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Instance {
    rows: [[f32; 4]; 3],
    /// Four floats, or for a rig its joints and its skin.
    pose: [[u8; 4]; 4],
    /// The last byte says whether it is squashed with the walls.
    tint: [u8; 4],
    /// For a rig, its hair.
    wash: [u8; 4],
}

impl Instance {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Unorm8x4, 10 => Unorm8x4
    ];

    /// The same bytes, as `Limbed` in `movers.wgsl` reads them.
    pub(crate) const RIGGED_ATTRIBUTES: [wgpu::VertexAttribute; 9] = wgpu::vertex_attr_array![
        5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Snorm8x4, 9 => Snorm8x4, 10 => Snorm8x4,
        11 => Unorm8x4, 12 => Unorm8x4, 13 => Unorm8x4
    ];

    /// Placed by any transform that does not mirror.
    pub(crate) fn new(transform: Affine3A) -> Self {
        let [x, y, z, _] = Mat4::from(transform).transpose().to_cols_array_2d();
        Self::from_rows([x, y, z])
    }

    /// With its origin moved to a spot.
    pub(crate) fn at(spot: Vec3) -> Self {
        Self::from_rows([[1.0, 0.0, 0.0, spot.x], [0.0, 1.0, 0.0, spot.y], [0.0, 0.0, 1.0, spot.z]])
    }

    /// A figure or prop, made for the middle of its tile, that stands on a spot and faces along
    /// a direction. The direction's length scales it.
    pub(crate) fn standing(spot: Vec3, facing: glam::Vec2) -> Self {
        let (x, y) = (facing.x, facing.y);
        Self::from_rows([
            [y, x, 0.0, spot.x - (y + x) / 2.0],
            [-x, y, 0.0, spot.y - (y - x) / 2.0],
            [0.0, 0.0, facing.length(), spot.z],
        ])
    }

    fn from_rows(rows: [[f32; 4]; 3]) -> Self {
        Self { rows, pose: [[0; 4]; 4], tint: [255, 255, 255, 0], wash: [0; 4] }
    }

    /// With every part moved by that amount: a door opens at 1, and limbs swing from -1 to 1.
    pub(crate) fn moved(self, amount: f32) -> Self {
        self.posed([amount; 4])
    }

    /// With amounts for the left leg, right leg, left arm and right arm. Other parts take the first.
    pub(crate) fn posed(self, pose: [f32; 4]) -> Self {
        Self { pose: pose.map(f32::to_le_bytes), ..self }
    }

    /// For a rigged shape, and no other.
    pub(crate) fn rigged(self, joints: Joints, complexion: Complexion) -> Self {
        let [swings, bends, trunk] = joints.packed(complexion.girth);
        let [skin, hair] = [complexion.skin, complexion.hair].map(|[r, g, b]| [r, g, b, 0]);
        Self { pose: [swings, bends, trunk, skin], wash: hair, ..self }
    }

    /// With its tinted surfaces, such as a uniform, in this sRGB colour.
    pub(crate) fn tinted(self, [r, g, b]: [u8; 3]) -> Self {
        Self { tint: [r, g, b, self.tint[3]], ..self }
    }

    /// With a translucent sRGB colour over all of it, as for a flash or a ghost.
    pub(crate) fn washed(self, wash: [u8; 4]) -> Self {
        Self { wash, ..self }
    }

    /// The middle of its model's first tile.
    pub(crate) fn spot(&self) -> Vec3 {
        self.rows.map(|[x, y, _, origin]| origin + (x + y) / 2.0).into()
    }

    /// Where a point of its model lies.
    pub(crate) fn place(&self, point: Vec3) -> Vec3 {
        self.rows.map(|row| glam::Vec4::from(row).dot(point.extend(1.0))).into()
    }

    /// Lowered along with the walls of its level.
    pub(crate) fn squashed(mut self) -> Self {
        self.tint[3] = 255;
        self
    }
}
