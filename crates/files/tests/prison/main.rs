//! The prison's files: scripts, saves and Prison Architect's saves.

mod autosaves;
mod blueprints;
mod commands;
mod desk;
mod disasters;
mod furniture;
mod import;
mod import_career;
mod meters;
mod people;
mod real;
mod replays;
mod routine;
mod rules;
mod saves;
mod scripts;
mod services;
