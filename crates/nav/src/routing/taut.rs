//! Which edges can follow which on a shortest route.
//!
//! A shortest route is taut: it turns by more than 45° only to round a corner. Any other turn can
//! be cut short next to the portal, so a search need not try it. In the open, where a portal has
//! dozens of edges, that rules out most of them.

use turnkey_grid::{Point, Pos};

use crate::terrain::Terrain;

/// The direction of an edge, in sixteenths of a turn clockwise from north. An even number is one
/// of the eight directions of a step. An odd number is any mix of the two steps beside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading(u8);

/// A set of headings, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Headings(u16);

/// The corners that a route can round at a portal. There is a bit for each of the four squares of
/// 2×2 tiles that hold the portal, clockwise from north-east. It is set if no diagonal may cross.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Corners(u8);

impl Heading {
    /// The heading of stairs, and of an edge of no length. It may follow and precede any other.
    const NONE: Self = Self(16);

    /// The heading of an edge that leads so far east and south.
    #[inline]
    pub(super) fn of(dx: i32, dy: i32) -> Self {
        // Each row holds the headings for one side of north and south, from west to east. Each
        // group of three is for an edge that is taller than wide, square, and wider than tall.
        const HEADINGS: [[[u8; 3]; 3]; 3] = [
            [[15, 14, 13], [0; 3], [1, 2, 3]],
            [[12; 3], [Heading::NONE.0; 3], [4; 3]],
            [[9, 10, 11], [8; 3], [7, 6, 5]],
        ];
        let [row, column, slope] = [dy, dx, dx.abs() - dy.abs()].map(|n| (n.signum() + 1) as usize);
        Self(HEADINGS[row][column][slope])
    }

    #[inline]
    pub(super) fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline]
    pub(super) fn bits(self) -> u8 {
        self.0
    }
}

impl Headings {
    pub(super) const ALL: Self = Self(u16::MAX);

    /// The set of these headings. With stairs among them, it is the set of all.
    pub(super) fn of(headings: impl Iterator<Item = Heading>) -> Self {
        let bits = headings.fold(0_u32, |bits, heading| bits | 1 << heading.0);
        u16::try_from(bits).map_or(Self::ALL, Self)
    }

    #[inline]
    pub(super) fn contains(self, heading: Heading) -> bool {
        (u32::from(self.0) | 1 << Heading::NONE.0) >> heading.0 & 1 == 1
    }

    #[inline]
    pub(super) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Corners {
    pub(super) fn around(terrain: &Terrain, pos: Pos) -> Self {
        let is_blocked = |(x, y)| {
            let square = [(0, 0), (x, 0), (0, y), (x, y)];
            !square.into_iter().all(|(x, y)| terrain.is_plain(pos + Point::new(x, y)))
        };
        let blocked = [(1, -1), (1, 1), (-1, 1), (-1, -1)].map(is_blocked);
        Self(blocked.into_iter().rev().fold(0, |bits, blocked| bits << 1 | u8::from(blocked)))
    }

    /// The headings in which a shortest route can leave, if it arrives in this one.
    #[inline]
    pub(super) fn exits(self, arrival: Heading) -> Headings {
        static EXITS: [[Headings; 17]; 16] = {
            let (mut table, mut index) = ([[Headings::ALL; 17]; 16], 0);
            while index < 16 * 16 {
                table[index / 16][index % 16] = exits((index / 16) as u8, (index % 16) as u8);
                index += 1;
            }
            table
        };
        EXITS[usize::from(self.0)][usize::from(arrival.0)]
    }
}

/// The steps of an edge can be walked in any order. So a turn between two edges is taut only if
/// it is taut for each kind of step that the first can end on and the second can begin with.
const fn exits(corners: u8, arrival: u8) -> Headings {
    let (mut bits, mut exit) = (0, 0);
    while exit < 16 {
        let (last, first) = (steps(arrival), steps(exit));
        let taut = is_taut(corners, last[0], first[0])
            && is_taut(corners, last[0], first[1])
            && is_taut(corners, last[1], first[0])
            && is_taut(corners, last[1], first[1]);
        bits |= (taut as u16) << exit;
        exit += 1;
    }
    Headings(bits)
}

/// The two kinds of step in a heading, in eighths of a turn. They are equal for an even heading.
const fn steps(heading: u8) -> [u8; 2] {
    [heading / 2, heading.div_ceil(2) % 8]
}

/// Whether there is no shorter way between the ends of two steps, given in eighths of a turn.
const fn is_taut(corners: u8, before: u8, after: u8) -> bool {
    let is_straight = before.is_multiple_of(2);
    // The square on the inside of a right angle.
    let inside = match (after + 8 - before) % 8 {
        0 | 1 | 7 => return true,
        2 if is_straight => after / 2,
        6 if is_straight => (after / 2 + 3) % 4,
        _ => return false,
    };
    corners >> inside & 1 == 1
}
