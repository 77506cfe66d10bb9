//! Turnkey's window: the title screen, the dialogs, and a screen for each game.
//!
//! The client has no rules. A screen reads its game, turns input into commands, and draws what the
//! core answers. The shell around it opens, saves and guards whichever game is being played.
//!
//! This crate serves the `turnkey` program alone, and may change in any release.

mod audio;
mod canvas;
mod dialogs;
mod dungeon;
mod editor;
mod embedded;
mod faults;
mod fill;
mod job;
mod keys;
mod plan;
mod prison;
mod scores;
mod screen;
mod settings;
mod shell;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod widgets;
mod window;

#[doc(hidden)]
pub use embedded::embedded;
pub use start::Start;
pub use window::{Error, run};
