//! The tiles that an enemy sees, and those that its attack or a blast would cover.

use turnkey_grid::{Dir, Point, Rect};

use super::Enemy;
use crate::rules::Ground;
use crate::{Behaviour, EnemyKind};

impl Enemy {
    /// Whether a tile is in its cone of sight, which is a tile wider on each side with each tile of
    /// its length. Walls, fixtures and blocks cast shadows.
    pub(super) fn sees(&self, ground: Ground<'_>, tile: Point) -> bool {
        let Some(facing) = self.mind.facing.filter(|_| self.mind.dazed == 0) else { return false };
        let gap = tile - self.at;
        let along = |dir: Dir| dir.offset().x * gap.x + dir.offset().y * gap.y;
        let (ahead, right) = (along(facing), along(facing.clockwise()));
        if ahead > self.traits(ground.dungeon).watch.into() || right.abs() >= ahead {
            return false;
        }
        // Otherwise an enemy that faces a wall would see a few far tiles beyond it, and none in
        // between.
        if ground.free_step(self.at, facing, |_| false).is_none() {
            return false;
        }
        let side = if right > 0 { facing.clockwise() } else { facing.clockwise().opposite() };
        let (mut at, mut aside) = (self.at, 0);
        for step in 1..=ahead {
            let drifts = (step * right.abs() + (ahead - 1) / 2) / ahead > aside;
            aside += i32::from(drifts);
            let next = match drifts {
                true => diagonal(ground, at, facing, side),
                false => ground.free_step(at, facing, |_| false),
            };
            let Some(next) = next else { return false };
            at = next;
        }
        true
    }

    pub(super) fn cone(&self, ground: Ground<'_>) -> Vec<Point> {
        let near = Rect::at(self.at).grown(self.traits(ground.dungeon).watch.into());
        near.points().filter(|tile| self.sees(ground, *tile)).collect()
    }

    /// The tiles that its attack this way covers. Walls, fixtures, blocks and others cut it short.
    pub(super) fn reach(
        &self,
        ground: Ground<'_>,
        dir: Dir,
        enemy_at: impl Fn(Point) -> bool,
    ) -> Vec<Point> {
        let kind = self.traits(ground.dungeon);
        let line = ground.line(self.at, dir, enemy_at);
        match kind.behaviour {
            Behaviour::Charge => {
                let mut has_fallen = false;
                line.take_while(|at| !std::mem::replace(&mut has_fallen, ground.is_hole(*at)))
                    .collect()
            }
            Behaviour::Shoot => line.take(kind.range.into()).collect(),
            _ if kind.sweeps => around(ground, self.at).collect(),
            _ => line.take(1).collect(),
        }
    }
}

impl EnemyKind {
    /// From how many tiles away it starts an attack.
    pub(super) fn striking_distance(&self) -> usize {
        match self.behaviour {
            Behaviour::Shoot | Behaviour::Charge => self.range.into(),
            Behaviour::Flee | Behaviour::Summon | Behaviour::Still => 0,
            Behaviour::Guard | Behaviour::Hunt | Behaviour::Patrol => 1,
        }
    }
}

/// The tile one step each of two ways, if there is a clear way round the corner.
fn diagonal(ground: Ground<'_>, from: Point, first: Dir, second: Dir) -> Option<Point> {
    let by = |a, b| ground.free_step(ground.free_step(from, a, |_| false)?, b, |_| false);
    by(first, second).or_else(|| by(second, first))
}

/// Those of the eight tiles around one that nothing shelters.
fn around(ground: Ground<'_>, at: Point) -> impl Iterator<Item = Point> {
    let pair = move |dir: Dir| {
        [ground.free_step(at, dir, |_| false), diagonal(ground, at, dir, dir.clockwise())]
    };
    Dir::ALL.into_iter().flat_map(pair).flatten()
}

/// A tile, and those beside it that no wall shelters.
pub(super) fn blast(ground: Ground<'_>, at: Point) -> Vec<Point> {
    let beside = Dir::ALL.into_iter().filter_map(|dir| ground.room.beyond(at, dir));
    std::iter::once(at).chain(beside).collect()
}
