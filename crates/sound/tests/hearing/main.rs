//! Plays games into a buffer, and checks what comes out.

mod dungeon;
mod mixing;
mod prison;
mod studio;
