use std::fmt;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

use crate::Length;

const BITS: u32 = Extent::MAX_SIDE.ilog2();
const MASK: u32 = (1 << BITS) - 1;

/// A tile of a map in four bytes, as a crowd holds millions of them. Sorts as [`Pos`] does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Spot(u32);

impl Spot {
    /// Packs a tile that is on a map.
    #[inline]
    pub(crate) fn of(pos: Pos) -> Self {
        Self((pos.z as u32) << (2 * BITS) | (pos.y as u32) << BITS | pos.x as u32)
    }

    #[inline]
    pub(crate) fn pos(self) -> Pos {
        Pos::new((self.0 & MASK) as i32, (self.0 >> BITS & MASK) as i32, self.level())
    }

    #[inline]
    pub(crate) fn level(self) -> i32 {
        (self.0 >> (2 * BITS)) as i32
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// [`Length::unobstructed`], as a bare number.
    #[inline]
    pub(crate) fn span(self, other: Self) -> u32 {
        Length::unobstructed(self.pos(), other.pos()).0
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.pos())
    }
}

/// The next tile of a shortest walk to a waypoint in plain sight.
///
/// Its straight and diagonal steps may come in any order. `lane` straight ones are kept for last,
/// so walkers in different lanes cross a hall side by side.
#[inline]
pub(crate) fn step_toward(from: Pos, waypoint: Pos, lane: u32) -> Pos {
    if from.z != waypoint.z {
        return from.point().on(from.z + (waypoint.z - from.z).signum());
    }
    let (dx, dy) = (waypoint.x - from.x, waypoint.y - from.y);
    let straight = dx.unsigned_abs().abs_diff(dy.unsigned_abs()) > lane;
    let along_x = !straight || dx.abs() > dy.abs();
    let along_y = !straight || dy.abs() > dx.abs();
    let (x, y) = (dx.signum() * i32::from(along_x), dy.signum() * i32::from(along_y));
    Pos::new(from.x + x, from.y + y, from.z)
}

/// Every tile from `start` through the waypoints, both ends included.
pub(crate) fn unfold(start: Pos, waypoints: impl Iterator<Item = Spot>, lane: u32) -> Vec<Pos> {
    let mut steps = vec![start];
    let mut at = start;
    for waypoint in waypoints.map(Spot::pos) {
        // A leg has at most three runs of equal steps.
        while at != waypoint {
            let next = step_toward(at, waypoint, lane);
            let (dx, dy, dz) = (next.x - at.x, next.y - at.y, next.z - at.z);
            let (wide, tall) = ((waypoint.x - at.x).abs(), (waypoint.y - at.y).abs());
            let run = match (dx, dy) {
                (0, 0) => 1,
                (0, _) | (_, 0) if wide.min(tall) == 0 => wide.max(tall),
                (0, _) | (_, 0) => (wide - tall).abs() - lane as i32,
                _ => wide.min(tall),
            };
            let along = move |n| Pos::new(at.x + n * dx, at.y + n * dy, at.z + n * dz);
            steps.extend((1..run + 1).map(along));
            at = along(run);
        }
    }
    steps
}
