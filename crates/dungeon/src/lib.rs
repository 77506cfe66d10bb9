//! The rules of Turnkey's dungeon game, and the checker that proves a dungeon can be won.
//!
//! A [`World`] is what the author wrote, and never changes. A [`Game`] is one playing of it: give it
//! a [`Command`], and it answers with the [`Event`]s that followed. [`check`] searches the
//! map by the same move rule, and [`prove`] plays the real game as well.
//!
//! `turnkey-files` reads a world from text files and reports its faults. One that is built by hand,
//! as here, must keep every id in range: [`Game`] and [`check`] panic on one that is not.
//!
//! ```
//! use turnkey_dungeon::*;
//! use turnkey_grid::{Dir, Point};
//!
//! let mut hall = Room::new("hall", 3, vec![Tile::new(1, TileType::Floor); 3]);
//! hall.fixtures.insert(Point::new(2, 0), Fixture::chest(vec![ItemId(0)], 0));
//! let mut dungeon = Dungeon::new("Cellar", vec![hall], Spot::new(RoomId(0), Point::new(0, 0)));
//! dungeon.items.push(Item::new("gold"));
//! dungeon.objectives.push(Objective::new(Goal::Collect(ItemId(0))));
//! let world = World::single(dungeon);
//!
//! assert_eq!(check(&world, MAX_STATES).outcome.route, Some(vec![Dir::East; 2]));
//!
//! let mut game = Game::new(world.into(), 0);
//! game.play(Command::Move(Dir::East));
//! game.play(Command::Move(Dir::East));
//! assert_eq!(game.status(), Status::Won);
//! ```
//!
//! Items that are hidden from these pages serve Turnkey's other crates, and may change in any release.

mod check;
mod def;
mod game;
mod rules;

pub use check::{
    Findings, Loss, LossCause, MAX_STATES, Outcome, Proof, Sneaked, WorldFindings, check,
    check_until, prove, prove_until, sneak, unreached_tiles,
};
pub use def::{
    Behaviour, Character, Disguise, Door, Dungeon, EnemyKind, Fixture, Goal, GroupId, Item, ItemId,
    KindId, Link, Objective, Phase, Post, Room, RoomId, Shield, Spot, SwitchId, Tile, TileType,
    Trade, World,
};
pub use game::{
    Actor, Command, Enemy, Event, Game, MapRoom, Passage, Snapshot, Status, UnknownDungeon,
};
pub use rules::Lock;
