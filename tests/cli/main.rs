//! The `turnkey` program, run as its users run it.

mod convert;
mod dungeon;
mod help;
mod layers;
mod mods;
mod render;
mod run;
mod shell;
