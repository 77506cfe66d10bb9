//! Cables and pipes. They are gathered with the scenery, so that laying one rebuilds no mesh.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::{ChunkId, ChunkMask, Dir, Pos};
use turnkey_prison::{Site, Tile, Utility};

use super::outlook::Outlook;
use crate::camera::{centre, heading};
use crate::scene::Scenery;
use crate::{Instance, MeshBuilder, Paint, SLAB, STOREY, Shape, floor_height};

/// Metres from the middle of a tile to its cable in one diagonal direction, and to its pipe in the other.
const APART: f32 = 0.16;

/// The shapes that one utility's lines are made of. Each is about the middle of its tile.
struct Parts {
    /// From the middle of its tile to that of the next one south.
    length: Shape,
    /// Where a line ends, turns or branches.
    joint: Shape,
    /// Up to the level above.
    riser: Shape,
}

/// Where the line of a utility crosses a tile.
pub(super) fn spot(at: Pos, utility: Utility) -> Vec3 {
    let aside = if utility == Utility::Power { -APART } else { APART };
    (centre(at.point()) + Vec2::splat(aside)).extend(floor_height(at.z))
}

pub(super) fn add_to(
    scenery: &mut Scenery,
    site: &Site,
    outlook: &Outlook,
    chunk: ChunkId,
    shown: ChunkMask,
) {
    for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
        for &utility in Utility::ALL.iter().filter(|it| tile.carries(**it) && shown.get(index)) {
            let at = site.extent().pos(chunk, index);
            if outlook.sees(spot(at, utility)) {
                pieces(at, utility, |at| site.tile(at))
                    .for_each(|(shape, instance)| scenery.things.add(shape, instance));
            }
        }
    }
}

/// What is drawn for one tile of a line. Each length belongs to the tile at its north or west end.
pub(super) fn pieces(
    at: Pos,
    utility: Utility,
    tile: impl Fn(Pos) -> Tile,
) -> impl Iterator<Item = (&'static Shape, Instance)> {
    let parts = if utility == Utility::Power { &*CABLE } else { &*PIPE };
    let goes = |side| tile(at.step(side)).carries(utility);
    let [north, east, south, west] = [Dir::North, Dir::East, Dir::South, Dir::West].map(goes);
    let is_straight = north == south && east == west && north != east;
    let toward = |side| Instance::standing(spot(at, utility), heading(side));
    [
        south.then(|| (&parts.length, toward(Dir::South))),
        east.then(|| (&parts.length, toward(Dir::East))),
        (!is_straight).then(|| (&parts.joint, toward(Dir::South))),
        tile(at.above()).carries(utility).then(|| (&parts.riser, toward(Dir::South).squashed())),
    ]
    .into_iter()
    .flatten()
}

/// A cable is thin and dark, with yellow boxes. A pipe is twice as thick, and blue.
static CABLE: LazyLock<Parts> = LazyLock::new(|| Parts::new(0.035, [58, 54, 60], [240, 196, 60]));
static PIPE: LazyLock<Parts> = LazyLock::new(|| Parts::new(0.07, [86, 150, 208], [52, 104, 160]));

impl Parts {
    fn new(half: f32, line: [u8; 3], fitting: [u8; 3]) -> Self {
        let block = |half: f32, reach: f32, height: f32, colour| {
            let mut mesh = MeshBuilder::default();
            let (min, max) =
                (vec3(0.5 - half, 0.5 - half, -0.04), vec3(0.5 + half, 0.5 + reach, height));
            mesh.block(min, max, Paint::plain(colour));
            mesh.finish()
        };
        Self {
            length: block(half, 1.0, half, line),
            joint: block(half + 0.05, half + 0.05, half + 0.04, fitting),
            riser: block(half + 0.02, half + 0.02, STOREY - SLAB, fitting),
        }
    }
}
