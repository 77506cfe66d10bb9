//! Mods and scenarios: loading, checking, playing and saving them.

mod desk;
mod faults;
mod files;
mod playing;
mod sites;
mod sounds;
