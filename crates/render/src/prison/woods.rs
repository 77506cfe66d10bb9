//! What stands around the map: woods on grass, cacti on sand, rocks in the sea and houses in town.

use std::sync::LazyLock;

use glam::{Vec2, vec2, vec3};
use turnkey_grid::{Point, Rng};
use turnkey_prison::Pattern;

use super::border::{self, Border, Ground};
use super::outlook::Outlook;
use super::plants::{TINTED, drift, fraction, planted, shaded};
use super::road::Road;
use crate::camera::{corner, span};
use crate::scene::Scenery;
use crate::shape::Piece;
use crate::{Instance, MeshBuilder, Paint, Shape};

const BARK: [u8; 3] = [112, 86, 66];
const LEAVES: [[u8; 3]; 6] =
    [[84, 128, 86], [98, 142, 84], [72, 116, 90], [122, 154, 82], [150, 158, 84], [186, 146, 76]];
const HAY: [u8; 3] = [226, 190, 104];
const RENDERS: [[u8; 3]; 4] = [[176, 112, 90], [206, 192, 166], [150, 104, 92], [164, 170, 172]];
/// Things stand this far from the map, so that they hide none of it, and thin out up to the second.
const WOODS: (u16, u16) = (4, 42);
/// At most one stands in a square of this side.
const SPACING: i32 = 3;
/// A house takes so many of those squares each way.
const HOUSE_PLOTS: i32 = 4;
/// Tiles from a row of houses to the trees between it and the next.
const HALF_BLOCK: i32 = SPACING * HOUSE_PLOTS / 2;
/// Metres from a trunk to the end of its longest shadow.
const REACH: f32 = 14.0;

#[derive(Clone, Copy)]
enum Kind {
    Pine,
    Oak,
    Bush,
    Boulder,
    Cactus,
    House,
}

static SHAPES: LazyLock<[Shape; 6]> =
    LazyLock::new(|| [pine(), oak(), bush(), boulder(), cactus(), house()]);

/// The instances of each kind.
#[derive(Debug, Default)]
pub(super) struct Woods([Vec<Instance>; 6]);

impl Woods {
    pub(super) fn new(border: &Border, road: Option<&Road>, seed: u64) -> Self {
        let (clearing, outer) = (border.map.grown(WOODS.0), border.map.grown(WOODS.1));
        let steps = |from: i32, to: i32| (from..=to).step_by(SPACING as usize);
        let plots = steps(outer.min().y, outer.max().y)
            .flat_map(|y| steps(outer.min().x, outer.max().x).map(move |x| Point::new(x, y)));
        let (mut woods, (min, max)) = (Self::default(), span(border.map));
        for plot in plots.filter(|&plot| !clearing.contains(plot)) {
            // Each plot draws its own lot, so that a change at the map's edge moves no other's tree.
            let (mut rng, at) = (Rng::keyed(seed, plot), corner(plot));
            let away = at.distance(at.clamp(min, max));
            let is_clear = |metres: f32| {
                let corners = [-metres, metres].map(|x| [vec2(x, -metres), vec2(x, metres)]);
                let is_same = |it: &Vec2| border.ground_at(at + *it) == border.ground_at(at);
                corners.as_flattened().iter().all(is_same)
                    && !road.is_some_and(|road| road.is_near(at, metres + 1.0))
            };
            let ground = border.ground_at(at);
            if border::pattern(ground) == Pattern::Blocks {
                let is_plot = |along: i32| along.div_euclid(SPACING) % HOUSE_PLOTS == 0;
                if is_plot(plot.x) && is_plot(plot.y) && away > 7.0 && is_clear(4.5) {
                    let turn = rng.below(2) as f32 / 4.0;
                    let house = planted(at.extend(0.0), 0.85 + 0.2 * fraction(&mut rng), turn);
                    woods.0[Kind::House as usize]
                        .push(house.tinted(RENDERS[rng.below(4) as usize]));
                } else if is_plot(plot.x + HALF_BLOCK) && rng.chance(2, 5) && is_clear(1.5) {
                    let tree =
                        planted(at.extend(0.0), 0.8 + 0.4 * fraction(&mut rng), fraction(&mut rng));
                    woods.0[Kind::Oak as usize].push(tree.tinted(LEAVES[rng.below(5) as usize]));
                }
                continue;
            }
            // They gather in copses, and thin out away from the map.
            let chance = (0.26 + 0.62 * drift(at)).max(0.04) * (1.2 - away / f32::from(WOODS.1));
            let grown =
                (fraction(&mut rng) < chance && is_clear(2.0)).then(|| native(ground, &mut rng));
            if let Some((kind, tint)) = grown.flatten() {
                let spot = at + vec2(fraction(&mut rng), fraction(&mut rng)) * 2.0 - 1.0;
                let placed =
                    planted(spot.extend(0.0), 0.7 + 0.7 * fraction(&mut rng), fraction(&mut rng));
                woods.0[kind as usize].push(placed.tinted(tint));
            }
        }
        woods
    }

    pub(super) fn add_to(&self, scenery: &mut Scenery, outlook: &Outlook) {
        for (shape, placed) in SHAPES.iter().zip(&self.0) {
            let seen = placed.iter().filter(|it| outlook.sees_within(it.spot(), REACH));
            scenery.things.add_all(shape, seen.copied());
        }
    }
}

