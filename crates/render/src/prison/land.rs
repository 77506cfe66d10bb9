//! The bare ground of the map, and the meadow and woods around it.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use turnkey_grid::{Point, Rect, Rng};

use crate::camera::{corner, span};
use crate::{Camera, Instance, MeshBuilder, Paint, SLAB, Scene, Shape, Surface};

const LAWN: [u8; 3] = [137, 167, 106];
const MEADOW: [u8; 3] = [116, 146, 98];
const VERGE: [u8; 3] = [190, 184, 150];
const BARK: [u8; 3] = [112, 86, 66];
const LEAVES: [[u8; 3]; 5] =
    [[84, 128, 86], [98, 142, 84], [72, 116, 90], [122, 154, 82], [150, 158, 84]];
/// The meadow reaches past the edge of any picture.
const HORIZON: f32 = 12_000.0;
/// Trees stand this far from the map, so that they hide none of it, and thin out up to the second.
const WOODS: (u16, u16) = (6, 30);
/// At most one tree stands in a square of this side.
const TREE_SPACING: i32 = 3;

#[derive(Debug)]
pub(super) struct Land {
    ground: Shape,
    woods: [(Shape, Vec<(Point, Instance)>); 2],
}

impl Land {
    pub(super) fn new(map: Rect) -> Self {
        let mut woods = [(pine(), Vec::new()), (oak(), Vec::new())];
        let (clearing, outer) = (map.grown(WOODS.0), map.grown(WOODS.1));
        let steps = |from: i32, to: i32| (from..=to).step_by(TREE_SPACING as usize);
        let plots = steps(outer.min().y, outer.max().y)
            .flat_map(|y| steps(outer.min().x, outer.max().x).map(move |x| Point::new(x, y)));
        let mut rng = Rng::new(1);
        for plot in plots.filter(|&plot| !clearing.contains(plot)) {
            if fraction(&mut rng) < tree_chance(map, plot) {
                woods[rng.below(2) as usize].1.push((plot, tree(plot, &mut rng)));
            }
        }
        Self { ground: ground(map), woods }
    }

    pub(super) fn add_to(&self, scene: &mut Scene, camera: &Camera) {
        scene.solids.ground.of(&self.ground).push(Instance::at(Vec3::ZERO));
        let near = camera.visible_tiles().grown(8 + 4 * camera.level().clamp(0, 16) as u16);
        for (shape, trees) in &self.woods {
            let seen = trees.iter().filter(|(plot, _)| near.contains(*plot));
            scene.add_all(shape, seen.map(|&(_, tree)| tree));
        }
    }
}

fn ground(map: Rect) -> Shape {
    let ((min, max), mut mesh) = (span(map), MeshBuilder::default());
    // A little under the floors, which so stand proud of it.
    let lawn = Paint::new(LAWN, Surface::Grass).with(Paint::FLOOR);
    mesh.top(min.extend(0.0), max.extend(SLAB - 0.04), lawn);
    let verge = Paint::new(VERGE, Surface::Dirt);
    mesh.top((min - 0.35).extend(0.0), (max + 0.35).extend(SLAB - 0.07), verge);
    mesh.top(
        Vec3::splat(-HORIZON),
        vec3(HORIZON, HORIZON, 0.0),
        Paint::new(MEADOW, Surface::Grass),
    );
    mesh.finish()
}

/// Trees gather in copses, and thin out away from the map.
fn tree_chance(map: Rect, plot: Point) -> f32 {
    let ((min, max), at) = (span(map), corner(plot));
    let copse = (at.x * 0.17 + (at.y * 0.09).sin() * 2.0).sin() * (at.y * 0.15 + 1.0).sin();
    (0.22 + 0.6 * copse) * (1.15 - at.distance(at.clamp(min, max)) / f32::from(WOODS.1)).max(0.0)
}

fn tree(plot: Point, rng: &mut Rng) -> Instance {
    let spot = corner(plot) + Vec2::new(fraction(rng), fraction(rng)) * 2.0 - 0.5;
    let (size, turn) = (0.7 + 0.55 * fraction(rng), Quat::from_rotation_z(TAU * fraction(rng)));
    let transform =
        Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, spot.extend(0.0));
    Instance::new(transform).tinted(*rng.pick(&LEAVES).unwrap_or(&MEADOW))
}

fn fraction(rng: &mut Rng) -> f32 {
    rng.below(1000) as f32 / 1000.0
}

fn pine() -> Shape {
    tree_shape(&[&[(1.2, 0.8), (0.4, 2.3)], &[(0.9, 2.0), (0.25, 3.2)], &[(0.6, 3.0), (0.0, 4.2)]])
}

fn oak() -> Shape {
    tree_shape(&[&[(0.6, 1.0), (1.35, 1.7), (1.3, 2.5), (0.75, 3.15), (0.0, 3.35)]])
}

fn tree_shape(crowns: &[&[(f32, f32)]]) -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.2, 0.0), (0.14, 1.2)], 4, Paint::new(BARK, Surface::Plain));
    for rings in crowns {
        mesh.lathe(rings, 7, Paint::new([255; 3], Surface::Plain).with(Paint::TINTED));
    }
    mesh.finish()
}
