//! What an author wrote. Every id must be in range, and every start and arrival must be a tile that
//! the hero can stand on; the loader sees to both.

mod dungeon;
mod room;
mod things;
mod tile;

pub use dungeon::{Dungeon, Goal, Objective, World};
pub use room::{Door, Fixture, Link, Room, RoomId, Spot, SwitchId};
pub use things::{Behaviour, EnemyKind, Item, ItemId, KindId};
pub use tile::{Tile, TileType};

/// A name from a file as the player reads it.
fn spaced(name: &str) -> String {
    name.replace('_', " ")
}
