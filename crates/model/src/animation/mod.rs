//! Animations: which of an imported file's clips a model plays, and the model at a moment of one.
//!
//! No frame is made while loading. A model keeps each file's [`Rig`], and each vertex that came from
//! that file keeps an [`Anchor`] in it. Whatever a tile file does to the model at rest therefore
//! holds for every frame.

mod clip;
mod rig;
mod track;

use std::sync::Arc;

use glam::{Mat4, Vec3};

pub use self::clip::ClipKind;
pub(crate) use self::rig::{Animation, Bone, Geometry, Morph, Piece, Rig};
pub(crate) use self::track::{Interpolation, Property, Track};
use crate::budget::MAX_REACH;
use crate::build::normal_matrix;
use crate::{Mesh, Model};

/// The most triangles in a model that is animated, as each frame is a copy of them.
const MAX_TRIANGLES: usize = 50_000;
/// The most animated imports, or copies of one, in a model.
pub(crate) const MAX_PUPPETS: usize = 16;

/// Whether an imported file's animations are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Animate {
    /// They are left out, with a warning.
    #[default]
    Unasked,
    /// Nobody has asked for them, but those with usual names are played.
    ByUsualNames,
    /// The file lies within a shape that has an `animations` key.
    AsAsked,
    /// It lies within a shape that has `animations = false`.
    Never,
}

impl Animate {
    pub(crate) fn is_wanted(self) -> bool {
        matches!(self, Self::ByUsualNames | Self::AsAsked)
    }
}

/// Why an animation cannot be played.
pub(crate) enum Unplayable {
    Broken(String),
    TooLarge(String),
}

impl From<String> for Unplayable {
    fn from(why: String) -> Self {
        Self::Broken(why)
    }
}

/// An animated file within a model.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puppet {
    pub rig: Arc<Rig>,
    /// From the file's space to the model's.
    pub placement: Mat4,
    /// The index of the rig's animation for each of [`ClipKind::ALL`].
    pub clips: [Option<usize>; ClipKind::ALL.len()],
}

/// Ties a vertex to the point of a rig that it follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Anchor {
    pub puppet: u8,
    pub point: u32,
    /// Whether it is on the back of a two-sided face, where the point's normal is reversed.
    pub is_back: bool,
}

impl Puppet {
    /// A puppet that plays the animations with the usual names.
    pub(crate) fn new(rig: Rig) -> Self {
        let clips = ClipKind::ALL.map(|clip| clip.find(rig.names()));
        Self { rig: Arc::new(rig), placement: Mat4::IDENTITY, clips }
    }

    fn animation(&self, clip: ClipKind) -> Option<&Animation> {
        self.rig.animations[self.clips[clip as usize]?].1.as_ref()
    }

    /// The position and the normal of each of its points, in the model's space.
    fn points(&self, clip: ClipKind, progress: f32) -> Option<Vec<(Vec3, Vec3)>> {
        let mut points = self.rig.pose(self.animation(clip)?, progress);
        let for_normals = normal_matrix(self.placement);
        for (position, normal) in &mut points {
            *position = self.placement.transform_point3(*position);
            *normal = (for_normals * *normal).normalize_or_zero();
        }
        Some(points)
    }
}

impl Model {
    /// How many seconds a clip lasts, if the model has it. A clip that is a single pose lasts 0.
    pub fn clip_seconds(&self, clip: ClipKind) -> Option<f32> {
        self.check_animation_limits().ok()?;
        let animations = self.puppets.iter().filter_map(|puppet| puppet.animation(clip));
        animations.map(Animation::seconds).reduce(f32::max)
    }

    /// A still model of one moment of a clip, if the model has it. `progress` runs from 0 to 1.
    pub fn frame(&self, clip: ClipKind, progress: f32) -> Option<Model> {
        self.clip_seconds(clip)?;
        let points: Vec<_> = self.puppets.iter().map(|it| it.points(clip, progress)).collect();
        let mut frame = Model { parts: self.parts.clone(), puppets: Vec::new() };
        for mesh in frame.parts.iter_mut().flat_map(|part| &mut part.meshes) {
            follow(mesh, &points);
        }
        Some(frame)
    }

    /// Fails if the model has animations, and is too large to play them.
    pub(crate) fn check_animation_limits(&self) -> Result<(), String> {
        if self.puppets.len() > MAX_PUPPETS {
            return Err(format!("it holds more than {MAX_PUPPETS} animated imports"));
        }
        if !self.puppets.is_empty() && self.triangles() > MAX_TRIANGLES {
            return Err(format!("it has more than {MAX_TRIANGLES} triangles"));
        }
        Ok(())
    }

    /// Takes over the puppets of a model whose parts are about to be added to this one.
    pub(crate) fn adopt_puppets(&mut self, other: &mut Model) {
        if other.puppets.is_empty() {
            return;
        }
        // A number that saturates is never used, as a model with so many puppets stays still.
        let first = u8::try_from(self.puppets.len()).unwrap_or(u8::MAX);
        for anchor in other.vertices_mut().filter_map(|vertex| vertex.anchor.as_mut()) {
            anchor.puppet = anchor.puppet.saturating_add(first);
        }
        self.puppets.append(&mut other.puppets);
    }
}

/// Moves a mesh's vertices to the points that they are anchored to, and unties them.
fn follow(mesh: &mut Mesh, points: &[Option<Vec<(Vec3, Vec3)>>]) {
    for vertex in &mut mesh.vertices {
        let Some(anchor) = vertex.anchor.take() else { continue };
        let Some(Some(points)) = points.get(usize::from(anchor.puppet)) else { continue };
        let Some(&(position, normal)) = points.get(anchor.point as usize) else { continue };
        // A point that an animation throws beyond any model's reach stays where it rests.
        if position.is_finite() && position.abs().max_element() <= MAX_REACH {
            vertex.position = position;
            vertex.normal = if anchor.is_back { -normal } else { normal };
        }
    }
    // A point with no normal belongs to a face that is shaded flat.
    for corners in mesh.indices.as_chunks::<3>().0 {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].position);
        for &index in corners {
            let vertex = &mut mesh.vertices[index as usize];
            if vertex.normal == Vec3::ZERO {
                vertex.normal = (b - a).cross(c - a).normalize_or(Vec3::Z);
            }
        }
    }
}
