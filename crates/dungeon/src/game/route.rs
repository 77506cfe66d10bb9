//! Finding ways across one room.

use std::collections::{BTreeMap, VecDeque};

use turnkey_grid::{Dir, Point};

use super::Game;
use crate::rules::Move;
use crate::{Lock, TileType};

impl Game {
    /// The fewest moves to a clicked tile of this room, as the enemies stand now.
    ///
    /// It ends by striking, opening, pulling or reading what is there, or by trying the door. It
    /// never enters a pit. Only its last move may be a slide, which need only cross the tile, so
    /// that a click does not solve an ice puzzle. It crosses no spikes, crumbling floor or teleporter,
    /// pushes only a block beside the hero, and does not try a door that looks like a wall.
    pub fn route_to(&self, target: Point) -> Option<Vec<Dir>> {
        let (start, is_seen) = (self.hero().at, self.ground().lock(target) != Some(Lock::Hidden));
        let door = self.room().tile(target).kind?.door().filter(|_| is_seen);
        if start == target {
            return Some(door.into_iter().collect());
        }
        let mut came_by: BTreeMap<Point, Dir> = BTreeMap::new();
        let mut queue = VecDeque::from([start]);
        while let Some(at) = queue.pop_front() {
            for dir in Dir::ALL {
                let ending =
                    |last: Option<Dir>| trace(&came_by, at).into_iter().chain([dir]).chain(last);
                match self.attempt(at, dir, target) {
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

    fn attempt(&self, at: Point, dir: Dir, target: Point) -> Attempt {
        let enemy_at = |at| self.frame.now.has_enemy_at(at);
        let crosses = || self.ground().travel(at, dir, enemy_at).any(|on| on == target);
        let is_next = at.step(dir) == target;
        match self.plan(at, dir) {
            Move::Attack(_) | Move::Pull(..) | Move::Read(_) | Move::Open(_) if is_next => {
                Attempt::Works
            }
            Move::Talk { .. } | Move::Unseen if is_next => Attempt::Works,
            Move::Blast { .. } | Move::Refused(_)
                if self.room().beyond(at, dir) == Some(target) =>
            {
                Attempt::Works
            }
            // From any other side, a click could ruin a puzzle.
            Move::Walk(walk) if walk.push.is_some() => match is_next && at == self.hero().at {
                true => Attempt::Works,
                false => Attempt::Fails,
            },
            Move::Walk(walk) if !walk.fell && crosses() => Attempt::Crosses,
            Move::Walk(walk) if !walk.fell && walk.to == at.step(dir) && walk.warp.is_none() => {
                let is_treacherous = self.room().is(walk.to, TileType::Spikes)
                    || self.room().is(walk.to, TileType::Crumbling)
                        && !self.is_filled(self.ground().spot(walk.to));
                if is_treacherous { Attempt::Fails } else { Attempt::Steps(walk.to) }
            }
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
