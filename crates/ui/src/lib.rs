//! Turnkey's window: the title screen, the dialogs, and a screen for each game.
//!
//! The client has no rules. A screen reads its game, turns input into commands, and draws what the
//! core answers. The shell around it opens, saves and guards whichever game is being played.

mod canvas;
mod dialogs;
mod dungeon;
mod job;
mod keys;
mod prison;
mod screen;
mod settings;
mod shell;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod widgets;
mod window;

pub use window::{Error, Start, run};