/// Something that belongs on a kind of ground, with its colour.
fn native(ground: Ground, rng: &mut Rng) -> Option<(Kind, [u8; 3])> {
    let (leaves, stone) = (LEAVES[rng.below(11) as usize / 2], [146, 148, 142]);
    let earth = ground.map_or(stone, |it| shaded(it.def().colour.0, [0.86, 0.74, 0.7]));
    Some(match (border::pattern(ground), rng.below(100)) {
        (_, lot) if border::is_crop(ground) => (lot < 22).then_some((Kind::Bush, HAY))?,
        (Pattern::Grass | Pattern::Dirt, 0..36) => (Kind::Pine, LEAVES[rng.below(3) as usize]),
        (Pattern::Grass | Pattern::Dirt, 36..76) => (Kind::Oak, leaves),
        (Pattern::Grass | Pattern::Dirt, 76..96) => (Kind::Bush, leaves),
        (Pattern::Grass | Pattern::Dirt, _) | (Pattern::Water, 0..6) => (Kind::Boulder, stone),
        (Pattern::Sand, 0..20) => (Kind::Cactus, [104, 142, 96]),
        (Pattern::Sand, 20..40) => (Kind::Boulder, earth),
        (Pattern::Sand, 40..55) => (Kind::Bush, [160, 150, 98]),
        (Pattern::Gravel, 0..40) => (Kind::Boulder, stone),
        (Pattern::Gravel, 40..60) => (Kind::Pine, LEAVES[2]),
        _ => return None,
    })
}

fn pine() -> Shape {
    let tiers: [&[_]; 3] =
        [&[(1.2, 0.8), (0.4, 2.3)], &[(0.9, 2.0), (0.25, 3.2)], &[(0.6, 3.0), (0.0, 4.2)]];
    tree(&tiers, &[(1.25, 0.6), (0.0, 4.2)])
}

fn oak() -> Shape {
    let crown = [(0.6, 1.0), (1.35, 1.7), (1.3, 2.5), (0.75, 3.15), (0.0, 3.35)];
    tree(&[&crown], &[(1.2, 1.0), (1.4, 2.5), (0.0, 3.4)])
}

/// From afar it is one crown of five sides, with no trunk.
fn tree(crowns: &[&[(f32, f32)]], outline: &[(f32, f32)]) -> Shape {
    let mut trunk = MeshBuilder::default();
    trunk.lathe(&[(0.2, 0.0), (0.14, 1.2)], 4, Paint::plain(BARK));
    let far = with_leaves(MeshBuilder::default(), &[outline], 5);
    Shape::with_stand_ins(vec![with_leaves(trunk, crowns, 7)], vec![far], 1.0)
}

fn with_leaves(mut mesh: MeshBuilder, crowns: &[&[(f32, f32)]], sides: u8) -> Piece {
    crowns.iter().for_each(|rings| mesh.lathe(rings, sides, TINTED));
    mesh.into_piece()
}

fn bush() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.8, 0.0), (0.7, 0.6), (0.0, 0.95)], 6, TINTED);
    mesh.finish()
}

fn boulder() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(1.1, 0.0), (0.75, 0.8), (0.0, 1.05)], 5, TINTED);
    mesh.lathe_at(vec2(1.1, 0.5), &[(0.6, 0.0), (0.0, 0.5)], 4, TINTED);
    mesh.finish()
}

fn cactus() -> Shape {
    let mut mesh = MeshBuilder::default();
    mesh.lathe(&[(0.26, 0.0), (0.26, 2.5), (0.0, 2.75)], 5, TINTED);
    for (x, height) in [(0.62_f32, 1.0), (-0.58, 1.4)] {
        mesh.block(vec3(x.min(0.0), -0.13, height), vec3(x.max(0.0), 0.13, height + 0.26), TINTED);
        let arm = [(0.17, height), (0.17, height + 0.85), (0.0, height + 1.0)];
        mesh.lathe_at(vec2(x, 0.0), &arm, 4, TINTED);
    }
    mesh.finish()
}

/// Two storeys under a slate roof. Some of its windows shine at night.
fn house() -> Shape {
    let (mut mesh, slate) = (MeshBuilder::default(), Paint::plain([92, 100, 114]));
    mesh.block(vec3(-4.0, -3.0, 0.0), vec3(4.0, 3.0, 4.4), TINTED);
    for way in [1.0, -1.0] {
        let at = |x: f32, y: f32, z| vec3(x * way, y * way, z);
        mesh.face(
            &[at(-4.2, 0.0, 6.2), at(4.2, 0.0, 6.2), at(4.2, 3.3, 4.3), at(-4.2, 3.3, 4.3)],
            slate,
        );
        mesh.face(&[at(4.0, 0.0, 6.1), at(4.0, -3.0, 4.4), at(4.0, 3.0, 4.4)], TINTED);
        for (index, (x, z)) in
            [-2.9, -0.5, 1.9].into_iter().flat_map(|x| [(x, 0.8), (x, 2.8)]).enumerate()
        {
            let shine = if index % 3 == 1 { 0 } else { Paint::SHINING };
            let pane = [(x, z + 1.1), (x + 1.0, z + 1.1), (x + 1.0, z), (x, z)];
            mesh.face(&pane.map(|(x, z)| at(x, 3.02, z)), Paint::plain([70, 98, 124]).with(shine));
        }
    }
    mesh.finish()
}
