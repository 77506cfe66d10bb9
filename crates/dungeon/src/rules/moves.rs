//! The one rule of the hero's movement. The game, clicks and the checker all go by it.

use turnkey_grid::{Dir, Point};

use super::{Effects, Ground, Mark};
use crate::{Disguise, Door, Fixture, ItemId, Spot, SwitchId, TileType};

/// What keeps a door shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lock {
    /// It leads nowhere.
    Sealed,
    /// A switch works it.
    Switch,
    /// It needs this item, and perhaps others.
    Key(ItemId),
    /// It looks like a wall: it is secret, or switches hide it.
    Hidden,
    /// It is a cracked wall, which needs a bomb.
    Cracked,
}

/// The verdict on a move, made without changing anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Blocked,
    Refused(Lock),
    /// It is too dark to use what is there.
    Unseen,
    /// Through the door on the hero's tile, which the hero `unlocks` first.
    Through {
        to: Spot,
        unlocks: bool,
    },
    Attack(Point),
    Open(Point),
    Pull(Point, SwitchId),
    Read(Point),
    /// To a character or a ware.
    Talk {
        at: Point,
        trades: bool,
    },
    /// Rubble, or the cracked wall of the hero's own tile.
    Blast {
        at: Point,
        bomb: ItemId,
    },
    Walk(Walk),
}

/// A step or a slide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walk {
    pub(crate) to: Point,
    /// Whether `to` is a pit.
    pub(crate) fell: bool,
    pub(crate) push: Option<Push>,
    /// The plates that the hero or the block passes over, and that were not yet pressed.
    pub(crate) plates: Vec<(Point, SwitchId)>,
    /// The tiles on the way where something lies.
    pub(crate) finds: Vec<Point>,
    /// Where the teleporter or the stairs at `to` lead.
    pub(crate) warp: Option<Spot>,
}

/// What becomes of the block on the next tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub(crate) number: u16,
    pub(crate) to: Point,
    /// Whether `to` is a pit.
    pub(crate) fills: bool,
}

impl Move {
    /// Where a door, a teleporter or stairs take the hero.
    pub(crate) fn destination(&self) -> Option<Spot> {
        match self {
            Self::Through { to, .. } => Some(*to),
            Self::Walk(walk) => walk.warp,
            _ => None,
        }
    }
}

/// Judges the hero's move. `enemy_at` tells which tiles of the room hold an enemy.
pub(crate) fn plan(
    ground: Ground<'_>,
    from: Point,
    dir: Dir,
    enemy_at: impl Fn(Point) -> bool,
) -> Move {
    if ground.room.tile(from).kind.and_then(TileType::door) == Some(dir) {
        return use_door(ground, from);
    }
    let Some(next) = ground.room.beyond(from, dir) else { return Move::Blocked };
    if enemy_at(next) {
        return Move::Attack(next);
    }
    if let Some(used) = ground.fixture(next).and_then(|fixture| use_fixture(ground, next, fixture))
    {
        let needs_light = matches!(used, Move::Open(_) | Move::Pull(..) | Move::Read(_));
        return if needs_light && ground.is_unlit() { Move::Unseen } else { used };
    }
    if ground.room.conditions().next().is_some()
        && matches!(ground.fixture(from), Some(Fixture::HeldPlate(_)))
    {
        // The plate rises as the hero steps off it, or they could walk onto a bridge that it shows.
        let (mut lifted, events) = (ground.progress.clone(), &mut Vec::new());
        Effects { dungeon: ground.dungeon, progress: &mut lifted, events }
            .weigh(ground.id, &enemy_at);
        return walk(Ground { progress: &lifted, ..ground }, from, dir, enemy_at);
    }
    walk(ground, from, dir, enemy_at)
}

fn use_fixture(ground: Ground<'_>, at: Point, fixture: &Fixture) -> Option<Move> {
    match fixture {
        Fixture::Chest { .. } if !ground.progress.has(Mark::Opened(ground.spot(at))) => {
            Some(Move::Open(at))
        }
        Fixture::Lever(switch) => Some(Move::Pull(at, *switch)),
        Fixture::Sign(_) => Some(Move::Read(at)),
        Fixture::Character(_) | Fixture::Ware(_) => {
            let trade = fixture.trade().filter(|_| ground.stock(at) > 0);
            let can_pay = |wants: &[ItemId]| ground.progress.lacks(wants.iter().copied()).is_none();
            Some(Move::Talk { at, trades: trade.is_some_and(|trade| can_pay(&trade.wants)) })
        }
        Fixture::Rubble(_) => Some(blast(ground, at)),
        _ => None,
    }
}

