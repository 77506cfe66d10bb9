//! Editing dungeons through commands, held to the game's own reader.

mod checking;
mod comments;
mod desk;
mod drawing;
mod forms;
mod importing;
mod random;
mod recovering;
mod references;
mod saving;
