//! The shapes of an author's models, made when first needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use turnkey_dungeon::Actor;
use turnkey_dungeon_files::Art;
use turnkey_model::{ClipKind, Finish, Model};

use super::motion::Lengths;
use crate::{Lamp, Shape};

/// How many frames a second of a clip is cut into.
const FRAME_RATE: f32 = 30.0;
/// The most vertices in the frames that are kept. Beyond that, all are dropped and made again.
const MAX_FRAME_VERTICES: usize = 2_000_000;
/// What a mesh's own buffers count for, in vertices.
const MESH_COST: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Wardrobe {
    costumes: BTreeMap<(usize, bool), Costume>,
    /// By the address of a model that has a costume, the clip and the frame's number.
    frames: BTreeMap<(usize, ClipKind, u32), Shape>,
    frame_vertices: usize,
}

/// A model, ready to be placed.
#[derive(Debug)]
pub(super) struct Costume {
    pub(super) shape: Shape,
    /// The light of its glowing parts, in the model's space.
    pub(super) glow: Option<Lamp>,
    pub(super) height: f32,
    pub(super) lengths: Lengths,
    /// Held so that its address, which is the key, is not used again.
    _model: Arc<Model>,
}

impl Wardrobe {
    pub(super) fn costume(&mut self, model: &Arc<Model>, mirrored: bool) -> &Costume {
        self.costumes.entry((Arc::as_ptr(model).addr(), mirrored)).or_insert_with(|| Costume {
            shape: if mirrored { Shape::mirrored(model) } else { Shape::of(model) },
            glow: glow(model)
                .map(|lamp| if mirrored { Lamp { at: lamp.at.yxz(), ..lamp } } else { lamp }),
            height: model.bounds().map_or(0.0, |(_, top)| top.z),
            lengths: ClipKind::ALL.map(|clip| model.clip_seconds(clip)),
            _model: model.clone(),
        })
    }

    pub(super) fn shape(&mut self, model: &Arc<Model>) -> &Shape {
        &self.costume(model, false).shape
    }

    /// A model so far through a clip, from 0 to 1. It is at rest if it has no such clip.
    pub(super) fn frame(&mut self, model: &Arc<Model>, playing: Option<(ClipKind, f32)>) -> Shape {
        let frame = playing.and_then(|(clip, progress)| self.nearest_frame(model, clip, progress));
        frame.unwrap_or_else(|| self.shape(model).clone())
    }

    fn nearest_frame(
        &mut self,
        model: &Arc<Model>,
        clip: ClipKind,
        progress: f32,
    ) -> Option<Shape> {
        let seconds = self.costume(model, false).lengths[clip as usize]?;
        let last = (seconds * FRAME_RATE).ceil();
        let number = (progress * last).round();
        let key = (Arc::as_ptr(model).addr(), clip, number as u32);
        if let Some(known) = self.frames.get(&key) {
            return Some(known.clone());
        }
        let frame = model.frame(clip, number / last.max(1.0))?;
        let vertices: usize = frame.meshes().map(|mesh| mesh.vertices.len() + MESH_COST).sum();
        if self.frame_vertices + vertices > MAX_FRAME_VERTICES {
            (self.frames, self.frame_vertices) = (BTreeMap::new(), 0);
        }
        self.frame_vertices += vertices;
        Some(self.frames.entry(key).or_insert(Shape::of(&frame)).clone())
    }
}

pub(super) fn model_of(art: &Art, who: Actor) -> &Arc<Model> {
    match who {
        Actor::Enemy { kind, .. } => art.enemy(kind),
        _ => art.hero(),
    }
}

/// An emission of half the full amount of light, in sRGB. A dimmer surface lights nothing around it.
const LEAST_LAMP_EMISSION: u8 = 188;

/// A lamp of the mean colour of what glows, drawn a little toward the tile's middle so that it
/// also lights the wall that it hangs on.
fn glow(model: &Model) -> Option<Lamp> {
    let vertices = model.meshes().flat_map(|mesh| mesh.vertices.iter().map(move |it| (mesh, it)));
    let (mut at, mut colour, mut count) = (Vec3::ZERO, Vec3::ZERO, 0.0);
    for (mesh, vertex) in vertices {
        // An emission texture may light only a speck of its mesh, so it makes no lamp.
        let is_bright = mesh.material.emission_texture.is_none()
            && vertex.emission.iter().any(|part| *part >= LEAST_LAMP_EMISSION);
        let light = match vertex.finish {
            Finish::Glowing => vertex.colour,
            _ if is_bright => vertex.emission,
            _ => continue,
        };
        at += vertex.position;
        colour += (Vec3::from(light.map(f32::from)) / 255.0).powf(2.2);
        count += 1.0;
    }
    (count > 0.0).then(|| Lamp {
        at: (at / count).lerp(Vec3::new(0.5, 0.5, 1.0), 0.4),
        colour: colour / count * 1.3,
        reach: 3.4,
    })
}
