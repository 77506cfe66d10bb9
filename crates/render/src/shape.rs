//! Geometry that is ready to draw.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Vec3, Vec3Swizzles};
use turnkey_files::model::{Finish, Mesh, Model, Part, Texture};

use crate::mesh::Vertex;
use crate::{Paint, Surface, stand_in};

/// Geometry that never changes. Clones share it, and a renderer uploads it once and frees it when
/// the last clone is gone.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) id: u64,
    pub(crate) pieces: Arc<[Piece]>,
    /// Its longest side if the last piece is a stand-in for the others, and otherwise 0.
    size: f32,
}

/// Triangles that share a texture and move as one.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
    pub(crate) texture: Option<Arc<Texture>>,
    pub(crate) joint: Joint,
}

/// How a piece moves, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Joint {
    pivot: [f32; 4],
    /// The axis, and then the angle.
    turn: [f32; 4],
    slide: [f32; 4],
    /// Picks one of an instance's four amounts.
    channel: [f32; 4],
}

impl Shape {
    pub(crate) fn new(mut pieces: Vec<Piece>, size: f32) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        pieces.retain(|piece| !piece.indices.is_empty());
        Self { id: MADE.fetch_add(1, Ordering::Relaxed), pieces: pieces.into(), size }
    }

    /// A model as it is.
    pub fn of(model: &Model) -> Self {
        Self::from_model(model, false)
    }

    /// A model's mirror image, with north and west swapped.
    pub fn mirrored(model: &Model) -> Self {
        Self::from_model(model, true)
    }

    fn from_model(model: &Model, mirrored: bool) -> Self {
        let meshes = model.parts.iter().flat_map(|part| part.meshes.iter().map(move |m| (part, m)));
        let pieces = meshes.map(|(part, mesh)| Piece::new(part, mesh, mirrored));
        let stand_in = stand_in::of(model, |spot| mirror(spot, mirrored));
        let (stand_in, size) =
            stand_in.filter(|(piece, _)| !piece.indices.is_empty()).unwrap_or_default();
        Self::new(pieces.chain([stand_in]).collect(), size)
    }

    /// How many triangles it has.
    pub fn triangles(&self) -> usize {
        self.pieces[self.detail(0.0)].iter().map(|piece| piece.indices.len() / 3).sum()
    }

    /// The pieces to draw, if whatever is under so many metres long may give way to its stand-in.
    pub(crate) fn detail(&self, smallest: f32) -> Range<usize> {
        let whole = self.pieces.len() - usize::from(self.size > 0.0);
        if self.size > 0.0 && self.size < smallest { whole..whole + 1 } else { 0..whole }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

fn mirror(spot: Vec3, mirrored: bool) -> Vec3 {
    if mirrored { spot.yxz() } else { spot }
}

impl Piece {
    fn new(part: &Part, mesh: &Mesh, mirrored: bool) -> Self {
        let place = |spot| mirror(spot, mirrored);
        let vertices = mesh.vertices.iter().map(|vertex| {
            let paint = Paint::new(vertex.colour, Surface::Plain).with(match vertex.finish {
                Finish::Tinted => Paint::TINTED,
                Finish::Glowing => Paint::GLOWING,
                _ => 0,
            });
            Vertex::new(place(vertex.position), place(vertex.normal), vertex.uv, paint)
        });
        let mut indices = mesh.indices.clone();
        let (axis, mut angle) = place(part.turn).normalize_and_length();
        if mirrored {
            indices.reverse();
            angle = -angle;
        }
        let mut channel = [0.0; 4];
        let limbs = ["left_leg", "right_leg", "left_arm", "right_arm"];
        channel[limbs.iter().position(|&limb| limb == part.name).unwrap_or(0)] = 1.0;
        let joint = Joint {
            pivot: place(part.pivot).extend(0.0).into(),
            turn: axis.extend(angle).into(),
            slide: place(part.slide).extend(0.0).into(),
            channel,
        };
        Self { vertices: vertices.collect(), indices, texture: mesh.texture.clone(), joint }
    }
}
