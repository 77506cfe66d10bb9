//! The stains that traffic leaves on a floor.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, vec2};
use turnkey_grid::ChunkId;
use turnkey_prison::Prison;

use crate::camera::centre;
use crate::{Instance, MeshBuilder, Paint, Scene, Shape, Surface, floor_height};

pub(super) fn add_to(scene: &mut Scene, prison: &Prison, chunk: ChunkId) {
    let tiles = (0..=u8::MAX).zip(prison.wear_in(chunk).into_iter().flatten());
    for (index, wear) in tiles.filter(|(_, wear)| wear.is_dirty()) {
        let at = prison.site().extent().pos(chunk, index);
        let turn = Vec2::from_angle((at.x * 7 + at.y * 13) as f32);
        let size = 0.6 + 0.4 * f32::from(wear.dirt) / 255.0;
        let stain = Instance::standing(centre(at.point()).extend(floor_height(at.z)), turn * size);
        scene.solids.ground.of(&STAINS).push(stain);
    }
}

static STAINS: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    for (middle, radius) in
        [(vec2(0.36, 0.4), 0.2), (vec2(0.72, 0.58), 0.12), (vec2(0.45, 0.8), 0.08)]
    {
        let rim = |step: u8| {
            (middle + Vec2::from_angle(TAU * f32::from(step) / 7.0) * radius).extend(0.008)
        };
        mesh.face(&[0, 1, 2, 3, 4, 5, 6].map(rim), Paint::new([138, 122, 98], Surface::Dirt));
    }
    mesh.finish()
});
