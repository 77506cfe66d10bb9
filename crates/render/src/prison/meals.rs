//! What a serving table shows of its stock.

use std::sync::LazyLock;

use glam::{Affine3A, Vec3, vec3};
use turnkey_prison::{Object, Prison};

use super::damage;
use crate::scene::Batches;
use crate::{Instance, MeshBuilder, Paint, Shape};

/// The pans of the stock model, which has food in them all, and the metres from one to the next.
const PANS: u16 = 4;
const PAN_STEP: f32 = 0.95;
const MEALS_PER_PAN: u16 = 6;

/// Puts a lid on each pan that the meals do not fill.
pub(super) fn add_to(things: &mut Batches, prison: &Prison, table: Object) {
    let placing = damage::placing_in(table, prison.site().tile(table.at).condition);
    for pan in prison.meals_on(table.at).div_ceil(MEALS_PER_PAN)..PANS {
        let along = Affine3A::from_translation(Vec3::X * PAN_STEP * f32::from(pan));
        things.add(&LID, Instance::new(placing * along));
    }
}

static LID: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.block(vec3(0.16, 0.19, 0.88), vec3(0.84, 0.68, 0.94), Paint::plain([150, 161, 173]));
    mesh.block(vec3(0.4, 0.41, 0.94), vec3(0.6, 0.46, 0.98), Paint::plain([60, 66, 76]));
    mesh.finish()
});
