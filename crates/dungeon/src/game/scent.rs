//! How far an enemy is from where it wants to be.

use std::collections::VecDeque;

use turnkey_grid::{Dir, Point};

use crate::TileType;
use crate::rules::Ground;

/// The moves from each tile of a room to a goal. It is one search backwards from the goal, however
/// many enemies follow it.
pub(super) struct Scent(Vec<u8>);

impl Scent {
    /// The scent of a tile from which the goal cannot be reached.
    pub(super) const FAR: u8 = u8::MAX;

    /// Searches outward for at most `most` moves, from the goal or from the tiles that are one move
    /// away from it.
    pub(super) fn spread(
        ground: Ground<'_>,
        sources: impl Iterator<Item = Point>,
        moves: u8,
        solid: impl Fn(Point) -> bool + Copy,
    ) -> Self {
        let (room, most) = (ground.room, moves.min(Self::FAR - 1));
        let mut scent = vec![Self::FAR; room.rect().area() as usize];
        let mut queue = VecDeque::new();
        let mut reach = |queue: &mut VecDeque<_>, at: Point, moves: u8| {
            let known = room.index(at).map(|index| &mut scent[index]);
            if let Some(known) = known.filter(|known| **known == Self::FAR && !ground.is_hole(at)) {
                *known = moves;
                queue.push_back((at, moves));
            }
        };
        sources.for_each(|at| reach(&mut queue, at, 1));
        while let Some((at, moves)) = queue.pop_front().filter(|next| next.1 < most) {
            for dir in Dir::ALL {
                let slides_on =
                    room.is(at, TileType::Ice) && ground.free_step(at, dir, solid).is_some();
                if !slides_on {
                    let origins = ground.travel(at, dir.opposite(), solid);
                    origins.for_each(|origin| reach(&mut queue, origin, moves + 1));
                }
            }
        }
        Self(scent)
    }

    pub(super) fn at(&self, ground: Ground<'_>, at: Point) -> u8 {
        ground.room.index(at).map_or(Self::FAR, |index| self.0[index])
    }
}
