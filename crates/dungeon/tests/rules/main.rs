//! The rules, on dungeons sketched in a few characters.

mod checker;
mod combat;
mod jumble;
mod mechanics;
mod moves;
mod proofs;
mod puzzles;
mod random;
mod sketch;
mod state;
mod stealth;
mod tactics;
