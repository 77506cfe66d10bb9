//! The rules of building, and the rooms that follow from what is built.

mod blueprints;
mod fittings;
mod flood;
mod gaps;
mod history;
mod layout;
mod properties;
mod random;
mod rooms;
mod sketch;
mod skips;
mod work;
