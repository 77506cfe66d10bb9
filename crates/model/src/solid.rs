//! Boxes, cylinders, balls and prisms. Each is a stack of outlines with a skin over it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::polygon;

/// The flat faces of a solid, each wound to face outwards.
pub(super) type Faces = Vec<Vec<Vec3>>;

/// How a box departs from a plain one.
pub(super) struct Trim {
    /// The size of its top in x and y, as a share of its bottom's.
    pub taper: Vec2,
    /// How much is cut off the edges of its top.
    pub bevel: f32,
    /// How much is cut off all its edges.
    pub round: f32,
}

/// A box between two opposite corners.
pub(super) fn block(a: Vec3, b: Vec3, trim: &Trim) -> Faces {
    let (low, size) = (a.min(b), (a - b).abs());
    let most = size.min_element() * 0.49;
    let (round, bevel) = (trim.round.min(most), trim.bevel.max(trim.round).min(most));
    let ring = |height: f32, inset: f32| {
        let taper = Vec2::ONE.lerp(trim.taper, height / size.z.max(f32::EPSILON));
        let middle = (low + size / 2.0).truncate();
        let outline = rectangle(size.truncate() / 2.0 - inset, round > 0.0, round - inset * 0.6);
        outline.into_iter().map(|p| (middle + p * taper).extend(low.z + height)).collect()
    };
    let mut rings = vec![ring(0.0, round)];
    rings.extend((round > 0.0).then(|| ring(round, 0.0)));
    rings.extend((bevel > 0.0).then(|| ring(size.z - bevel, 0.0)));
    rings.push(ring(size.z, bevel));
    skin(&rings)
}

/// A rectangle about the origin, with `cut` taken off each corner if it is `rounded`.
fn rectangle(half: Vec2, rounded: bool, cut: f32) -> Vec<Vec2> {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Vec2::from);
    if !rounded {
        return corners.map(|corner| corner * half).into();
    }
    let cut = cut.clamp(0.0, half.min_element().max(0.0));
    let (on_side, on_end) = (half - Vec2::Y * cut, half - Vec2::X * cut);
    let pair =
        |c: Vec2| if c.x == c.y { [c * on_side, c * on_end] } else { [c * on_end, c * on_side] };
    corners.into_iter().flat_map(pair).collect()
}

/// A shape turned on a lathe: two or more radii, evenly spaced between two points.
pub(super) fn cylinder(from: Vec3, to: Vec3, radii: &[f32], sides: usize) -> Faces {
    let axis = (to - from).normalize_or(Vec3::Z);
    let across = Vec3::Z.cross(axis).normalize_or(Vec3::X);
    let ring = |(i, &radius): (usize, &f32)| {
        let middle = from.lerp(to, i as f32 / (radii.len() - 1) as f32);
        circle(sides).map(|p| middle + (across * p.x + axis.cross(across) * p.y) * radius).collect()
    };
    skin(&radii.iter().enumerate().map(ring).collect::<Vec<_>>())
}

/// A ball, or an egg if its radii differ.
pub(super) fn ball(middle: Vec3, radii: Vec3, sides: usize) -> Faces {
    let bands = sides / 2 + 1;
    let ring = |band: usize| {
        let (width, depth) = (PI * band as f32 / bands as f32).sin_cos();
        let width = if band == bands { 0.0 } else { width };
        circle(sides).map(|p| middle + (p * width).extend(-depth) * radii).collect()
    };
    skin(&(0..=bands).map(ring).collect::<Vec<_>>())
}

/// A flat outline, swept along a vector.
pub(super) fn prism(mut outline: Vec<Vec3>, sweep: Vec3) -> Faces {
    if polygon::normal(&outline).is_some_and(|normal| normal.dot(sweep) < 0.0) {
        outline.reverse();
    }
    let far = outline.iter().map(|&point| point + sweep).collect();
    skin(&[outline, far])
}

/// Points on the unit circle, set so that a flat side is level.
fn circle(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..sides).map(move |i| Vec2::from_angle(TAU * (i as f32 + 0.5) / sides as f32).perp())
}

/// Joins each ring to the next and closes both ends.
fn skin(rings: &[Vec<Vec3>]) -> Faces {
    let mut faces = Faces::new();
    faces.extend(rings.first().map(|ring| ring.iter().rev().copied().collect()));
    faces.extend(rings.last().cloned());
    for pair in rings.windows(2) {
        let (below, above) = (&pair[0], &pair[1]);
        for i in 0..below.len() {
            let next = (i + 1) % below.len();
            faces.push(vec![below[i], below[next], above[next], above[i]]);
        }
    }
    faces.iter_mut().for_each(Vec::dedup);
    faces
}

/// Moves each corner by up to `amount`, as in hewn rock. Faces are cut up to stay flat.
pub(super) fn roughen(faces: Faces, amount: f32) -> Faces {
    let moved = |point: Vec3| {
        let cell = (point * 1000.0).round().as_ivec3().to_array();
        let seed =
            cell.iter().fold(0, |seed: u64, &n| seed.wrapping_mul(8191).wrapping_add(n as u64));
        point + Vec3::from_array([1, 2, 3].map(|axis| noise(seed, axis))) * amount
    };
    let cut = |face: Vec<Vec3>| {
        let triangles = polygon::normal(&face).map(|normal| polygon::triangulate(&face, normal));
        triangles.into_iter().flatten().map(move |corners| corners.map(|i| moved(face[i])).into())
    };
    faces.into_iter().flat_map(cut).collect()
}

/// A number from -1 to 1 that depends only on the two given.
pub(super) fn noise(seed: u64, index: u64) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&index.to_le_bytes(), seed);
    f32::from(hash as i16) / 32_768.0
}
