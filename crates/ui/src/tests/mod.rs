//! Interface tests: the whole program, driven by the events that a window would send.

mod blueprints;
mod break_out;
mod building;
mod camera;
mod career;
mod dungeon;
mod guards;
mod keeping;
mod layout;
mod layout_tools;
mod loading;
mod new_games;
mod people;
mod player;
mod preview;
pub(crate) mod rescue;
mod riots;
mod rooms;
mod running;
mod scale;
mod shell;
mod side_column;
mod slow_frames;
mod time;
mod tour;
