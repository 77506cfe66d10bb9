//! The masts round a yard, in a game whose rules have no darkness and so need no real lamps.

use std::sync::LazyLock;

use glam::{Vec2, vec3};
use turnkey_grid::{ChunkId, Dir, Extent, Point};

use super::enclosure::Enclosure;
use super::patch::point_of;
use crate::camera::{centre, heading};
use crate::{MeshBuilder, Paint, Shape};

/// A mast stands only where the yard's edges run on straight for so many tiles.
const CLEARANCE: i32 = 6;
/// From one mast to the next along a long edge.
const SPACING: i32 = 16;

/// The spot where each of a chunk's masts stands, and the way that it shines.
pub(super) fn masts(enclosure: &Enclosure, extent: Extent, chunk: ChunkId) -> Vec<(Vec2, Vec2)> {
    if enclosure.of(chunk).yards.is_empty() {
        return Vec::new();
    }
    let (yard, origin) = (enclosure.patch(extent, chunk, |it| it.yards), extent.origin(chunk));
    let far = |at: Point, way: Dir| (0..CLEARANCE).fold(at, |at, _| at.step(way));
    let is_edge = |at: Point, side: Dir| yard.has(at) && !yard.has(at.step(side));
    let mut masts = Vec::new();
    for at in (yard & (!yard).grown()).own().tiles().map(point_of) {
        let tile = origin.point() + at;
        for (index, side) in Dir::ALL.into_iter().enumerate().filter(|(_, it)| is_edge(at, *it)) {
            let next = Dir::ALL[(index + 1) % 4];
            let runs_on = |edge, way| is_edge(far(at, way), edge);
            let is_corner = is_edge(at, next) && runs_on(next, side.opposite());
            let along = if index % 2 == 0 { tile.x } else { tile.y };
            let out = match runs_on(side, next.opposite()) {
                true if is_corner => heading(side) + heading(next),
                true if along % SPACING == 0 && runs_on(side, next) => heading(side),
                _ => continue,
            };
            masts.push((centre(tile) + out * 0.42, -out.normalize()));
        }
    }
    masts
}

/// It is thinner and taller than the floodlight that can be built, and looks south.
pub(super) static MAST: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, steel) = (MeshBuilder::default(), Paint::plain([89, 99, 111]));
    mesh.block(vec3(0.45, 0.45, 0.0), vec3(0.55, 0.55, 4.4), steel);
    mesh.block(vec3(0.05, 0.44, 4.3), vec3(0.95, 0.56, 4.42), steel);
    for x in [0.05, 0.58] {
        let glass = Paint::plain([226, 232, 236]).with(Paint::SHINING);
        mesh.block(vec3(x, 0.5, 4.12), vec3(x + 0.37, 0.82, 4.36), glass);
    }
    mesh.finish()
});
