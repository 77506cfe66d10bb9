use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point, Pos};

use crate::tile::Key;
use crate::{Class, NavMap};

/// The search for a way through fewer doors gives up after this many tiles.
const MOST_TILES: usize = 8192;

/// Why there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blame {
    /// This door is closed to the class, and there would be a route if doors were not.
    Door(Pos),
    /// No door would help, and this blocked tile lies between the two sides.
    Wall(Pos),
    /// Nobody can stand on this end of the trip.
    Blocked(Pos),
    /// The ends lie on different levels, and no stairs join them.
    NoStairs,
}

impl NavMap {
    /// What keeps this class from walking between two tiles, or `None` if nothing does.
    pub fn blame(&self, from: Pos, to: Pos, class: Class) -> Option<Blame> {
        let (map, class) = self.seen_by(class);
        map.blame_own(from, to, class)
    }

    fn blame_own(&self, from: Pos, to: Pos, class: Class) -> Option<Blame> {
        if self.reachable(from, to, class) {
            return None;
        }
        if let Some(end) = [to, from].into_iter().find(|end| self.tile(*end).is_blocked()) {
            return Some(Blame::Blocked(end));
        }
        let Some(route) = self.route_for(from, to, Key::MASTER) else {
            return Some(self.wall_between(from, to).map_or(Blame::NoStairs, Blame::Wall));
        };
        // The route may cut through closed doors that can be walked around. Those are not to blame.
        let last = route.steps.iter().rposition(|step| self.reachable(from, *step, class));
        let barred = &route.steps[last.map_or(0, |last| last + 1)..];
        let doors = barred.iter().filter(|step| !self.passable(**step, class)).count();
        let better = (doors > 1).then(|| self.first_of_fewer_doors(from, to, class, doors));
        Some(Blame::Door(better.flatten().unwrap_or(barred[0])))
    }

    /// The first closed door on a way that has the fewest, if they are fewer than `doors`.
    fn first_of_fewer_doors(&self, from: Pos, to: Pos, class: Class, doors: usize) -> Option<Pos> {
        let is_shut = |pos| !self.passable(pos, class);
        let first = (to, usize::from(is_shut(to)));
        let (mut seen, mut pending) = (BTreeSet::from([to]), VecDeque::from([first]));
        while let Some((pos, passed)) = pending.pop_front() {
            if passed >= doors || seen.len() > MOST_TILES {
                break;
            }
            let up = self.terrain.climbs(pos).then(|| pos.above());
            let down = self.terrain.climbs(pos.below()).then(|| pos.below());
            for next in pos.sides().into_iter().chain(up).chain(down) {
                if is_shut(pos) && self.reachable(from, next, class) {
                    return Some(pos);
                } else if self.tile(next).is_blocked() || !seen.insert(next) {
                    continue;
                } else if is_shut(next) {
                    pending.push_back((next, passed + 1));
                } else {
                    pending.push_front((next, passed));
                }
            }
        }
        None
    }

    /// Looks from each end toward the other, and to all four sides, for the thinnest barrier.
    fn wall_between(&self, from: Pos, to: Pos) -> Option<Pos> {
        let reach = self.extent().width().max(self.extent().height());
        let looks = [(from, to), (to, from)].into_iter().flat_map(|(own, other)| {
            let sides = Dir::ALL.map(Dir::offset).map(|to| Point::new(to.x * reach, to.y * reach));
            let targets = [other.point()].into_iter().chain(sides.map(|far| own.point() + far));
            targets.filter_map(move |target| self.barrier(own, target, other))
        });
        looks.min_by_key(|(thickness, _)| *thickness).map(|(_, wall)| wall)
    }

    /// The thickness and first tile of what parts `own` from `other`'s side, along a line.
    fn barrier(&self, own: Pos, target: Point, other: Pos) -> Option<(u32, Pos)> {
        let side = |pos| self.component_for(pos, Key::MASTER);
        let (own_side, other_side) = (side(own), side(other));
        let mut barrier = None;
        let tiles = own.point().line_to(target).map(|point| point.on(own.z));
        for pos in tiles.take_while(|pos| self.extent().contains(*pos)) {
            match side(pos) {
                found if found == other_side => return barrier,
                found if found == own_side => barrier = None,
                _ => barrier.get_or_insert((0, pos)).0 += 1,
            }
        }
        None
    }
}
