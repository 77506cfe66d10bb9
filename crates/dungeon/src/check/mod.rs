//! The checker. [`map`] searches the moves alone, [`play`] the real game, and [`hope`] rules out what
//! could not be done even if everything went the hero's way. [`proof`] makes one verdict of the three.

mod hope;
mod limit;
mod map;
mod play;
mod proof;
mod pushes;
mod workers;

use serde::Serialize;
use turnkey_grid::{Dir, Point};

use self::limit::Limit;
use crate::rules::Progress;
use crate::{Command, Dungeon, ItemId, Room, RoomId, Spot, World};

/// The states that `turnkey check` explores before it gives up.
pub const MAX_STATES: usize = 3_000_000;

/// How far a verdict can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Proof {
    /// Some commands win the real game.
    Played,
    /// No commands win the real game, retries apart.
    Impossible,
    /// Only the map was settled, without enemies or damage.
    MapOnly,
    /// Not even the map was settled.
    #[default]
    Unknown,
}

/// Whether something can be won and lost. Whatever the checker gave up on is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether some moves win. A dungeon with no objective counts as winnable.
    pub winnable: Option<bool>,
    /// A shortest series of moves that would win with no enemies or damage.
    pub route: Option<Vec<Dir>>,
    /// Whether it is winnable, and yet some moves make it unwinnable.
    pub can_be_lost: Option<bool>,
    /// The states explored.
    pub states: usize,
    /// Whether there were more states than the checker may explore.
    pub gave_up: bool,
    /// What `winnable` rests on.
    pub proof: Proof,
    /// Commands that win the real game. Whoever plays them goes on from each dungeon that is cleared.
    pub playthrough: Option<Vec<Command>>,
}

/// What the checker found in one dungeon. The lists are empty if it gave up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The verdict, for a hero with the items that the world's shortest route brings.
    pub outcome: Outcome,
    /// The shortest way to lose, for each door, lever or tile where that can happen.
    pub losses: Vec<Loss>,
    /// Rooms that the hero can never enter.
    pub unreached_rooms: Vec<RoomId>,
    /// Chests, levers, plates, pickups and characters that the hero can never work.
    pub unreached_fixtures: Vec<Spot>,
    /// Enemies that an objective is to defeat, in rooms that the hero can enter but cut off from
    /// them. [`check`] takes no notice of these in its outcome, as it counts entering the room.
    pub unreached_enemies: Vec<Spot>,
    /// Keys that some door needs, and the hero can never hold.
    pub unreached_keys: Vec<ItemId>,
    /// Objectives that can never be met, by their place in the list.
    pub unmet_objectives: Vec<usize>,
    /// Characters and wares that want more of this item than there is. Only [`prove`] lists them.
    pub unaffordable: Vec<(Spot, ItemId)>,
    /// Whether an enemy might stop a slide, hold a plate or take the hero back to the start. The dead
    /// ends and what is out of reach leave that out. Only [`prove`] sets it.
    pub enemies_may_help: bool,
}

/// Moves after which a winnable dungeon no longer is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The moves from the start. The last is the fatal one.
    pub moves: Vec<Dir>,
    /// What the last move does.
    pub cause: LossCause,
    /// The door, lever or plate that it works, or the tile where it ends.
    pub spot: Spot,
}

/// The kinds of dead end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LossCause {
    /// This key is spent on a door, and was needed elsewhere.
    KeySpent(ItemId),
    /// A door has no way back.
    OneWayDoor,
    /// A slide has no way back.
    OneWaySlide,
    /// A switch bars the way for good.
    Switch,
    /// A block is pushed where it cannot be used.
    Block,
    /// The floor that is left leads nowhere.
    Crumbled,
    /// This item is given in a trade, and was needed elsewhere.
    Traded(ItemId),
    /// This potion, bomb or arrow is used up, and was needed elsewhere. That is no move,
    /// and so comes after the moves.
    Wasted(ItemId),
}

/// What the checker found in a world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorldFindings {
    /// The verdict on playing all the dungeons in order, keeping items.
    pub outcome: Outcome,
    /// Each dungeon's own findings.
    pub dungeons: Vec<Findings>,
    /// Moves from the world's start that win a dungeon without the items that a later one needs,
    /// and the place in the world of the dungeon that they lead to.
    pub stranded: Option<(Vec<Dir>, usize)>,
}

/// What came of trying to win unseen.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sneaked {
    /// These commands win, with no alarm and no blow.
    Unseen(Vec<Command>),
    /// It found no way past the enemy that starts on this tile. There may still be one.
    Barred(Spot),
    /// It found no way, and no enemy was to blame.
    Unsettled,
}

/// Searches the map alone, with no enemies or damage.
///
/// It explores at most `max_states` states of each dungeon. Where states are very large or slides very
/// long it gives up sooner, so that memory and time stay in proportion to the limit.
pub fn check(world: &World, max_states: usize) -> WorldFindings {
    map::check(world, Limit::of(max_states))
}

/// As [`check`], but it gives up soon after `is_cancelled` has become true.
#[doc(hidden)]
pub fn check_until(
    world: &World,
    max_states: usize,
    is_cancelled: &dyn Fn() -> bool,
) -> WorldFindings {
    map::check(world, Limit { states: max_states, is_cancelled })
}

/// For each room of one of a world's dungeons, the tiles that could be stood on but that no play gets
/// to, even if everything goes the hero's way.
#[doc(hidden)]
pub fn unreached_tiles(world: &World, stage: usize) -> Vec<Vec<Point>> {
    let dungeon = &world.dungeons()[stage];
    let items = proof::most_brought(&world.dungeons()[..=stage]);
    let (hope, progress) = (hope::Hope::new(dungeon), Progress::new(items));
    let prospect = hope.from(&progress, dungeon.start, &[]);
    let of_room = |(id, room): (RoomId, &Room)| {
        let is_cut_off = |at: &Point| room.can_stand(*at) && !prospect.has_tile(Spot::new(id, *at));
        room.rect().points().filter(is_cut_off).collect()
    };
    dungeon.each_room().map(of_room).collect()
}

/// As [`check`], and then plays the real game with this seed, to win it or to prove that nobody can.
pub fn prove(world: &World, seed: u64, max_states: usize) -> WorldFindings {
    proof::prove(world, seed, Limit::of(max_states))
}

/// As [`prove`], but it gives up soon after `is_cancelled` has become true.
#[doc(hidden)]
pub fn prove_until(
    world: &World,
    seed: u64,
    max_states: usize,
    is_cancelled: &dyn Fn() -> bool,
) -> WorldFindings {
    proof::prove(world, seed, Limit { states: max_states, is_cancelled })
}

/// Tries to do all that a [`route`](Outcome::route) does, in the real game and unseen.
/// It gives up soon after `is_cancelled` has become true.
#[doc(hidden)]
pub fn sneak(
    dungeon: &Dungeon,
    seed: u64,
    route: &[Dir],
    is_cancelled: &dyn Fn() -> bool,
) -> Sneaked {
    play::Table { dungeons: std::slice::from_ref(dungeon), seed }.sneak(route, is_cancelled)
}
