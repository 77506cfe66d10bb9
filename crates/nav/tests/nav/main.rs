//! The crate as its users see it.

mod budget;
mod landmarks;
mod properties;
mod quality;
mod questions;
mod reference;
mod saves;
#[path = "../scenes/mod.rs"]
mod scenes;
mod sketch;
mod walking;
