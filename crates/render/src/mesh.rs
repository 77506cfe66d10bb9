//! Building meshes from boxes and faces.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::Dir;

use crate::Paint;
use crate::shape::{Look, Piece, Shape};

/// A corner of a triangle, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Vertex {
    pub(crate) position: [f32; 3],
    normal: [i8; 4],
    /// The colour, and then the flags.
    paint: [u8; 4],
    /// A place in the texture, the markings, or what it follows in a rig.
    detail: [[u8; 4]; 2],
}

impl Vertex {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm8x4, 2 => Uint8x4, 3 => Uint32x2];

    pub(crate) fn new(position: Vec3, normal: Vec3, paint: Paint) -> Self {
        let [r, g, b] = paint.colour;
        Self {
            position: position.into(),
            normal: (normal * 127.0).round().extend(0.0).to_array().map(|part| part as i8),
            paint: [r, g, b, paint.flags],
            detail: paint.markings(),
        }
    }

    pub(crate) fn textured(self, uv: [f32; 2]) -> Self {
        self.with_detail(uv.map(f32::to_le_bytes))
    }

    pub(crate) fn with_detail(self, detail: [[u8; 4]; 2]) -> Self {
        Self { detail, ..self }
    }
}

/// Collects flat faces into a [`Shape`].
#[derive(Debug, Default)]
pub(crate) struct MeshBuilder {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    look: Look,
}

impl MeshBuilder {
    /// With room for so many faces of four corners.
    pub(crate) fn for_quads(count: usize) -> Self {
        let (vertices, indices) = (Vec::with_capacity(4 * count), Vec::with_capacity(6 * count));
        Self { vertices, indices, look: Look::default() }
    }

    /// A convex face, with its corners clockwise as seen from outside.
    pub(crate) fn face(&mut self, corners: &[Vec3], paint: Paint) {
        let [a, b, c, ..] = *corners else { return };
        let vertex = Vertex::new(a, (b - a).cross(c - a).normalize_or_zero(), paint);
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().map(|&at| Vertex { position: at.into(), ..vertex }));
        if !paint.is_even() {
            self.look = Look::Patterned;
        }
        for next in first + 2..first + corners.len() as u32 {
            self.indices.extend([first, next - 1, next]);
        }
    }

    /// A triangle that shows from both sides, and is lit as the ground is.
    pub(crate) fn leaf(&mut self, corners: [Vec3; 3], paint: Paint) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|at| Vertex::new(at, Vec3::Z, paint)));
        self.indices.extend([0, 1, 2, 2, 1, 0].map(|corner| first + corner));
    }

    /// The top of a box.
    pub(crate) fn top(&mut self, min: Vec3, max: Vec3, paint: Paint) {
        let at = |x, y| vec3(x, y, max.z);
        self.face(&[at(min.x, min.y), at(max.x, min.y), max, at(min.x, max.y)], paint);
    }

    /// One side of a box.
    pub(crate) fn side(&mut self, min: Vec3, max: Vec3, side: Dir, paint: Paint) {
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
    pub(crate) fn block(&mut self, min: Vec3, max: Vec3, paint: Paint) {
        self.top(min, max, paint);
        Dir::ALL.into_iter().for_each(|side| self.side(min, max, side, paint));
    }

    /// An upright solid with so many sides, from rings of a radius and a height, bottom first.
    pub(crate) fn lathe(&mut self, rings: &[(f32, f32)], sides: u8, paint: Paint) {
        self.lathe_at(Vec2::ZERO, rings, sides, paint);
    }

    /// The same about another axis.
    pub(crate) fn lathe_at(&mut self, axis: Vec2, rings: &[(f32, f32)], sides: u8, paint: Paint) {
        let at = |(radius, z): (f32, f32), side: u8| {
            (axis + Vec2::from_angle(TAU * f32::from(side) / f32::from(sides)) * radius).extend(z)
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
    pub(crate) fn finish(self) -> Shape {
        Shape::new(vec![self.into_piece()])
    }

    pub(crate) fn into_piece(self) -> Piece {
        let Self { vertices, indices, look } = self;
        Piece { vertices: vertices.into(), indices: indices.into(), look, ..Piece::default() }
    }
}
