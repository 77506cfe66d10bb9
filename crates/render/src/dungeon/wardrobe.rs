//! The shapes of an author's models, made when first needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec3, Vec3Swizzles};
use turnkey_dungeon::Actor;
use turnkey_dungeon_files::Art;
use turnkey_model::{Finish, Model};

use crate::{Lamp, Shape};

#[derive(Debug, Default)]
pub(super) struct Wardrobe(BTreeMap<(usize, bool), Costume>);

/// A model, ready to be placed.
#[derive(Debug)]
pub(super) struct Costume {
    pub(super) shape: Shape,
    /// The light of its glowing parts, in the model's space.
    pub(super) glow: Option<Lamp>,
    pub(super) height: f32,
    /// Held so that its address, which is the key, is not used again.
    _model: Arc<Model>,
}

impl Wardrobe {
    pub(super) fn costume(&mut self, model: &Arc<Model>, mirrored: bool) -> &Costume {
        self.0.entry((Arc::as_ptr(model).addr(), mirrored)).or_insert_with(|| Costume {
            shape: if mirrored { Shape::mirrored(model) } else { Shape::of(model) },
            glow: glow(model)
                .map(|lamp| if mirrored { Lamp { at: lamp.at.yxz(), ..lamp } } else { lamp }),
            height: model.bounds().map_or(0.0, |(_, top)| top.z),
            _model: model.clone(),
        })
    }

    pub(super) fn shape(&mut self, model: &Arc<Model>) -> &Shape {
        &self.costume(model, false).shape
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
