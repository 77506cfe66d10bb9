//! The search of the map: every way to move by the game's own rule, with no enemies or damage.
//!
//! An enemy counts as defeated as soon as the hero is in a room with it. A plain search tries every
//! state. Where blocks make too many, a shortest route and a dead end are looked for one by one.

mod campaign;
mod dead_ends;
mod estimate;
mod haul;
mod isolate;
mod lairs;
mod relevance;
mod route;
mod search;
mod shortest;
mod step;
mod survey;
mod trust;
mod wings;

pub(super) use campaign::check;
pub(super) use isolate::has_unsolvable_room;
pub(super) use route::{Errand, errands, rooms_on_route};
pub(super) use trust::{enemies_may_help, is_exact};
