//! Geometry that is ready to draw.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Vec3, Vec3Swizzles};
use turnkey_model::{Finish, Material, Mesh, Model, Part, Texture};

use crate::coating::{self, Coating};
use crate::mesh::Vertex;
use crate::{Paint, stand_in};

/// Under so many samples long, a shape gives way to its finer and to its coarser stand-in.
const STAND_IN_SAMPLES: [f32; 2] = [11.0, 6.0];

/// Geometry that never changes. Clones share it, and a renderer uploads it once and frees it when
/// the last clone is gone.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub(crate) id: u64,
    pub(crate) pieces: Arc<[Piece]>,
    /// How many of the last pieces are stand-ins for the rest, each coarser than the one before.
    stand_ins: usize,
    /// The length by which its need of detail is judged.
    size: f32,
}

/// Triangles that share a texture and a material, and move as one.
#[derive(Debug, Default)]
pub(crate) struct Piece {
    pub(crate) vertices: Box<[Vertex]>,
    pub(crate) indices: Box<[u32]>,
    pub(crate) look: Look,
    pub(crate) texture: Option<Arc<Texture>>,
    pub(crate) joint: Joint,
    pub(crate) material: Material,
    /// One for each vertex, if its look is coated.
    pub(crate) coatings: Box<[Coating]>,
    /// The point by which a translucent piece is sorted among others.
    pub(crate) middle: Vec3,
}

/// What it takes to colour a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Even,
    Patterned,
    Textured,
    /// It emits light, or has holes in its shadow too.
    Coated,
    /// The same, and some of it is blended over what lies behind.
    Translucent,
    /// Even, and posed by a rigged instance.
    Rigged,
}

impl Look {
    /// Whether its shaders read a [`Coating`] for each vertex.
    pub(crate) fn is_coated(self) -> bool {
        matches!(self, Self::Coated | Self::Translucent)
    }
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
    pub(crate) fn new(pieces: Vec<Piece>) -> Self {
        Self::with_stand_ins(pieces, Vec::new(), 0.0)
    }

    /// With up to two stand-ins, the finer first, for when `size` is only a few samples long.
    pub(crate) fn with_stand_ins(
        mut pieces: Vec<Piece>,
        mut stand_ins: Vec<Piece>,
        size: f32,
    ) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        for pieces in [&mut pieces, &mut stand_ins] {
            pieces.retain(|piece| !piece.indices.is_empty());
        }
        Self {
            id: MADE.fetch_add(1, Ordering::Relaxed),
            stand_ins: stand_ins.len(),
            pieces: pieces.into_iter().chain(stand_ins).collect(),
            size,
        }
    }

    /// A model as it is.
    pub(crate) fn of(model: &Model) -> Self {
        Self::from_model(model, false)
    }

    /// Only the parts of a model that move, or only the others.
    pub(crate) fn of_parts(model: &Model, moving: bool) -> Self {
        let mut chosen = model.clone();
        chosen.parts.retain(|part| moves(part) == moving);
        Self::of(&chosen)
    }

    /// A model's mirror image, with north and west swapped.
    pub(crate) fn mirrored(model: &Model) -> Self {
        Self::from_model(model, true)
    }

    fn from_model(model: &Model, mirrored: bool) -> Self {
        let meshes = model.parts.iter().flat_map(|part| part.meshes.iter().map(move |m| (part, m)));
        let pieces = meshes.map(|(part, mesh)| Piece::new(part, mesh, mirrored));
        let (stand_ins, size) = stand_in::of(model, |spot| mirror(spot, mirrored));
        Self::with_stand_ins(pieces.collect(), stand_ins, size)
    }

    /// How many triangles it has at full detail.
    #[cfg(test)]
    pub(crate) fn triangles(&self) -> usize {
        self.pieces[self.detail(0.0)].iter().map(|piece| piece.indices.len() / 3).sum()
    }

    /// The pieces to draw where a sample is so many metres wide.
    pub(crate) fn detail(&self, sample_width: f32) -> Range<usize> {
        let limits = &STAND_IN_SAMPLES[STAND_IN_SAMPLES.len() - self.stand_ins..];
        let whole = self.pieces.len() - self.stand_ins;
        match limits.iter().rposition(|samples| self.size < samples * sample_width) {
            Some(stand_in) => whole + stand_in..whole + stand_in + 1,
            None => 0..whole,
        }
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

fn moves(part: &Part) -> bool {
    part.turn != Vec3::ZERO || part.slide != Vec3::ZERO
}

fn mirror(spot: Vec3, mirrored: bool) -> Vec3 {
    if mirrored { spot.yxz() } else { spot }
}

impl Piece {
    fn new(part: &Part, mesh: &Mesh, mirrored: bool) -> Self {
        let place = |spot| mirror(spot, mirrored);
        let vertices = mesh.vertices.iter().map(|vertex| {
            let paint = Paint::plain(vertex.colour).with(match vertex.finish {
                Finish::Tinted => Paint::TINTED,
                Finish::Glowing | Finish::Unlit => Paint::GLOWING,
                _ => 0,
            });
            Vertex::new(place(vertex.position), place(vertex.normal), paint).textured(vertex.uv)
        });
        let mut indices = mesh.indices.clone();
        let (axis, mut angle) = place(part.turn).normalize_and_length();
        if mirrored {
            indices.reverse();
            angle = -angle;
        }
        let look = coating::look_of(mesh);
        if look == Look::Translucent {
            coating::sort_upwards(mesh, &mut indices);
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
        Self {
            vertices: vertices.collect(),
            indices: indices.into(),
            look,
            texture: mesh.texture.clone(),
            joint: if moves(part) { joint } else { Joint::default() },
            material: mesh.material.clone(),
            coatings: Coating::of(mesh),
            middle: place(coating::middle_of(mesh)),
        }
    }
}
