//! The stains that traffic leaves on a floor.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, vec2};
use turnkey_grid::{ChunkId, ChunkMask};
use turnkey_prison::{Pattern, Prison};

use super::outlook::Outlook;
use crate::camera::centre;
use crate::scene::Scenery;
use crate::{Instance, MeshBuilder, Paint, Shape, floor_height};

pub(super) fn add_to(
    scenery: &mut Scenery,
    prison: &Prison,
    outlook: &Outlook,
    chunk: ChunkId,
    shown: ChunkMask,
) {
    let tiles = (0..=u8::MAX).zip(prison.wear_in(chunk).into_iter().flatten());
    let dirty = tiles.filter(|(index, wear)| wear.is_dirty() && shown.get(*index));
    let stains = dirty.map(|(index, wear)| {
        let at = prison.site().extent().pos(chunk, index);
        let turn = Vec2::from_angle((at.x * 7 + at.y * 13) as f32);
        let size = 0.6 + 0.4 * f32::from(wear.dirt) / 255.0;
        Instance::standing(centre(at.point()).extend(floor_height(at.z)), turn * size)
    });
    scenery.ground.add_all(&STAINS, stains.filter(|stain| outlook.sees(stain.spot())));
}

static STAINS: LazyLock<Shape> = LazyLock::new(|| {
    let blots = |corners: u8| {
        let mut mesh = MeshBuilder::default();
        for (middle, radius) in
            [(vec2(0.36, 0.4), 0.2), (vec2(0.72, 0.58), 0.12), (vec2(0.45, 0.8), 0.08)]
        {
            let turns = (0..corners).map(|step| TAU * f32::from(step) / f32::from(corners));
            let rim: Vec<_> = turns
                .map(|turn| (middle + Vec2::from_angle(turn) * radius).extend(0.008))
                .collect();
            mesh.face(&rim, Paint::patterned([138, 122, 98], Pattern::Dirt));
        }
        vec![mesh.into_piece()]
    };
    Shape::with_stand_ins(blots(7), blots(4), 0.4)
});
