//! People: how they walk, what they do all day, and how the prison explains them.

mod beds;
mod board;
mod budget;
mod content;
mod events;
mod explanations;
mod fixes;
mod game;
mod guarding;
mod housing;
mod interruptions;
mod layers;
mod pastimes;
mod reform;
mod regime;
mod research;
mod riots;
mod scenarios;
#[path = "../scenes/mod.rs"]
mod scenes;
mod sectors;
mod society;
mod staff;
mod surveillance;
mod upkeep;
mod utilities;
mod walking;
mod worlds;
