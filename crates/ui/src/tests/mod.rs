//! Interface tests: the whole program, driven by the events that a window would send.

mod building;
mod camera;
mod dungeon;
mod layout;
mod player;
mod preview;
mod rooms;
mod shell;
mod time;
