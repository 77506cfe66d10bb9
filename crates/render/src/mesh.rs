//! Building meshes from boxes and faces.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::Dir;

use crate::shape::{Piece, Shape};

/// A corner of a triangle, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Vertex {
    pub(crate) position: [f32; 3],
    normal: [i8; 4],
    colour: [u8; 4],
    uv: [f32; 2],
    /// The flags, and then the surface.
    traits: [u8; 4],
}

impl Vertex {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 5] = wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Float32x2, 4 => Uint8x4
    ];

    pub(crate) fn new(position: Vec3, normal: Vec3, uv: [f32; 2], paint: Paint) -> Self {
        let ([r, g, b], byte) = (paint.colour, |part: f32| (part * 127.0).round() as i8);
        Self {
            position: position.into(),
            normal: [byte(normal.x), byte(normal.y), byte(normal.z), 0],
            colour: [r, g, b, 255],
            uv,
            traits: [paint.flags, paint.surface as u8, 0, 0],
        }
    }
}

/// A pattern that the shader works into a flat colour. The order is that of its table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// None.
    #[default]
    Plain,
    /// Large, faintly mottled squares.
    Slab,
    /// Small squares with joints.
    Tiles,
    /// Long staggered boards.
    Planks,
    /// Broad patches and fine tufts.
    Grass,
    /// Blotches.
    Dirt,
    /// Soft ripples.
    Sand,
    /// Coarse speckles.
    Gravel,
    /// Streaks of light.
    Water,
    /// Small staggered courses.
    Brick,
    /// Large staggered courses.
    Blocks,
    /// Brushed plates.
    Metal,
    /// A faint, even grain.
    Grain,
}

/// The look of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    colour: [u8; 3],
    surface: Surface,
    flags: u8,
}

impl Paint {
    /// Takes the instance's tint.
    pub(crate) const TINTED: u8 = 1;
    /// Ignores the light.
    pub(crate) const GLOWING: u8 = 2;
    /// Is lowered with the walls of its level.
    pub(crate) const SQUASHED: u8 = 4;
    /// Shows the tints of rooms.
    pub(crate) const FLOOR: u8 = 8;

    /// An sRGB colour with a pattern.
    pub const fn new(colour: [u8; 3], surface: Surface) -> Self {
        Self { colour, surface, flags: 0 }
    }

    pub(crate) const fn with(self, flags: u8) -> Self {
        Self { flags: self.flags | flags, ..self }
    }
}

/// Collects flat faces into a [`Shape`].
#[derive(Debug, Default)]
pub struct MeshBuilder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl MeshBuilder {
    /// A convex face, with its corners clockwise as seen from outside.
    pub fn face(&mut self, corners: &[Vec3], paint: Paint) {
        let [a, b, c, ..] = *corners else { return };
        let (normal, first) =
            ((b - a).cross(c - a).normalize_or_zero(), self.vertices.len() as u32);
        self.vertices.extend(corners.iter().map(|&at| Vertex::new(at, normal, [0.0; 2], paint)));
        for next in first + 2..first + corners.len() as u32 {
            self.indices.extend([first, next - 1, next]);
        }
    }

    /// The top of a box.
    pub fn top(&mut self, min: Vec3, max: Vec3, paint: Paint) {
        let at = |x, y| vec3(x, y, max.z);
        self.face(&[at(min.x, min.y), at(max.x, min.y), max, at(min.x, max.y)], paint);
    }

    /// One side of a box.
    pub fn side(&mut self, min: Vec3, max: Vec3, side: Dir, paint: Paint) {
        let (left, right) = match side {
            Dir::North => ((max.x, min.y), (min.x, min.y)),
            Dir::East => ((max.x, max.y), (max.x, min.y)),
            Dir::South => ((min.x, max.y), (max.x, max.y)),
            Dir::West => ((min.x, min.y), (min.x, max.y)),
        };
        let at = |(x, y), z| vec3(x, y, z);
        self.face(&[at(left, max.z), at(right, max.z), at(right, min.z), at(left, min.z)], paint);
    }

    /// A box without its underside, which no camera sees.
    pub fn block(&mut self, min: Vec3, max: Vec3, paint: Paint) {
        self.top(min, max, paint);
        Dir::ALL.into_iter().for_each(|side| self.side(min, max, side, paint));
    }

    /// An upright solid with so many sides, from rings of a radius and a height, bottom first.
    pub fn lathe(&mut self, rings: &[(f32, f32)], sides: u8, paint: Paint) {
        let at = |(radius, z): (f32, f32), side: u8| {
            (Vec2::from_angle(TAU * f32::from(side) / f32::from(sides)) * radius).extend(z)
        };
        for (&lower, &upper) in rings.iter().zip(&rings[1..]) {
            for side in 0..sides {
                let next = side + 1;
                self.face(
                    &[at(upper, side), at(lower, side), at(lower, next), at(upper, next)],
                    paint,
                );
            }
        }
    }

    /// The finished shape.
    pub fn finish(self) -> Shape {
        Shape::new(vec![self.into_piece()], 0.0)
    }

    pub(crate) fn into_piece(self) -> Piece {
        Piece { vertices: self.vertices, indices: self.indices, ..Piece::default() }
    }
}
