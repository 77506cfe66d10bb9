use turnkey_grid::{Dir, Point};

use crate::{ItemId, KindId, Lock, RoomId, Spot};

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
    /// Shoots the best bow that way, which takes a turn.
    Shoot(Dir),
    /// Throws the best bomb that way, which takes a turn.
    Throw(Dir),
    /// Takes back the last command that was carried out in this dungeon.
    Back,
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

/// How the hero came to a tile that was not the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// Through a door.
    Door,
    /// By a teleporter.
    Teleporter,
    /// By stairs.
    Stairs,
    /// By being caught.
    Escort,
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
    /// An enemy's shot flew. It hit the hero if there is any `damage`.
    #[non_exhaustive]
    Shot { who: Actor, from: Point, to: Point, dir: Dir, damage: Option<u32> },
    /// An enemy is gone.
    #[non_exhaustive]
    Defeated { who: Actor, at: Point },
    /// The door on the hero's tile stayed shut, or the rubble ahead needs a bomb.
    #[non_exhaustive]
    Refused { dir: Dir, lock: Lock },
    /// The `door` on the hero's tile `at` was unlocked with the `key`, and whatever else it needed.
    #[non_exhaustive]
    Unlocked { at: Point, key: ItemId, door: Spot },
    /// The hero went through a door or the like, to a room that may be seen for the `first` time.
    #[non_exhaustive]
    Entered { from: Spot, to: Spot, dir: Dir, first: bool, by: Passage },
    /// A chest was opened. [`Self::Found`] follows for each item, unless it was `empty`.
    #[non_exhaustive]
    Opened { at: Point, dir: Dir, empty: bool },
    /// The hero got an item from the tile `at`. The `count` is 1, unless the item has a plural.
    #[non_exhaustive]
    Found { at: Point, item: ItemId, count: usize },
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
    /// A turn was taken back. Nothing on screen is still true.
    #[non_exhaustive]
    TookBack {},
    /// The hero pushed a block, which may have `filled` a pit. The hero's own move follows.
    #[non_exhaustive]
    Pushed { from: Point, to: Point, dir: Dir, filled: bool },
    /// The floor fell away behind the hero.
    #[non_exhaustive]
    Crumbled { at: Point },
    /// The room that the hero has left went back as it was.
    #[non_exhaustive]
    Reset { room: RoomId },
    /// Spikes rose under someone.
    #[non_exhaustive]
    Spiked { who: Actor, at: Point, damage: u32 },
    /// It was too dark to use what is there.
    #[non_exhaustive]
    Groped { dir: Dir },
    /// The hero found the secret door of this tile.
    #[non_exhaustive]
    Discovered { at: Point },
    /// A switch made a thing or a door appear or vanish, perhaps in another room.
    #[non_exhaustive]
    Shown { spot: Spot, there: bool },
    /// The hero spoke to a character or asked for a ware. [`Self::Found`] follows if they `traded`.
    #[non_exhaustive]
    Talked { to: Spot, dir: Dir, traded: bool },
    /// The hero's arrow flew. [`Self::Hit`] or [`Self::Parried`] follows if it met an enemy.
    #[non_exhaustive]
    Loosed { from: Point, to: Point, dir: Dir },
    /// The hero's bomb went off `at` a tile, and its blast covered these `tiles`.
    #[non_exhaustive]
    Blasted { from: Point, at: Point, dir: Dir, tiles: Vec<Point> },
    /// A bomb cleared rubble, or opened a cracked `wall`.
    #[non_exhaustive]
    Broke { at: Point, wall: bool },
    /// An arrow, a blast or a charge hurt someone.
    #[non_exhaustive]
    Hit { target: Actor, at: Point, damage: u32 },
    /// An enemy's shield turned aside what came in the direction `dir`, which was a `blow` or an arrow.
    #[non_exhaustive]
    Parried { who: Actor, dir: Dir, blow: bool },
    /// An enemy rushed in a straight line, perhaps by no tiles at all, and `fell` if `to` is a pit.
    #[non_exhaustive]
    Charged { who: Actor, from: Point, to: Point, dir: Dir, fell: bool },
    /// An enemy swung all round itself. It hit the hero if there is any `damage`.
    #[non_exhaustive]
    Swept { who: Actor, at: Point, damage: Option<u32> },
    /// An enemy is helpless for some turns.
    #[non_exhaustive]
    Dazed { who: Actor, turns: u8 },
    /// An enemy jumped to another tile.
    #[non_exhaustive]
    Blinked { who: Actor, from: Point, to: Point },
    /// An enemy came into the room with so much `life`, summoned `by` another or shown by a switch.
    #[non_exhaustive]
    Appeared { who: Actor, at: Point, life: u32, by: Option<Actor> },
    /// An enemy left the room, hidden by a switch or gone with its summoner.
    #[non_exhaustive]
    Vanished { who: Actor, at: Point },
    /// An enemy began a phase, given by its place in its kind's list.
    #[non_exhaustive]
    Changed { who: Actor, phase: usize },
    /// A watcher saw the hero, and raised the alarm.
    #[non_exhaustive]
    Spotted { who: Actor },
    /// The alarm stopped.
    #[non_exhaustive]
    Calmed {},
    /// The hero was caught. [`Self::Entered`] follows.
    #[non_exhaustive]
    Caught { who: Actor },
    /// The hero picked a watcher's pocket. [`Self::Found`] follows.
    #[non_exhaustive]
    Robbed { who: Actor, dir: Dir },
}
