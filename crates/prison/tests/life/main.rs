//! People: how they walk, what they do all day, and how the prison explains them.

mod beds;
mod board;
mod budget;
mod content;
mod explanations;
mod fixes;
mod game;
mod guarding;
mod housing;
mod interruptions;
mod layers;
mod pastimes;
mod regime;
mod riots;
#[path = "../scenes/mod.rs"]
mod scenes;
mod sectors;
mod society;
mod staff;
mod upkeep;
mod walking;
mod worlds;
