use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use turnkey_grid::{Dir, Point, Rng};

use super::Actor;
use crate::moves::free_step;
use crate::{Behaviour, Dungeon, EnemyKind, KindId, Room, RoomId};

/// A living enemy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Enemy {
    /// The tile that it started on, which tells it from the others in its room.
    pub id: Point,
    /// Its kind.
    pub kind: KindId,
    /// Where it is.
    pub at: Point,
    /// The life that it has left.
    pub life: u32,
    /// The life that it rolled.
    pub full_life: u32,
    /// The strength that it rolled.
    pub strength: u32,
    /// The armour that it rolled.
    pub armour: u32,
    /// The way that it will attack on its next turn, once it has taken aim or wound up.
    pub aim: Option<Dir>,
}

impl Enemy {
    /// How events name it.
    pub fn actor(&self) -> Actor {
        Actor::Enemy { id: self.id, kind: self.kind }
    }

    /// The tiles that its attack crosses. Walls, fixtures and other enemies cut it short.
    pub(super) fn line(
        &self,
        room: &Room,
        dir: Dir,
        reach: usize,
        enemies: &BTreeSet<Point>,
    ) -> impl Iterator<Item = Point> {
        let step = move |at: &Point| free_step(room, *at, dir, |to| enemies.contains(&to));
        std::iter::successors(step(&self.at), step).take(reach)
    }
}

impl EnemyKind {
    /// How many tiles away it can attack.
    pub(super) fn reach(&self) -> usize {
        if self.behaviour == Behaviour::Shoot { self.range.into() } else { 1 }
    }
}

/// A room's enemies as they start. Each rolls from its own sequence, so the way that the hero took
/// to the room, and edits elsewhere, change nothing.
pub(super) fn roll_room(dungeon: &Dungeon, id: RoomId, seed: u64) -> Vec<Enemy> {
    let room = dungeon.room(id);
    let roll_one = |(&at, &kind): (&Point, &KindId)| {
        let mut rng = Rng::keyed(seed, (dungeon.id.as_bytes(), room.name.as_bytes(), at));
        let mut roll = |range: &RangeInclusive<u32>| {
            range.start() + rng.below(range.end().saturating_sub(*range.start()).saturating_add(1))
        };
        let ranges = dungeon.kind(kind);
        let life = roll(&ranges.life);
        let (strength, armour) = (roll(&ranges.strength), roll(&ranges.armour));
        Enemy { id: at, kind, at, life, full_life: life, strength, armour, aim: None }
    };
    room.enemies.iter().map(roll_one).collect()
}

/// The life that a blow takes. Armour never stops one entirely, so every fight can end.
pub(super) fn damage(strength: u32, armour: u32) -> u32 {
    strength.saturating_sub(armour).max(strength.min(1))
}
