//! The rules, on dungeons sketched in a few characters.

mod checker;
mod combat;
mod moves;
mod random;
mod sketch;
mod state;
