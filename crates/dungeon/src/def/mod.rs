//! What an author wrote. Every id must be in range, and every start and arrival must be a tile that
//! the hero can stand on; the loader sees to both.

mod door;
mod dungeon;
mod enemy;
mod fixture;
mod item;
mod room;
mod tile;

pub use door::{Disguise, Door, Link, SwitchId};
pub use dungeon::{Dungeon, Goal, GroupId, Objective, World};
pub use enemy::{Behaviour, EnemyKind, KindId, Phase, Post, Shield};
pub use fixture::{Character, Fixture, Trade};
pub use item::{Item, ItemId};
pub use room::{Room, RoomId, Spot};
pub use tile::{Tile, TileType};

/// A name from a file as the player reads it.
fn spaced(name: &str) -> String {
    name.replace('_', " ")
}
