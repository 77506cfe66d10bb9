//! How worn and broken things look. Each gets a sign, so that its colour does not speak alone.

use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Condition, Object};

use super::fixtures::placing;
use crate::camera::{centre, heading, span};
use crate::{Instance, MeshBuilder, Paint, Shape, floor_height};

/// The tint of a neglected object. Its model says which parts take it.
const FADED: [u8; 3] = [190, 130, 70];
const RUST: [u8; 4] = [112, 58, 20, 125];
const SOOT: [u8; 4] = [30, 26, 26, 150];
/// Metres from the floor to a sign, which clears most furniture and a lowered door.
const SIGN_HEIGHT: f32 = 1.25;

/// An object as its condition leaves it.
pub(super) fn object(object: Object, condition: Condition) -> Instance {
    let instance = Instance::new(placing_in(object, condition));
    if condition == Condition::Neglected {
        instance.tinted(FADED)
    } else {
        stained(instance, condition)
    }
}

/// Where an object's model lies. A broken one leans about its long side, or its far end would stand
/// in the air.
pub(super) fn placing_in(object: Object, condition: Condition) -> Affine3A {
    if condition != Condition::Broken {
        return placing(object);
    }
    let size = object.kind.def().size;
    let along = heading(if size.x > size.y { object.facing.clockwise() } else { object.facing });
    tilt(middle(object), along, 0.33) * placing(object)
}

/// Rusty if it is worn, and dark if it is broken.
pub(super) fn stained(instance: Instance, condition: Condition) -> Instance {
    match condition {
        Condition::Worn => instance.washed(RUST),
        Condition::Broken => instance.washed(SOOT),
        _ => instance,
    }
}

/// The middle of an object's footprint, on the floor.
pub(super) fn middle(object: Object) -> Vec3 {
    let (min, max) = span(object.footprint());
    min.midpoint(max).extend(floor_height(object.at.z))
}

/// A yellow diamond over what is worn, and an exclamation mark over what is broken.
pub(super) fn sign(foot: Vec3, condition: Condition) -> Option<(Shape, Instance)> {
    let shape = match condition {
        Condition::Worn => &DIAMOND,
        Condition::Broken => &EXCLAMATION,
        _ => return None,
    };
    Some((Shape::clone(shape), Instance::at(foot + Vec3::Z * SIGN_HEIGHT)))
}

/// What is left of a fence that ran toward a side: a panel that lies flat across the hole.
pub(super) fn fallen_fence(at: Pos, along: Dir) -> (Shape, Instance) {
    let foot = centre(at.point()).extend(floor_height(at.z));
    (FALLEN_PANEL.clone(), Instance::standing(foot, heading(along).rotate(Vec2::from_angle(0.2))))
}

fn tilt(pivot: Vec3, axis: Vec2, angle: f32) -> Affine3A {
    Affine3A::from_translation(pivot)
        * Affine3A::from_axis_angle(axis.extend(0.0), angle)
        * Affine3A::from_translation(-pivot)
}

static DIAMOND: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(
        &[(0.001, 0.0), (0.15, 0.2), (0.001, 0.4)],
        4,
        Paint::plain([250, 206, 60]).with(Paint::GLOWING),
    );
    mesh.finish()
});

static EXCLAMATION: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, paint) =
        (MeshBuilder::default(), Paint::plain([255, 84, 56]).with(Paint::GLOWING));
    mesh.lathe(&[(0.001, 0.0), (0.1, 0.09), (0.001, 0.18)], 6, paint);
    mesh.lathe(&[(0.045, 0.28), (0.12, 0.8), (0.001, 0.83)], 6, paint);
    mesh.finish()
});

static FALLEN_PANEL: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, steel) = (MeshBuilder::default(), Paint::plain([112, 118, 126]));
    for step in (0..6_u8).map(f32::from) {
        let x = 0.3 + step * 0.3;
        mesh.block(vec3(x, 0.05, 0.0), vec3(x + 0.04, 0.95, 0.04), steel);
    }
    for y in [0.05, 0.33, 0.62, 0.9] {
        mesh.block(vec3(0.25, y, 0.0), vec3(1.9, y + 0.05, 0.06), steel);
    }
    mesh.finish()
});
