//! The rules that have nothing to do with enemies or life. The game and the checker share them.
//!
//! [`Progress`] is what has been done, and a [`Ground`] is a room as that leaves it. [`plan`] judges
//! a move without changing anything, and [`Effects`] carries it out without judging again.

mod effects;
mod ground;
mod moves;
mod progress;

pub(crate) use effects::Effects;
pub(crate) use ground::Ground;
pub use moves::Lock;
pub(crate) use moves::{Move, Walk, plan};
pub(crate) use progress::{Mark, Progress};
