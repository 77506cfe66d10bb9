//! Dungeon files, from text on disk to play, checks and saves.

mod accents;
mod bosses;
mod built_in;
mod checking;
mod desk;
mod faults;
mod formats;
mod player;
mod saving;
mod second_format;
mod sounds;
mod watching;
