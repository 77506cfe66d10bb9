//! An imported file's bones, the points that they carry, and its animations.

use glam::{Mat4, Quat, Vec3};

use super::track::{Property, Track, rotation};
use crate::build::normal_matrix;

/// All that it takes to pose one file, in that file's own space.
#[derive(Default, PartialEq)]
pub(crate) struct Rig {
    /// Each comes after its parent.
    pub bones: Vec<Bone>,
    /// Their points are numbered in this order, one instance after another.
    pub pieces: Vec<Piece>,
    /// Each animation's name, which may be empty, and its tracks unless they could not be read.
    pub animations: Vec<(String, Option<Animation>)>,
}

/// A node of the file's scene, at rest.
#[derive(Clone, PartialEq)]
pub(crate) struct Bone {
    pub parent: Option<usize>,
    /// Stands in for the scale, the rotation and the translation, unless a track changes one.
    pub matrix: Option<Mat4>,
    pub scale: Vec3,
    pub rotation: Quat,
    pub translation: Vec3,
    /// The share of each morph target of its mesh.
    pub weights: Vec<f32>,
}

/// A primitive as one bone shows it.
#[derive(PartialEq)]
pub(crate) struct Piece {
    pub bone: usize,
    /// Where each copy lies within the bone.
    pub instances: Vec<Mat4>,
    /// The bone and the inverse bind matrix of each joint, if it has a skin.
    pub skin: Option<Vec<(usize, Mat4)>>,
    pub geometry: Geometry,
}

/// The points of a primitive. Any list but the positions may be short, or empty.
#[derive(PartialEq)]
pub(crate) struct Geometry {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub morphs: Vec<Morph>,
    /// Sets of four joints, with their weights, for each point.
    pub influences: Vec<Vec<([f32; 4], [f32; 4])>>,
}

/// How far a morph target displaces each point.
#[derive(PartialEq)]
pub(crate) struct Morph {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
}

/// Tracks that play together.
#[derive(PartialEq)]
pub(crate) struct Animation {
    tracks: Vec<Track>,
    /// The times of the first key and the last. Blender's first key is a frame after 0, and to wait
    /// for it would put a pause in every loop.
    start: f32,
    end: f32,
}

impl Animation {
    /// `None` if there are no tracks.
    pub(crate) fn new(tracks: Vec<Track>) -> Option<Self> {
        let start = tracks.iter().filter_map(|it| it.times.first().copied()).reduce(f32::min)?;
        let end = tracks.iter().filter_map(|it| it.times.last().copied()).reduce(f32::max)?;
        Some(Self { tracks, start, end })
    }

    pub(super) fn seconds(&self) -> f32 {
        self.end - self.start
    }
}

impl Rig {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.animations.iter().map(|(name, _)| name.as_str())
    }

    /// Its animations as a tile file would name them: by their numbers, if they have no names.
    pub(crate) fn listing(&self) -> String {
        const MAX_LISTED: usize = 100;
        let spell = |(index, name): (usize, &str)| match name {
            "" => index.to_string(),
            _ => format!("{name:?}"),
        };
        let listed: Vec<_> = self.names().enumerate().take(MAX_LISTED).map(spell).collect();
        listed.join(", ") + if self.animations.len() > MAX_LISTED { " and more" } else { "" }
    }

    /// The position and the normal of each point, so far through an animation, from 0 to 1.
    pub(super) fn pose(&self, animation: &Animation, progress: f32) -> Vec<(Vec3, Vec3)> {
        let progress = progress.clamp(0.0, 1.0);
        let time = animation.start * (1.0 - progress) + animation.end * progress;
        let mut bones = self.bones.clone();
        for track in &animation.tracks {
            bones[track.bone].set(track.property, track.sample(time));
        }
        let mut placements: Vec<Mat4> = Vec::with_capacity(bones.len());
        for bone in &bones {
            let parent = bone.parent.map_or(Mat4::IDENTITY, |parent| placements[parent]);
            placements.push(parent * bone.transform());
        }
        let mut points = Vec::new();
        for piece in &self.pieces {
            piece.pose(&bones[piece.bone].weights, &placements, &mut points);
        }
        points
    }
}

impl std::fmt::Debug for Rig {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Rig({} bones, playing {})", self.bones.len(), self.listing())
    }
}

impl Bone {
    fn set(&mut self, property: Property, value: Vec<f32>) {
        match property {
            Property::Weights => return self.weights = value,
            Property::Translation => self.translation = Vec3::from_slice(&value),
            Property::Rotation => self.rotation = rotation(&value),
            Property::Scale => self.scale = Vec3::from_slice(&value),
        }
        self.matrix = None;
    }

    fn transform(&self) -> Mat4 {
        self.matrix.unwrap_or_else(|| {
            Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
        })
    }
}

impl Piece {
    /// Adds its points, given its morph targets' weights and where every bone is.
    fn pose(&self, weights: &[f32], placements: &[Mat4], points: &mut Vec<(Vec3, Vec3)>) {
        let mut own = self.geometry.morphed(weights);
        if let Some(skin) = &self.skin {
            let joints: Vec<_> = skin.iter().map(|&(bone, bind)| placements[bone] * bind).collect();
            for (index, point) in own.iter_mut().enumerate() {
                *point = moved(*point, self.geometry.blend(index, &joints));
            }
        }
        for &instance in &self.instances {
            // A skinned mesh is placed by its joints alone.
            match self.skin {
                Some(_) => points.extend(&own),
                None => {
                    let placement = placements[self.bone] * instance;
                    points.extend(own.iter().map(|&point| moved(point, placement)));
                }
            }
        }
    }
}

impl Geometry {
    fn morphed(&self, weights: &[f32]) -> Vec<(Vec3, Vec3)> {
        let at =
            |list: &[[f32; 3]], index| list.get(index).map_or(Vec3::ZERO, |&it| Vec3::from(it));
        let mut points: Vec<_> = (0..self.positions.len())
            .map(|index| (at(&self.positions, index), at(&self.normals, index)))
            .collect();
        for (morph, &weight) in self.morphs.iter().zip(weights).filter(|pair| *pair.1 != 0.0) {
            for (point, &by) in points.iter_mut().zip(&morph.positions) {
                point.0 += Vec3::from(by) * weight;
            }
            for (point, &by) in points.iter_mut().zip(&morph.normals).take(self.normals.len()) {
                point.1 += Vec3::from(by) * weight;
            }
        }
        points
    }

    /// The blend of the joints that carry a point.
    fn blend(&self, point: usize, joints: &[Mat4]) -> Mat4 {
        let (mut blend, mut total) = (Mat4::ZERO, 0.0);
        for (carriers, weights) in self.influences.iter().filter_map(|set| set.get(point)) {
            for (&joint, &weight) in carriers.iter().zip(weights).filter(|pair| *pair.1 > 0.0) {
                if let Some(joint) = joints.get(joint as usize) {
                    blend += *joint * weight;
                    total += weight;
                }
            }
        }
        if total > 0.0 { blend * (1.0 / total) } else { Mat4::IDENTITY }
    }
}

fn moved((position, normal): (Vec3, Vec3), matrix: Mat4) -> (Vec3, Vec3) {
    let position = (matrix * position.extend(1.0)).truncate();
    (position, (normal_matrix(matrix) * normal).normalize_or_zero())
}
