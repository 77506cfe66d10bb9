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
pub(crate) fn unfold(
    start: Pos,
    waypoints: impl Iterator<Item = Spot> + Clone,
    lane: u32,
) -> Vec<Pos> {
    let count = |(count, at), next| (count + steps_between(at, next), next);
    let (count, _) = waypoints.clone().map(Spot::pos).fold((1, start), count);
    let mut steps = Vec::with_capacity(count as usize);
    steps.push(start);
    let mut at = start;
    for waypoint in waypoints.map(Spot::pos) {
        while at.z != waypoint.z {
            at = step_toward(at, waypoint, lane);
            steps.push(at);
        }
        let (dx, dy) = (waypoint.x - at.x, waypoint.y - at.y);
        let (diagonals, straights) = (dx.abs().min(dy.abs()), (dx.abs() - dy.abs()).abs());
        let diagonal = (dx.signum(), dy.signum());
        let straight = if dx.abs() > dy.abs() { (diagonal.0, 0) } else { (0, diagonal.1) };
        let late = straights.min(lane as i32);
        for ((x, y), count) in
            [(straight, straights - late), (diagonal, diagonals), (straight, late)]
        {
            steps.extend((1..count + 1).map(|n| Pos::new(at.x + n * x, at.y + n * y, at.z)));
            at = Pos::new(at.x + count * x, at.y + count * y, at.z);
        }
    }
    steps
}

/// The steps to a waypoint in plain sight, or at the other end of stairs.
#[inline]
fn steps_between(a: Pos, b: Pos) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs()) + (a.z - b.z).abs()
}