fn blast(ground: Ground<'_>, at: Point) -> Move {
    let bomb = ground.best(|item| item.blast);
    bomb.map_or(Move::Refused(Lock::Cracked), |bomb| Move::Blast { at, bomb })
}

fn use_door(ground: Ground<'_>, at: Point) -> Move {
    let Some(door) = ground.room.doors.get(&at) else { return Move::Refused(Lock::Sealed) };
    let is_found = ground.progress.meets(&door.shown) && !ground.is_unlit();
    let lock = match ground.disguise(at, door) {
        Some(Lock::Cracked) => return blast(ground, at),
        Some(_) if !is_found => return Move::Blocked,
        _ => ground.bolt(at, door),
    };
    match lock {
        None => Move::Through { to: door.to, unlocks: false },
        Some(Lock::Key(_)) => match ground.progress.lacks(door.price()) {
            None => Move::Through { to: door.to, unlocks: true },
            Some(missing) => Move::Refused(Lock::Key(missing)),
        },
        Some(lock) => Move::Refused(lock),
    }
}

fn walk(ground: Ground<'_>, from: Point, dir: Dir, enemy_at: impl Fn(Point) -> bool) -> Move {
    let next = from.step(dir);
    if ground.fixture(next).is_some_and(Fixture::blocks) {
        return Move::Blocked;
    }
    let (plates, finds) = Default::default();
    let mut walk = Walk { to: next, fell: false, push: None, plates, finds, warp: None };
    if let Some(number) = ground.block_at(next) {
        let slide = ground.travel(next, dir, &enemy_at).inspect(|at| walk.press(ground, *at));
        let Some(to) = slide.last() else { return Move::Blocked };
        walk.push = Some(Push { number, to, fills: ground.is_hole(to) });
    }
    let push = walk.push;
    let stops = |at| enemy_at(at) || push.is_some_and(|push| push.to == at && !push.fills);
    for at in std::iter::once(next).chain(ground.slide(Some(next), dir, stops)) {
        walk.to = at;
        walk.press(ground, at);
        walk.finds.extend(ground.has_items(at).then_some(at));
    }
    walk.fell = ground.is_hole(walk.to) && push.is_none_or(|push| push.to != walk.to);
    walk.warp = ground.fixture(walk.to).and_then(Fixture::destination).filter(|_| !walk.fell);
    Move::Walk(walk)
}

impl Walk {
    fn press(&mut self, ground: Ground<'_>, at: Point) {
        if let Some(&Fixture::Plate(switch)) = ground.fixture(at)
            && !ground.progress.has(Mark::On(switch))
            && !self.plates.contains(&(at, switch))
        {
            self.plates.push((at, switch));
        }
    }
}

impl Ground<'_> {
    /// What keeps the door on this tile shut.
    pub(crate) fn lock(self, at: Point) -> Option<Lock> {
        let Some(door) = self.room.doors.get(&at) else { return Some(Lock::Sealed) };
        self.disguise(at, door).or_else(|| self.bolt(at, door))
    }

    /// Whether the door on this tile still wants its price.
    pub(crate) fn is_locked(self, at: Point) -> bool {
        !self.progress.has(Mark::Unlocked(self.spot(at)))
    }

    /// How many more times the trade on this tile can be made.
    pub(crate) fn stock(self, at: Point) -> usize {
        let stock = self.room.fixtures.get(&at).and_then(Fixture::trade).map(|trade| trade.stock);
        usize::from(stock.unwrap_or(0))
            .saturating_sub(self.progress.count(Mark::Traded(self.spot(at))))
    }

    pub(super) fn has_items(self, at: Point) -> bool {
        matches!(self.fixture(at), Some(Fixture::Pickup(_)))
            || !self.progress.dropped_at(self.spot(at)).is_empty()
    }

    fn disguise(self, at: Point, door: &Door) -> Option<Lock> {
        let has = |mark: fn(Spot) -> Mark| self.progress.has(mark(self.spot(at)));
        match door.disguise {
            _ if !self.progress.meets(&door.shown) => Some(Lock::Hidden),
            Some(Disguise::Secret) if !has(Mark::Discovered) => Some(Lock::Hidden),
            Some(Disguise::Cracked) if !has(Mark::Broken) => Some(Lock::Cracked),
            _ => None,
        }
    }

    /// Switches are checked before keys, so that no key is spent on a door that would stay shut.
    fn bolt(self, at: Point, door: &Door) -> Option<Lock> {
        if !self.progress.meets(&door.links) {
            return Some(Lock::Switch);
        }
        door.price().next().filter(|_| self.is_locked(at)).map(Lock::Key)
    }
}
