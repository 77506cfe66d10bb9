//! Finding ways across one room.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point};

use super::Game;
use crate::moves::{self, Move};
use crate::{Room, Spot, TileType};

impl Game {
    /// The fewest moves to a clicked tile of this room, as the enemies stand now.
    ///
    /// It ends by striking, opening, pulling or reading what is there, or by trying the door. It
    /// never enters a pit. Only its last move may be a slide, which need only cross the tile, so
    /// that a click does not solve an ice puzzle.
    pub fn route_to(&self, target: Point) -> Option<Vec<Dir>> {
        let (start, enemies) = (self.now.hero.at, self.enemy_tiles());
        let door = self.room().tile(target).kind?.door();
        if start == target {
            return Some(door.into_iter().collect());
        }
        let mut came_by: BTreeMap<Point, Dir> = BTreeMap::new();
        let mut queue = VecDeque::from([start]);
        while let Some(at) = queue.pop_front() {
            for dir in Dir::ALL {
                let ending =
                    |last: Option<Dir>| trace(&came_by, at).into_iter().chain([dir]).chain(last);
                match self.attempt(at, dir, target, &enemies) {
                    Attempt::Works => return Some(ending(None).collect()),
                    Attempt::Crosses => return Some(ending(door).collect()),
                    Attempt::Steps(to) if to != start && !came_by.contains_key(&to) => {
                        came_by.insert(to, dir);
                        queue.push_back(to);
                    }
                    Attempt::Steps(_) | Attempt::Fails => {}
                }
            }
        }
        None
    }

    fn attempt(&self, at: Point, dir: Dir, target: Point, enemies: &BTreeSet<Point>) -> Attempt {
        let (from, enemy_at) = (Spot::new(self.now.hero.room, at), |at| enemies.contains(&at));
        let crosses = || moves::travel(self.room(), at, dir, enemy_at).any(|on| on == target);
        match moves::plan(self.dungeon(), &self.now.progress, from, dir, enemy_at) {
            Move::Attack(on) | Move::Pull(on, _) | Move::Read(on) if on == target => Attempt::Works,
            Move::Open(chest) if chest.at == target => Attempt::Works,
            Move::Walk { fell: false, .. } if crosses() => Attempt::Crosses,
            Move::Walk { fell: false, to, .. } if to == at.step(dir) => Attempt::Steps(to),
            _ => Attempt::Fails,
        }
    }
}

/// What one move does for a hero who heads for a tile.
enum Attempt {
    /// It strikes, opens, pulls or reads what is on the tile.
    Works,
    /// It steps onto the tile, or slides over it.
    Crosses,
    /// It is a single step elsewhere.
    Steps(Point),
    Fails,
}

fn trace(came_by: &BTreeMap<Point, Dir>, mut at: Point) -> Vec<Dir> {
    let mut route = Vec::new();
    while let Some(&dir) = came_by.get(&at) {
        route.push(dir);
        at = at.step(dir.opposite());
    }
    route.reverse();
    route
}

/// The nearest tile to stand on that is not `taken`, on the same side of every wall and pit.
pub(super) fn nearest_free(
    room: &Room,
    from: Point,
    taken: impl Fn(Point) -> bool,
) -> Option<Point> {
    let mut seen = BTreeSet::from([from]);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        if room.can_stand(at) && !taken(at) {
            return Some(at);
        }
        let steps =
            Dir::ALL.into_iter().filter_map(|dir| moves::free_step(room, at, dir, |_| false));
        queue.extend(steps.filter(|to| !room.is(*to, TileType::Pit) && seen.insert(*to)));
    }
    None
}
