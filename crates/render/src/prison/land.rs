//! The bare ground of the map, and the meadow and woods around it.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use turnkey_grid::{Point, Rect, Rng};
use turnkey_prison::Pattern;

use super::outlook::Outlook;
use crate::camera::{corner, span};
use crate::scene::Scenery;
use crate::shape::Piece;
use crate::{Instance, MeshBuilder, Paint, SLAB, Shape};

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
/// Metres from a trunk to the end of its longest shadow.
const TREE_REACH: f32 = 12.0;

#[derive(Debug)]
pub(super) struct Land {
    ground: Shape,
    woods: [(Shape, Vec<Instance>); 2],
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
                woods[rng.below(2) as usize].1.push(tree(plot, &mut rng));
            }
        }
        Self { ground: ground(map), woods }
    }

    pub(super) fn add_to(&self, scenery: &mut Scenery, outlook: &Outlook) {
        scenery.ground.add_unique(&self.ground);
        for (shape, trees) in &self.woods {
            let seen = trees.iter().filter(|tree| outlook.sees_within(tree.spot(), TREE_REACH));
            scenery.things.add_all(shape, seen.copied());
        }
    }
}

fn ground(map: Rect) -> Shape {
    let ((min, max), mut mesh) = (span(map), MeshBuilder::default());
    // A little under the floors, which so stand proud of it.
    let lawn = Paint::patterned(LAWN, Pattern::Grass).with(Paint::FLOOR);
    mesh.top(min.extend(0.0), max.extend(SLAB - 0.04), lawn);
    let verge = Paint::patterned(VERGE, Pattern::Dirt);
    mesh.top((min - 0.35).extend(0.0), (max + 0.35).extend(SLAB - 0.07), verge);
    mesh.top(
        Vec3::splat(-HORIZON),
        vec3(HORIZON, HORIZON, 0.0),
        Paint::patterned(MEADOW, Pattern::Grass),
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
    let tiers: [&[_]; 3] =
        [&[(1.2, 0.8), (0.4, 2.3)], &[(0.9, 2.0), (0.25, 3.2)], &[(0.6, 3.0), (0.0, 4.2)]];
    tree_shape(&tiers, &[(1.25, 0.6), (0.0, 4.2)])
}

fn oak() -> Shape {
    let crown = [(0.6, 1.0), (1.35, 1.7), (1.3, 2.5), (0.75, 3.15), (0.0, 3.35)];
    tree_shape(&[&crown], &[(1.2, 1.0), (1.4, 2.5), (0.0, 3.4)])
}

/// From afar it is one crown of five sides, with no trunk.
fn tree_shape(crowns: &[&[(f32, f32)]], outline: &[(f32, f32)]) -> Shape {
    let mut trunk = MeshBuilder::default();
    trunk.lathe(&[(0.2, 0.0), (0.14, 1.2)], 4, Paint::plain(BARK));
    let far = with_leaves(MeshBuilder::default(), &[outline], 5);
    Shape::with_stand_ins(vec![with_leaves(trunk, crowns, 7)], vec![far], 1.0)
}

fn with_leaves(mut mesh: MeshBuilder, crowns: &[&[(f32, f32)]], sides: u8) -> Piece {
    for rings in crowns {
        mesh.lathe(rings, sides, Paint::plain([255; 3]).with(Paint::TINTED));
    }
    mesh.into_piece()
}
