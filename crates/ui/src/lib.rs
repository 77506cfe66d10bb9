//! Turnkey's window: the title screen, the dialogs, and a screen for each game.
//!
//! The client has no rules. A screen reads its game, turns input into commands, and draws what the
//! core answers. The shell around it opens, saves and guards whichever game is being played.
//!
//! This crate serves the `turnkey` program alone, and may change in any release.

mod audio;
mod autosave;
mod backup;
mod canvas;
mod dialogs;
mod dungeon;
mod editor;
mod embedded;
mod faults;
mod fill;
mod job;
mod keys;
mod page;
mod plan;
mod prison;
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page cannot restart itself"))]
mod safety_net;
mod scores;
mod screen;
mod settings;
mod shell;
mod start;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;
mod user_folder;
mod widgets;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use canvas::graphics;
#[doc(hidden)]
pub use embedded::embedded;
pub use page::{Page, PageNews, in_page};
pub use start::Start;
#[cfg(not(target_family = "wasm"))]
pub use window::{Error, run};
