//! Smoke, steam and dust, as solid puffs that swell and shrink.

use std::f32::consts::PI;
use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec3};
use turnkey_model::{Model, stock};

use crate::scene::Batches;
use crate::{Instance, Shape};

const PUFFS: u8 = 5;
/// The ticks in which a puff rises and is gone.
const LIFE: f32 = 50.0;
/// How far it has gone by then, for each metre of its size.
const DRIFT: Vec3 = vec3(0.9, -0.6, 2.6);

/// One puff, so many metres across.
pub(super) fn puff(things: &mut Batches, at: Vec3, size: f32, colour: [u8; 3]) {
    if size > 0.02 {
        things.add(&PUFF, Instance::standing(at, Vec2::from_angle(at.z) * size).tinted(colour));
    }
}

/// A column of puffs that grow to `size`, and pale as they rise. `beat` counts ticks.
pub(super) fn plume(things: &mut Batches, foot: Vec3, size: f32, grey: u8, beat: f32) {
    let own = foot.x * 0.37 + foot.y * 0.61;
    for number in (0..PUFFS).map(f32::from) {
        let age = (beat / LIFE + own + number / f32::from(PUFFS)).fract();
        let sway = Vec2::from_angle(number * 2.4 + own) * 0.25 * age;
        let at = foot + (DRIFT * vec3(age, age, 1.0) * age + sway.extend(0.0)) * size;
        let shade = grey.saturating_add((age * 60.0) as u8);
        puff(things, at, size * (age.powf(1.4) * PI).sin().sqrt().max(0.0), [shade; 3]);
    }
}

/// Its faces are lit nearly alike. With plain facets it would look like a rock.
pub(crate) static PUFF: LazyLock<Shape> = LazyLock::new(|| {
    let mut model = Model::clone(&stock("pieces/puff").unwrap_or_default());
    let meshes = model.parts.iter_mut().flat_map(|part| &mut part.meshes);
    for vertex in meshes.flat_map(|mesh| &mut mesh.vertices) {
        vertex.normal = (vertex.position - vec3(0.5, 0.5, -1.2)).normalize();
    }
    Shape::of(&model)
});
