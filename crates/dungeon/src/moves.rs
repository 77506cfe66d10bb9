//! The one rule of movement. The hero, the enemies, routes and the checker all go by it.

use turnkey_grid::{Dir, Point};

use crate::progress::{Mark, Progress};
use crate::{Dungeon, Fixture, ItemId, Room, Spot, SwitchId, TileType};

/// What keeps a door shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lock {
    /// It leads nowhere.
    Sealed,
    /// A lever or a plate works it.
    Switch,
    /// It needs this item.
    Key(ItemId),
}

/// The verdict on a move, made without changing anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Blocked,
    Refused(Lock),
    /// Through a door, unlocking it with `key`.
    Through {
        to: Spot,
        key: Option<ItemId>,
    },
    Attack(Point),
    Open(Spot),
    Pull(Point, SwitchId),
    Read(Point),
    /// A step or a slide, over `plates` that were not yet pressed. `fell` says that `to` is a pit.
    Walk {
        to: Point,
        fell: bool,
        plates: Vec<(Point, SwitchId)>,
    },
}

impl Move {
    /// Where it leaves a hero who began at `from`.
    pub(crate) fn end(&self, from: Spot) -> Spot {
        match *self {
            Self::Through { to, .. } => to,
            Self::Walk { to, fell: false, .. } => Spot::new(from.room, to),
            _ => from,
        }
    }
}

/// Judges the hero's move. `enemy_at` tells which tiles of the room hold an enemy.
pub(crate) fn plan(
    dungeon: &Dungeon,
    progress: &Progress,
    from: Spot,
    dir: Dir,
    enemy_at: impl Fn(Point) -> bool,
) -> Move {
    let room = dungeon.room(from.room);
    if room.tile(from.at).kind.and_then(TileType::door) == Some(dir) {
        return use_door(dungeon, progress, from);
    }
    let Some(next) = room.beyond(from.at, dir) else { return Move::Blocked };
    if enemy_at(next) {
        return Move::Attack(next);
    }
    let ahead = Spot::new(from.room, next);
    match room.fixtures.get(&next) {
        Some(Fixture::Chest { .. }) if !progress.has(Mark::Opened(ahead)) => Move::Open(ahead),
        Some(Fixture::Lever(switch)) => Move::Pull(next, *switch),
        Some(Fixture::Sign(_)) => Move::Read(next),
        _ => walk(room, progress, from.at, dir, enemy_at),
    }
}

fn use_door(dungeon: &Dungeon, progress: &Progress, spot: Spot) -> Move {
    let Some(door) = dungeon.room(spot.room).doors.get(&spot.at) else {
        return Move::Refused(Lock::Sealed);
    };
    match lock(dungeon, progress, spot) {
        None => Move::Through { to: door.to, key: None },
        Some(Lock::Key(key)) if progress.holds(key) => {
            Move::Through { to: door.to, key: Some(key) }
        }
        Some(lock) => Move::Refused(lock),
    }
}

/// What keeps the door on this tile shut. Switches come first, so that no key is spent in vain.
pub(crate) fn lock(dungeon: &Dungeon, progress: &Progress, spot: Spot) -> Option<Lock> {
    let Some(door) = dungeon.room(spot.room).doors.get(&spot.at) else {
        return Some(Lock::Sealed);
    };
    if door.links.iter().any(|link| progress.has(Mark::On(link.switch)) != link.on) {
        return Some(Lock::Switch);
    }
    needed_key(dungeon, progress, spot).map(Lock::Key)
}

/// The key of the door on this tile, until it has been unlocked.
pub(crate) fn needed_key(dungeon: &Dungeon, progress: &Progress, spot: Spot) -> Option<ItemId> {
    let key = dungeon.room(spot.room).doors.get(&spot.at)?.key;
    key.filter(|_| !progress.has(Mark::Unlocked(spot)))
}

fn walk(
    room: &Room,
    progress: &Progress,
    from: Point,
    dir: Dir,
    enemy_at: impl Fn(Point) -> bool,
) -> Move {
    let mut plates = Vec::new();
    let press = |at: &Point| match room.fixtures.get(at) {
        Some(&Fixture::Plate(switch)) if !progress.has(Mark::On(switch)) => {
            plates.push((*at, switch));
        }
        _ => {}
    };
    match travel(room, from, dir, enemy_at).inspect(press).last() {
        Some(to) => Move::Walk { to, fell: room.is(to, TileType::Pit), plates },
        None => Move::Blocked,
    }
}

/// The next tile that way, if nothing is in the way and nobody is on it.
#[inline]
pub(crate) fn free_step(
    room: &Room,
    from: Point,
    dir: Dir,
    occupied: impl Fn(Point) -> bool,
) -> Option<Point> {
    room.beyond(from, dir).filter(|to| !room.is_blocked(*to) && !occupied(*to))
}

/// The tiles that one step crosses: none if it is blocked, and several over ice.
pub(crate) fn travel(
    room: &Room,
    from: Point,
    dir: Dir,
    occupied: impl Fn(Point) -> bool,
) -> impl Iterator<Item = Point> {
    let first = free_step(room, from, dir, &occupied);
    std::iter::successors(first, move |&at| {
        room.is(at, TileType::Ice).then(|| free_step(room, at, dir, &occupied)).flatten()
    })
}
