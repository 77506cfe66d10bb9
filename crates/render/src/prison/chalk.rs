//! The marks of the planning layer: a crossed square for a wall, a swing for a door, a ring for an object.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use glam::{Vec2, vec2};
use turnkey_grid::Pos;
use turnkey_prison::Sketch;

use crate::camera::corner;
use crate::{Instance, MeshBuilder, Paint, Shape, floor_height};

/// White over a wider blue, so that a stroke shows on any floor: half its width, height and colour.
const COATS: [(f32, f32, [u8; 3]); 2] =
    [(0.055, 0.012, [58, 104, 170]), (0.028, 0.024, [240, 246, 255])];

pub(super) fn mark(at: Pos, sketch: Sketch) -> (Shape, Instance) {
    let shape = match sketch {
        Sketch::Wall => &WALL,
        Sketch::Door => &DOOR,
        _ => &OBJECT,
    };
    (Shape::clone(shape), Instance::at(corner(at.point()).extend(floor_height(at.z))))
}

static WALL: LazyLock<Shape> = LazyLock::new(|| {
    let [a, b, c, d] = [vec2(0.08, 0.08), vec2(0.92, 0.08), vec2(0.92, 0.92), vec2(0.08, 0.92)];
    strokes(&[vec![a, b, c, d, a, c], vec![b, d]])
});

static DOOR: LazyLock<Shape> = LazyLock::new(|| {
    let hinge = Vec2::splat(0.12);
    strokes(&[[vec![hinge], arc(hinge, 0.76, FRAC_PI_2, 5), vec![hinge]].concat()])
});

static OBJECT: LazyLock<Shape> = LazyLock::new(|| strokes(&[arc(Vec2::splat(0.5), 0.3, TAU, 10)]));

fn arc(centre: Vec2, radius: f32, angle: f32, steps: u8) -> Vec<Vec2> {
    let at = |step| centre + Vec2::from_angle(angle * f32::from(step) / f32::from(steps)) * radius;
    (0..=steps).map(at).collect()
}

/// Flat lines through some points.
fn strokes(lines: &[Vec<Vec2>]) -> Shape {
    let mut mesh = MeshBuilder::default();
    for (half, height, colour) in COATS {
        for (&from, &to) in lines.iter().flat_map(|line| line.iter().zip(&line[1..])) {
            let along = (to - from).normalize() * half;
            let (start, end, aside) = (from - along / 2.0, to + along / 2.0, along.perp());
            let corners = [start - aside, end - aside, end + aside, start + aside];
            mesh.face(&corners.map(|it| it.extend(height)), Paint::plain(colour));
        }
    }
    mesh.finish()
}
