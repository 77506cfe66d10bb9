//! The few shapes that are no part of a dungeon's art. Each is made for the middle of a tile, and
//! faces south.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec2, vec3};

use crate::{MeshBuilder, Paint, Shape};

const MIDDLE: Vec2 = Vec2::splat(0.5);
const TINTED: Paint = Paint::plain([255; 3]).with(Paint::TINTED);
const SHINING: Paint = TINTED.with(Paint::GLOWING);

fn shape(build: impl FnOnce(&mut MeshBuilder)) -> Shape {
    let mut mesh = MeshBuilder::default();
    build(&mut mesh);
    mesh.finish()
}

/// Across a door that switches hold.
pub(super) static GRILLE: LazyLock<Shape> = LazyLock::new(|| {
    shape(|mesh| {
        let iron = Paint::plain([150, 164, 184]);
        for x in [0.23, 0.41, 0.59, 0.77] {
            mesh.block(vec3(x - 0.022, 0.48, 0.0), vec3(x + 0.022, 0.52, 0.85), iron);
        }
        for z in [0.22, 0.62] {
            mesh.block(vec3(0.15, 0.47, z), vec3(0.85, 0.53, z + 0.05), iron);
        }
    })
});

/// Bears the crack on a near side of a room, where no wall is drawn.
pub(super) static LOW_WALL: LazyLock<Shape> = LazyLock::new(|| {
    shape(|mesh| {
        for (left, right, top) in [(0.02, 0.24, 0.36), (0.24, 0.76, 0.56), (0.76, 0.98, 0.42)] {
            mesh.block(
                vec3(left, 0.85, 0.0),
                vec3(right, 0.99, top),
                Paint::plain([146, 140, 146]),
            );
        }
    })
});

/// The one hint of a secret door: grit that it has scraped from the floor.
pub(super) static GRIT: LazyLock<Shape> = LazyLock::new(|| {
    shape(|mesh| {
        for (x, y, side) in [(0.3, 0.7, 0.045), (0.47, 0.66, 0.03), (0.66, 0.71, 0.04)] {
            let corner = vec3(x, y, 0.0);
            mesh.block(corner, corner + side, Paint::plain([186, 180, 172]));
        }
    })
});

pub(super) static CHIP: LazyLock<Shape> =
    LazyLock::new(|| shape(|mesh| mesh.block(Vec3::ZERO, Vec3::ONE, TINTED)));
pub(super) static SPARK: LazyLock<Shape> =
    LazyLock::new(|| shape(|mesh| mesh.block(Vec3::ZERO, Vec3::ONE, SHINING)));

/// A flat ring, a tile across.
pub(super) static RING: LazyLock<Shape> = LazyLock::new(|| {
    shape(|mesh| mesh.lathe_at(MIDDLE, &[(0.5, 0.035), (0.44, 0.035)], 28, SHINING))
});

/// A pale ground for a small creature to stand out against.
pub(super) static DISC: LazyLock<Shape> = LazyLock::new(|| {
    let pale = Paint::plain([176, 152, 134]).with(Paint::GLOWING);
    shape(|mesh| mesh.lathe_at(MIDDLE, &[(0.45, 0.016), (0.001, 0.016)], 28, pale))
});

/// An arrowhead outside the ring.
pub(super) static POINTER: LazyLock<Shape> = LazyLock::new(|| {
    let corners = [vec2(0.32, 0.96), vec2(0.68, 0.96), vec2(0.5, 1.2)];
    shape(|mesh| mesh.leaf(corners.map(|corner| corner.extend(0.04)), SHINING))
});

/// A row of plates along a quarter of a circle.
pub(super) static SHIELD: LazyLock<Shape> = LazyLock::new(|| {
    shape(|mesh| {
        let steel = Paint::plain([150, 205, 255]).with(Paint::GLOWING);
        for plate in [-1.0, 0.0, 1.0] {
            let at = |aside: f32, z| {
                let angle = FRAC_PI_2 + (plate + aside) * TAU / 12.0;
                (MIDDLE + Vec2::from_angle(angle) * 0.47).extend(z)
            };
            let mut corners =
                [at(-0.4, 0.32), at(0.4, 0.32), at(0.4, 0.14), at(0.0, 0.03), at(-0.4, 0.14)];
            mesh.face(&corners, steel);
            corners.reverse();
            mesh.face(&corners, steel);
        }
    })
});
