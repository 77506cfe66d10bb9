use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Dir, Point, Rng};

use super::Actor;
use crate::{Behaviour, Dungeon, EnemyKind, KindId, Post, Room, RoomId, Shield};

/// A living enemy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// The tile that it started on, which tells it from the others in its room. One that was
    /// summoned has a point outside the room.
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
    pub(crate) mind: Mind,
}

/// What the behaviours of format 2 remember. An enemy that has none of them never changes this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Mind {
    pub(crate) facing: Option<Dir>,
    /// The turns for which it is still helpless.
    pub(crate) dazed: u8,
    /// How far it has come on its round, or through the ways that it faces.
    pub(crate) leg: u8,
    /// The turns that it has paused, or the steps that it has fled.
    pub(crate) waited: u8,
    /// The turns that it has spent towards its next summoning.
    pub(crate) chanted: u8,
    /// Whether switches keep it out of the room.
    pub(crate) hidden: bool,
}

/// An enemy of format 1 has the hash that it had in the first release.
impl Hash for Enemy {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { id, kind, at, life, full_life, strength, armour, aim, mind } = self;
        (id, kind, at, life, full_life, strength, armour, aim).hash(state);
        if *mind != Mind::default() {
            mind.hash(state);
        }
    }
}

impl Enemy {
    /// How events name it.
    pub fn actor(&self) -> Actor {
        Actor::Enemy { id: self.id, kind: self.kind }
    }

    /// The way that it faces, if its shield, its sight or its round makes that matter.
    pub fn facing(&self) -> Option<Dir> {
        self.mind.facing
    }

    /// The turns for which it is still helpless.
    pub fn dazed(&self) -> u8 {
        self.mind.dazed
    }

    /// How it fights, in the phase that it is in.
    pub fn traits<'a>(&self, dungeon: &'a Dungeon) -> &'a EnemyKind {
        dungeon.kind(self.kind).at_life(self.life)
    }

    /// Whether another called it up.
    pub fn is_summoned(&self) -> bool {
        self.id.x < 0
    }

    /// The id of the one in this place among those that it summons.
    pub(super) fn minion_id(&self, slot: u8) -> Point {
        Point::new(-1 - self.id.x - i32::from(slot) * Room::MAX_SIDE, self.id.y)
    }

    /// The id of the enemy that summoned it.
    pub(super) fn summoner(&self) -> Option<Point> {
        self.is_summoned().then(|| Point::new((-1 - self.id.x) % Room::MAX_SIDE, self.id.y))
    }

    /// Whether it turns aside a blow or an arrow that goes this way.
    pub(super) fn parries(&self, dungeon: &Dungeon, dir: Dir) -> bool {
        self.mind.dazed == 0
            && self.traits(dungeon).shield.is_some_and(|shield| match shield {
                Shield::Front => self.mind.facing == Some(dir.opposite()),
                Shield::All => true,
            })
    }

    /// Turns it, if the way that it faces matters.
    pub(super) fn face(&mut self, dir: Dir) {
        self.mind.facing = self.mind.facing.map(|_| dir);
    }

    /// One as it starts, but for its `wounds`. Each rolls from its own sequence, so the way that the
    /// hero took to the room, and edits elsewhere, change nothing.
    pub(super) fn roll(dice: Dice<'_>, id: Point, kind: KindId, wounds: u32) -> Self {
        let Dice { dungeon, room, seed } = dice;
        let mut rng = Rng::keyed(seed, (dungeon.id.as_bytes(), room.name.as_bytes(), id));
        let mut roll = |range: &RangeInclusive<u32>| {
            range.start() + rng.below(range.end().saturating_sub(*range.start()).saturating_add(1))
        };
        let ranges = dungeon.kind(kind);
        let full_life = roll(&ranges.life);
        let life = full_life.saturating_sub(wounds).max(1);
        let (strength, armour) =
            (roll(&ranges.at_life(life).strength), roll(&ranges.at_life(life).armour));
        let facing =
            ranges.forms().any(EnemyKind::has_front).then(|| first_facing(id, room.posts.get(&id)));
        let mind = Mind { facing, ..Mind::default() };
        Self { id, kind, at: id, life, full_life, strength, armour, aim: None, mind }
    }
}

/// What the enemies of one room are rolled from.
#[derive(Clone, Copy)]
pub(super) struct Dice<'a> {
    dungeon: &'a Dungeon,
    room: &'a Room,
    seed: u64,
}

impl<'a> Dice<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, room: RoomId, seed: u64) -> Self {
        Self { dungeon, room: dungeon.room(room), seed }
    }

    /// The room's enemies as they start.
    pub(super) fn roll_room(self) -> Vec<Enemy> {
        self.room.enemies.iter().map(|(at, kind)| Enemy::roll(self, *at, *kind, 0)).collect()
    }
}

impl EnemyKind {
    fn has_front(&self) -> bool {
        self.watch > 0 || self.shield == Some(Shield::Front) || self.behaviour == Behaviour::Patrol
    }
}

/// The way that the author gave, or else along its round, or else south.
pub(super) fn first_facing(start: Point, post: Option<&Post>) -> Dir {
    let along = |post: &Post| Some(start.toward(*post.round.first()?));
    post.and_then(|post| post.facing.first().copied().or_else(|| along(post))).unwrap_or(Dir::South)
}

/// The life that a blow takes. Armour never stops one entirely, so every fight can end.
pub(super) fn damage(strength: u32, armour: u32) -> u32 {
    strength.saturating_sub(armour).max(strength.min(1))
}
