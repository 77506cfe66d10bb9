//! Prisons and Tiled maps as dungeons, and dungeons as zip files.

mod break_out;
mod break_out_stealth;
mod desk;
#[cfg(unix)]
mod links;
mod public_data;
mod sharing;
mod tiled;
mod tiled_classes;
mod tiled_faults;
mod tiled_field;
mod tiled_layers;
mod tiled_names;
mod tiled_objects;
mod tiled_worlds;
mod writing;
