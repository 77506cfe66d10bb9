//! Bad input and long play. Nothing may panic, and whatever is accepted must be sound.
//!
//! The fuzzers are seeded. `TURNKEY_FUZZ=100` runs each a hundred times as long, and a failure
//! prints the input that caused it.

mod blueprints;
mod limits;
mod maps;
mod models;
mod mods;
mod mutate;
mod saves;
mod soak;
mod sounds;
mod texts;
