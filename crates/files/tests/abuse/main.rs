//! Bad input and long play. Nothing may panic, and whatever is accepted must be sound.
//!
//! The fuzzers are seeded. `TURNKEY_FUZZ=100` runs each a hundred times as long, and a failure
//! prints the input that caused it. Run one test at a time then, as a process can load only 255 mods.

mod blueprints;
mod busy;
mod extremes;
mod limits;
mod links;
mod maps;
mod models;
mod mods;
mod mutate;
mod saves;
#[expect(unreachable_pub, reason = "fuzz/ exports these to its targets")]
mod shared;
mod soak;
mod sounds;
mod texts;
