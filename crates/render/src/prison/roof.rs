//! Flat roofs over the buildings that end below the camera's level.

use glam::{Vec2, Vec3, vec2};
use turnkey_grid::{ChunkMask, Dir, Pos, Rect};
use turnkey_prison::{Pattern, Prison, RuleOption};

use super::chunk_mesh::{OVERLAP, rectangles};
use super::enclosure::Enclosure;
use super::exterior::Storey;
use super::patch::point_of;
use crate::camera::{corner, span};
use crate::{MeshBuilder, Paint, STOREY, Shape};

const FELT: Paint = Paint::patterned([112, 120, 130], Pattern::Slabs);
const COPING: Paint = Paint::plain([214, 206, 190]);
const DUCT: Paint = Paint::plain([170, 178, 184]);
const GRILLE: Paint = Paint::plain([74, 80, 90]);
const SKYLIGHT: Paint = Paint::plain([132, 176, 204]);
/// Above the tops of walls, and below the floor of the next level.
const HEIGHT: f32 = 0.04;
/// The width and the height of the low wall round a roof.
const PARAPET: (f32, f32) = (0.26, 0.3);

/// The roof over one chunk.
#[derive(Debug, PartialEq)]
pub(super) struct Roof {
    /// The chunk's corner, on the level above.
    origin: Pos,
    pub(super) tiles: ChunkMask,
    /// For each side, the tiles at which the roof ends there.
    rims: [ChunkMask; 4],
    /// Those that are far enough from the rims for a skylight or a fan.
    middle: ChunkMask,
    /// Whether its skylights shine at night.
    is_lit: bool,
}

impl Roof {
    /// Over what is inside the lower storey, where the upper one is open air.
    pub(super) fn over(
        prison: &Prison,
        enclosure: &Enclosure,
        [below, above]: &[Storey; 2],
    ) -> Option<Self> {
        let extent = prison.site().extent();
        let building = below.inside | (below.inside.grown() & below.shut);
        let built_over = enclosure.patch(extent, above.chunk, |it| it.sheltered | it.floored);
        let roof = building & !built_over;
        (!roof.own().is_empty()).then(|| Self {
            origin: extent.origin(above.chunk),
            tiles: roof.own(),
            rims: Dir::ALL.map(|side| (roof & !(roof | built_over).beside(side)).own()),
            middle: (!(!roof).grown().grown()).own(),
            is_lit: !prison.rules().has(RuleOption::Utilities),
        })
    }

    fn add_parapets(&self, mesh: &mut MeshBuilder) {
        for (side, rim) in Dir::ALL.into_iter().zip(self.rims) {
            for run in rectangles(rim) {
                let (mut min, mut max) = self.bounds(run, PARAPET.1);
                match side {
                    Dir::North => max.y = min.y + PARAPET.0,
                    Dir::East => min.x = max.x - PARAPET.0,
                    Dir::South => min.y = max.y - PARAPET.0,
                    Dir::West => max.x = min.x + PARAPET.0,
                }
                mesh.block(min, max, COPING);
            }
        }
    }

    /// Rows of skylights, and now and then a fan in place of one.
    fn add_fittings(&self, mesh: &mut MeshBuilder) {
        for at in self.middle.tiles().map(|index| self.origin.point() + point_of(index)) {
            if at.x % 4 != 1 || at.y % 5 != 2 {
                continue;
            }
            let base = self.origin.z as f32 * STOREY;
            let mut block = |half: Vec2, height: f32, paint| {
                let middle = corner(at) + 0.5;
                mesh.block(
                    (middle - half).extend(base),
                    (middle + half).extend(base + height),
                    paint,
                );
            };
            if (at.x / 4 + 2 * (at.y / 5)) % 3 == 0 {
                block(vec2(0.55, 0.45), 0.6, DUCT);
                block(vec2(0.32, 0.32), 0.66, GRILLE);
            } else {
                block(vec2(0.55, 0.95), 0.18, COPING);
                block(
                    vec2(0.43, 0.83),
                    0.22,
                    SKYLIGHT.with(if self.is_lit { Paint::SHINING } else { 0 }),
                );
            }
        }
    }

    fn bounds(&self, tiles: Rect, height: f32) -> (Vec3, Vec3) {
        let (min, max) = span(tiles);
        let origin = corner(self.origin.point()).extend(self.origin.z as f32 * STOREY);
        (origin + min.extend(0.0), origin + max.extend(height))
    }
}

pub(super) fn mesh(roofs: &[Roof]) -> Shape {
    let (mut felt, mut fittings) = (MeshBuilder::default(), MeshBuilder::default());
    for roof in roofs {
        for (min, max) in rectangles(roof.tiles).map(|area| roof.bounds(area, HEIGHT)) {
            felt.top(min - OVERLAP, max + OVERLAP, FELT);
        }
        roof.add_parapets(&mut fittings);
        roof.add_fittings(&mut fittings);
    }
    Shape::new(vec![fittings.into_piece(), felt.into_piece()])
}
