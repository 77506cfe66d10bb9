//! Editing dungeons through commands, held to the game's own reader.

mod checking;
mod desk;
mod drawing;
mod forms;
mod random;
mod references;
mod saving;
