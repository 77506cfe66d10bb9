//! The windows and stone bands on the outer faces of a building.

use glam::Vec3;
use turnkey_grid::{Dir, Pos, Rng};
use turnkey_prison::{Prison, RuleOption};

use super::enclosure::Enclosure;
use super::exterior::Storey;
use super::fixtures::WINDOW;
use crate::camera::{centre, heading};
use crate::{MeshBuilder, Paint, SLAB, STOREY, Shape, floor_height};

const STONE: Paint = Paint::plain([214, 206, 190]).with(Paint::SQUASHED);
const GLASS: Paint = Paint::plain([70, 98, 124]).with(Paint::SQUASHED);
const CLEAR_GLASS: Paint = Paint::plain([159, 214, 245]).with(Paint::SQUASHED);
const IRON: Paint = Paint::plain([52, 56, 66]).with(Paint::SQUASHED);

/// Something on one face of a wall's tile.
#[derive(Debug, PartialEq)]
pub(super) struct Facade {
    wall: Pos,
    side: Dir,
    feature: Feature,
    /// Whether its glass shines at night.
    is_lit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Feature {
    /// Along the top of a storey.
    Band,
    /// A barred window that is only for show.
    Window,
    /// The same where the rules have windows of their own, which it must not be taken for.
    Slit,
    /// The pane of a window that the player has built.
    Pane,
}

impl Facade {
    /// Those of one storey, for a camera on `level`.
    pub(super) fn all(
        prison: &Prison,
        enclosure: &Enclosure,
        storey: &Storey,
        level: i32,
    ) -> Vec<Self> {
        let Storey { chunk, inside, shut } = *storey;
        let (extent, mut all) = (prison.site().extent(), panes(prison, storey));
        if enclosure.of(chunk).walls.is_empty() {
            return all;
        }
        let is_below = extent.origin(chunk).z < level;
        let opening = match prison.rules().set().number() {
            1 => Some(Feature::Window),
            _ => is_below.then_some(Feature::Slit),
        };
        let walls = enclosure.patch(extent, chunk, |it| it.walls);
        for side in Dir::ALL {
            let outer = walls & inside.grown() & !(inside | shut).beside(side);
            let along =
                if matches!(side, Dir::North | Dir::South) { Dir::East } else { Dir::South };
            let plain = walls.beside(along) & walls.beside(along.opposite());
            let bays = (plain & inside.beside(side.opposite())).own();
            for index in outer.own().tiles() {
                let wall = extent.pos(chunk, index);
                let room = wall.step(side.opposite());
                all.extend(is_below.then_some(Self {
                    wall,
                    side,
                    feature: Feature::Band,
                    is_lit: false,
                }));
                let is_in_step = if along == Dir::East { wall.x } else { wall.y } % 2 == 1;
                let is_free = || [room, wall.step(side)].iter().all(|at| !has_window(prison, *at));
                if let Some(feature) =
                    opening.filter(|_| is_in_step && bays.get(index) && is_free())
                {
                    all.push(Self { wall, side, feature, is_lit: is_lit(prison, room) });
                }
            }
        }
        all
    }

    /// A rectangle about the middle of the face, that stands proud of it by so many metres.
    fn plate(
        &self,
        mesh: &mut MeshBuilder,
        across: [f32; 2],
        up: [f32; 2],
        proud: f32,
        paint: Paint,
    ) {
        let (out, floor) = (heading(self.side), floor_height(self.wall.z));
        let middle = centre(self.wall.point()) + out * (0.5 + proud);
        let ends = across.map(|offset| middle + out.perp() * offset);
        let (min, max) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let [min, max]: [Vec3; 2] = [min.extend(floor + up[0]), max.extend(floor + up[1])];
        mesh.side(min, max, self.side, paint);
    }
}

/// Both faces of each window that was built. The one that looks away from a lit tile shines.
fn panes(prison: &Prison, storey: &Storey) -> Vec<Facade> {
    let windows = prison.site().objects_in(storey.chunk).filter(|it| it.kind.name() == WINDOW);
    let faces = windows.flat_map(|window| {
        let wall = window.at.step(window.facing.opposite());
        [window.facing, window.facing.opposite()].map(|side| {
            let behind = wall.step(side.opposite());
            let is_indoors = || prison.rooms().at(behind).is_some_and(|it| it.kind.def().indoor);
            let is_lit = is_lit(prison, behind) && (behind == window.at || is_indoors());
            Facade { wall, side, feature: Feature::Pane, is_lit }
        })
    });
    faces.collect()
}

fn has_window(prison: &Prison, at: Pos) -> bool {
    prison.site().fitting_at(at).is_some_and(|it| it.kind.name() == WINDOW)
}

/// Without utilities every room has light, and a few have drawn their blinds.
fn is_lit(prison: &Prison, at: Pos) -> bool {
    match prison.rules().has(RuleOption::Utilities) {
        true => prison.is_lit(at),
        false => Rng::keyed(prison.seed(), at).chance(4, 5),
    }
}

pub(super) fn mesh(facades: &[Facade]) -> Shape {
    let mut mesh = MeshBuilder::default();
    for it in facades {
        let shine = if it.is_lit { Paint::SHINING } else { 0 };
        let mut plate = |across, up, proud, paint| it.plate(&mut mesh, across, up, proud, paint);
        match it.feature {
            Feature::Band => plate([-0.51, 0.51], [STOREY - 0.34, STOREY - SLAB], 0.01, STONE),
            Feature::Window => {
                plate([-0.42, 0.42], [0.9, 2.3], 0.01, STONE);
                plate([-0.33, 0.33], [1.04, 2.2], 0.02, GLASS.with(shine));
                plate([-0.14, -0.09], [1.04, 2.2], 0.03, IRON);
                plate([0.09, 0.14], [1.04, 2.2], 0.03, IRON);
            }
            Feature::Slit => {
                plate([-0.22, 0.22], [1.05, 2.25], 0.01, STONE);
                plate([-0.13, 0.13], [1.15, 2.15], 0.02, GLASS.with(shine));
            }
            // It lies between the model's own pane and its bars.
            Feature::Pane => plate([-0.36, 0.36], [1.06, 2.5], 0.057, CLEAR_GLASS.with(shine)),
        }
    }
    mesh.finish()
}
