//! Tufts, flowers and pebbles on ground that nobody uses. They are too low to be taken for objects.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use turnkey_grid::{ChunkId, Rng};
use turnkey_prison::{Pattern, Prison};

use super::land::LAWN;
use crate::camera::centre;
use crate::{Instance, MeshBuilder, Paint, SLAB, Shape};

/// The tiles of a chunk on which something may grow.
const TRIES: usize = 52;
const PETALS: [[u8; 3]; 3] = [[244, 240, 226], [242, 208, 92], [186, 160, 220]];
pub(super) const TINTED: Paint = Paint::plain([255; 3]).with(Paint::TINTED);

#[derive(Clone, Copy, Debug)]
pub(super) enum Plant {
    Tufts,
    Flowers,
    Shrub,
    Pebbles,
    Ripples,
}

impl Plant {
    pub(super) fn shape(self) -> &'static Shape {
        static SHAPES: LazyLock<[Shape; 5]> =
            LazyLock::new(|| [tufts(), flowers(), shrub(), pebbles(), ripples()]);
        &SHAPES[self as usize]
    }
}

/// What grows on a chunk. Each tile draws its own lot, so building on one moves no other's plant.
pub(super) fn on(prison: &Prison, ground: ChunkId) -> Vec<(Plant, Instance)> {
    let (site, mut rng) = (prison.site(), Rng::keyed(prison.seed(), ground.0));
    let plant = |_| {
        let at = site.extent().pos(ground, rng.below(256) as u8);
        let [luck, choice, size, turn] = [(); 4].map(|()| fraction(&mut rng));
        let (tile, spot) = (site.tile(at), centre(at.point()));
        let is_unused = tile.structure.is_none() && tile.room.is_none() && tile.sketch.is_none();
        let (colour, pattern) =
            tile.floor.map_or((LAWN, Pattern::Grass), |it| (it.def().colour.0, it.def().pattern));
        if !is_unused || !site.extent().contains(at) || luck > 0.5 + 0.5 * drift(spot) {
            return None;
        }
        let (plant, tint) = match pattern {
            Pattern::Grass if choice < 0.4 * drift(spot * 0.7 + 40.0) + 0.2 => {
                (Plant::Flowers, PETALS[(1.5 + 1.49 * drift(spot * 0.4)) as usize])
            }
            Pattern::Grass if choice > 0.93 => (Plant::Shrub, shaded(colour, [0.7, 0.84, 0.78])),
            Pattern::Grass if choice > 0.89 => (Plant::Pebbles, [170, 170, 160]),
            Pattern::Grass => (Plant::Tufts, shaded(colour, [0.72, 0.85, 0.7])),
            Pattern::Sand if choice < 0.25 => (Plant::Tufts, [158, 146, 92]),
            Pattern::Sand | Pattern::Gravel if choice > 0.7 => {
                (Plant::Pebbles, shaded(colour, [0.88, 0.85, 0.85]))
            }
            Pattern::Water if choice < 0.5 => (Plant::Ripples, shaded(colour, [1.6, 1.28, 1.14])),
            _ => return None,
        };
        let turn = if pattern == Pattern::Water { 0.0 } else { turn };
        let height = if tile.floor.is_some() { SLAB } else { SLAB - 0.04 };
        Some((plant, planted(spot.extend(height), 0.95 + 0.55 * size, turn).tinted(tint)))
    };
    (0..TRIES).filter_map(plant).collect()
}

/// From -1 to 1, in drifts some twenty metres across.
pub(super) fn drift(at: Vec2) -> f32 {
    (at.x * 0.17 + (at.y * 0.09).sin() * 2.0).sin() * (at.y * 0.15 + 1.0).sin()
}

pub(super) fn fraction(rng: &mut Rng) -> f32 {
    rng.below(1000) as f32 / 1000.0
}

pub(super) fn shaded(colour: [u8; 3], factors: [f32; 3]) -> [u8; 3] {
    std::array::from_fn(|part| (f32::from(colour[part]) * factors[part]) as u8)
}

/// Scaled, and turned by a fraction of a circle.
pub(super) fn planted(spot: Vec3, size: f32, turn: f32) -> Instance {
    let turn = Quat::from_rotation_z(TAU * turn);
    Instance::new(Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, spot))
}

fn tufts() -> Shape {
    let mut mesh = MeshBuilder::default();
    for (middle, height) in [(vec2(-0.2, 0.1), 0.36), (vec2(0.24, -0.14), 0.26)] {
        for blade in 0..3_u8 {
            let out = Vec2::from_angle(TAU * f32::from(blade) / 3.0 + height * 9.0);
            let [a, b] =
                [-0.07, 0.07].map(|it| (middle + out * 0.03 + out.perp() * it).extend(0.0));
            let tip = (middle + out * 0.17).extend(height);
            mesh.leaf([a, b, tip], TINTED);
        }
    }
    mesh.finish()
}

fn flowers() -> Shape {
    let mut mesh = MeshBuilder::default();
    for (x, y) in [(-0.3, 0.05), (0.0, -0.28), (0.07, 0.12), (0.32, -0.05), (-0.08, 0.36)] {
        mesh.top(vec3(x - 0.06, y - 0.06, 0.0), vec3(x + 0.06, y + 0.06, 0.1), TINTED);
    }
    mesh.finish()
}

fn shrub() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.4, 0.0), (0.32, 0.2), (0.0, 0.3)], 6, TINTED);
    mesh.lathe_at(vec2(0.34, 0.16), &[(0.25, 0.0), (0.18, 0.16), (0.0, 0.22)], 5, TINTED);
    mesh.finish()
}

fn pebbles() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.2, 0.0), (0.13, 0.1), (0.0, 0.13)], 5, TINTED);
    mesh.lathe_at(vec2(0.3, 0.14), &[(0.11, 0.0), (0.0, 0.08)], 4, TINTED);
    mesh.finish()
}

fn ripples() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.top(vec3(-0.4, -0.16, 0.0), vec3(0.25, -0.09, 0.01), TINTED);
    mesh.top(vec3(-0.05, 0.1, 0.0), vec3(0.4, 0.17, 0.01), TINTED);
    mesh.finish()
}
