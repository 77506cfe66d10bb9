//! The prison's files: scripts, saves and Prison Architect's saves.

mod autosaves;
mod blueprints;
mod desk;
mod import;
mod real;
mod saves;
mod scripts;
