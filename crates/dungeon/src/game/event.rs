use turnkey_grid::{Dir, Point};

use crate::{ItemId, KindId, Lock, Spot};

/// What the player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Steps, strikes, opens, pulls or reads that way. It takes a turn even if a wall is in the way.
    Move(Dir),
    /// Lets a turn pass.
    Wait,
    /// Drinks a potion, which takes a turn. At full life it does nothing.
    Drink(ItemId),
    /// Goes back to the moment of entering this room. After a death, life is at least half full.
    Retry,
    /// Goes back to the start of this dungeon.
    Restart,
    /// Goes on to the next dungeon, once this one is [`Status::Cleared`].
    Continue,
}

/// How a game stands. There will never be more ways than these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The hero is to move.
    Playing,
    /// This dungeon is won, and another follows.
    Cleared,
    /// The last dungeon is won.
    Won,
    /// The hero has no life left.
    Dead,
}

/// Who acts, or is acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actor {
    /// The player.
    Hero,
    /// An enemy of the room that the hero is in at that moment.
    Enemy {
        /// Its [`Enemy::id`](super::Enemy::id).
        id: Point,
        /// Its kind.
        kind: KindId,
    },
}

/// Something that followed from a command. Events come in order, and a bare [`Point`] lies in the
/// room that the hero is in at that moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line describes its fields")]
pub enum Event {
    /// A dungeon began, or was put back by a retry or a restart. Nothing on screen is still true.
    #[non_exhaustive]
    Began { retry: bool },
    /// Someone went in a straight line. It was a slide if they `slid` on ice.
    #[non_exhaustive]
    Moved { who: Actor, from: Point, to: Point, dir: Dir, slid: bool },
    /// The hero walked into something that does not give.
    #[non_exhaustive]
    Bumped { dir: Dir },
    /// The hero fell into the pit `at`, and is back where the move began.
    #[non_exhaustive]
    Fell { at: Point, back_to: Point, damage: u32 },
    /// A blow landed on the next tile.
    #[non_exhaustive]
    Struck { who: Actor, target: Actor, dir: Dir, damage: u32 },
    /// An enemy took aim or wound up, and will attack that way on its next turn.
    #[non_exhaustive]
    Aimed { who: Actor, dir: Dir },
    /// An enemy's wound-up blow met nothing.
    #[non_exhaustive]
    Missed { who: Actor, dir: Dir },
    /// A shot flew. It hit the hero if there is any `damage`.
    #[non_exhaustive]
    Shot { who: Actor, from: Point, to: Point, dir: Dir, damage: Option<u32> },
    /// An enemy is gone.
    #[non_exhaustive]
    Defeated { who: Actor, at: Point },
    /// The door on the hero's tile stayed shut.
    #[non_exhaustive]
    Refused { dir: Dir, lock: Lock },
    /// The door on the hero's tile `at` was unlocked.
    #[non_exhaustive]
    Unlocked { at: Point, key: ItemId },
    /// The hero went through a door, to a room that may be seen for the `first` time.
    #[non_exhaustive]
    Entered { from: Spot, to: Spot, dir: Dir, first: bool },
    /// A chest was opened. [`Self::Found`] follows for each item, unless it was `empty`.
    #[non_exhaustive]
    Opened { at: Point, dir: Dir, empty: bool },
    /// The hero took an item from the chest `at`.
    #[non_exhaustive]
    Found { at: Point, item: ItemId },
    /// The trap of the chest `at` went off.
    #[non_exhaustive]
    Trapped { at: Point, damage: u32 },
    /// A lever was pulled `on` or off.
    #[non_exhaustive]
    Pulled { at: Point, dir: Dir, on: bool },
    /// A plate sank.
    #[non_exhaustive]
    Pressed { at: Point },
    /// A switch freed or barred a door, perhaps in another room.
    #[non_exhaustive]
    DoorSwitched { door: Spot, open: bool },
    /// The hero read a sign.
    #[non_exhaustive]
    Read { sign: Spot, dir: Dir },
    /// The hero drank a potion.
    #[non_exhaustive]
    Drank { item: ItemId, healed: u32 },
    /// An objective was met, given by its place in the dungeon's list.
    #[non_exhaustive]
    ObjectiveMet { index: usize },
    /// Play stopped.
    #[non_exhaustive]
    Ended { status: Status },
}
