//! The rules of building, and the rooms that follow from what is built.

mod blueprints;
mod fittings;
mod flood;
mod gaps;
mod history;
mod layout;
#[path = "../scenes/mains.rs"]
mod mains;
mod networks;
mod plain_supply;
mod properties;
mod random;
mod rooms;
mod sketch;
mod skips;
mod supply;
mod work;
