//! What every shader knows about the frame.

use glam::{Mat4, Vec3, Vec4, vec3};

use super::targets::Easel;
use crate::camera::Axes;
use crate::scene::Still;
use crate::{Camera, Light, SLAB, STOREY, floor_height};

/// The linear colours of a prison's lamps, of its floodlights, and of a bedroom's light at bedtime.
const LAMP: Vec3 = vec3(1.5, 0.86, 0.24);
const FLOOD: Vec3 = vec3(1.15, 1.05, 0.68);
const NIGHT_LIGHT: Vec3 = vec3(0.4, 0.27, 0.12);

/// Mirrors `Globals` in `globals.wgsl`, which explains the fields.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Globals {
    to_clip: Mat4,
    to_shadow: Mat4,
    toward_sun: Vec4,
    sun: Vec4,
    sky: Vec4,
    bounce: Vec4,
    right: Vec4,
    floor: f32,
    squash: f32,
    pixel: f32,
    depth: f32,
    shadow_texel: f32,
    vignette: f32,
    size: [f32; 2],
    tiles: [f32; 2],
    shadow_side: f32,
    dusk: f32,
    lamp: Vec4,
    flood: Vec4,
    bedroom: Vec4,
    lamps: [[Vec4; 2]; Light::MAX_LAMPS],
}

impl Globals {
    pub(super) fn new(still: &Still, easel: &Easel) -> Self {
        let Still { camera, light, .. } = still;
        let shadow_side = easel.fineness.shadow_side;
        let (to_shadow, shadow_texel) = shadow_projection(camera, light, shadow_side);
        let mut lamps = [[Vec4::ZERO; 2]; Light::MAX_LAMPS];
        for (slot, lamp) in lamps.iter_mut().zip(&light.lamps) {
            *slot = [lamp.at.extend(lamp.reach), lamp.colour.extend(0.0)];
        }
        let (dusk, is_bedtime) =
            still.lamplight.as_ref().map_or((0.0, false), |it| (it.dusk, it.is_bedtime));
        Self {
            to_clip: camera.projection(),
            to_shadow,
            toward_sun: light.toward_sun.normalize_or(Vec3::Z).extend(0.0),
            sun: light.sun.extend(0.0),
            sky: light.sky.extend(0.0),
            bounce: light.bounce.extend(0.0),
            right: camera.axes().right.extend(0.0),
            floor: floor_height(camera.level()),
            squash: (still.wall_height - SLAB) / (STOREY - SLAB),
            pixel: easel.sample_width(camera),
            depth: camera.depth(),
            shadow_texel,
            vignette: light.vignette,
            size: easel.size.map(|side| side as f32),
            tiles: still.tints.size.map(|side| side as f32),
            shadow_side: shadow_side as f32,
            dusk,
            lamp: (LAMP * dusk).extend(0.0),
            flood: (FLOOD * dusk).extend(0.0),
            bedroom: (if is_bedtime { NIGHT_LIGHT } else { LAMP } * dusk).extend(0.0),
            lamps,
        }
    }
}

/// The sun's view of all that the camera sees, and the metres in one of its texels.
fn shadow_projection(camera: &Camera, light: &Light, side: u32) -> (Mat4, f32) {
    let sun = light.toward_sun.normalize_or(Vec3::Z);
    let axes = Axes::new(sun.x.atan2(sun.y), sun.z.asin());
    let heights = [-1.0, floor_height(camera.level()) + STOREY];
    let corners = heights.into_iter().flat_map(|height| camera.corners_at(height));
    let (min, max) = corners
        .map(|corner| axes.measure(corner))
        .fold((Vec3::MAX, Vec3::MIN), |(min, max), at| (min.min(at), max.max(at)));
    // The size goes in steps and the centre by whole texels, so that shadows hold still in a pan.
    let width = (((max - min).truncate().max_element().log2() * 8.0 + 0.1).ceil() / 8.0).exp2();
    let texel = width / side as f32;
    let centre = (min.midpoint(max) / texel).round() * texel;
    let half = vec3(width, width, max.z - min.z + 200.0) / 2.0;
    (axes.projection(centre, half), texel)
}
