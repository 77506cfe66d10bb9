//! Tests of the camera, the renderer and the games' views.

mod animation;
mod camera;
mod campaign;
mod crowds;
mod doings;
mod dungeon;
mod dungeon_mechanics;
mod lamplight;
mod layers;
mod life;
mod materials;
mod outdoors;
mod people;
mod pictures;
mod prison;
mod scale;
