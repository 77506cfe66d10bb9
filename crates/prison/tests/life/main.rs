//! People: how they walk, what they do all day, and how the prison explains them.

mod beds;
mod board;
mod budget;
mod content;
mod explanations;
mod fixes;
mod game;
mod interruptions;
mod layers;
mod pastimes;
mod regime;
#[path = "../scenes/mod.rs"]
mod scenes;
mod staff;
mod upkeep;
mod walking;
mod worlds;
