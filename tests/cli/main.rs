//! The `turnkey` program, run as its users run it.

mod convert;
mod dungeon;
mod render;
mod run;
mod shell;
