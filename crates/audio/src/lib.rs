//! Turnkey's sounds as data: their names, the recipes and scores that make them, and the OGG and
//! WAV files that mods and dungeons put in their place. It plays nothing, and needs no sound device.
//!
//! This crate serves Turnkey's own crates, and may change in any release.

mod clip;
mod decode;
mod recipe;
mod score;
mod sound;
mod sounds;
mod synth;
mod table;
#[cfg(test)]
mod tests;

pub use clip::Clip;
pub use sound::{GameKind, Kind, Sound};
pub use sounds::Sounds;
