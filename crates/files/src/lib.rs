//! All that Turnkey reads or writes: saves, scripts, dungeon files, models and imports.

pub mod blueprint;
pub mod convert;
pub mod dungeon;
pub mod model;
pub mod rescue;
pub mod script;
pub mod source;

mod game;
mod import;
mod open;
mod save;

pub use game::Game;
pub use open::{Opened, Opening, open, sample_prison};
pub use save::{Save, SaveEntry, SaveFolder, write_atomically};
