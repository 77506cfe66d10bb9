//! All that Turnkey reads or writes: saves, scripts, dungeon files, models and imports.

pub mod model;

pub mod source;
