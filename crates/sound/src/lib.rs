//! Plays the games' events as sound, through kira. It has no widgets and no rules, and only reads
//! the games, so it cannot change a hash.
//!
//! [`Heard`] and [`Ambience`] turn what happens in a prison into [`Cue`]s, and [`dungeon_cues`] does
//! so for a turn in a dungeon. [`Speakers`] plays them on a sound device, into a buffer, or nowhere.
//!
//! This crate serves the `turnkey` program alone, and may change in any release.

mod bank;
mod cue;
mod dungeon;
mod jukebox;
mod limiter;
mod mixer;
mod output;
mod prison;
mod speakers;
mod volumes;

pub use cue::Cue;
pub use dungeon::dungeon_cues;
pub use mixer::MAX_VOICES;
pub use prison::{Ambience, Earshot, Heard, Listener};
pub use speakers::Speakers;
pub use turnkey_audio::{Clip, GameKind, Kind, Sound, Sounds};
pub use volumes::Volumes;
