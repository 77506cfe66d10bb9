//! Turnkey's camera, meshes and shaders.
//!
//! A game's view turns its world into a [`Scene`], which is plain data and needs no GPU. A
//! [`Renderer`] draws scenes into a texture of its own, for the window, the tests and image files
//! alike. x runs east, y south and z up, in metres.
//!
//! This crate serves the `turnkey` program alone. It is built on wgpu's types, and may change in
//! any release.

mod camera;
mod coating;
mod dot;
mod dungeon;
mod gpu;
mod instance;
mod light;
mod mark;
mod mesh;
mod paint;
mod portrait;
mod prison;
mod renderer;
mod rig;
mod scene;
mod shape;
mod shared;
mod stand_in;
mod stock;
#[cfg(test)]
mod tests;
mod tints;

pub use camera::Camera;
pub use dungeon::{Draft, DraftView, DungeonView, Figure, News, Popup};
pub use gpu::{Gpu, GpuError};
use instance::Instance;
use light::{Lamp, Light};
pub use mark::{Mark, Pattern};
use mesh::MeshBuilder;
use paint::Paint;
pub use prison::{Census, PrisonView, ViewStats};
pub use renderer::{Drawn, Filler, Presenter, Quality, Renderer};
pub use scene::Scene;
use shape::Shape;

/// Metres from one level to the next.
const STOREY: f32 = 3.0;
/// The thickness of a floor, in metres.
const SLAB: f32 = 0.1;

/// The height of the surface that people walk on, on a level.
fn floor_height(level: i32) -> f32 {
    level as f32 * STOREY + SLAB
}

/// Moves a value toward its goal, fast at first, and lands on it exactly. Says whether it moved.
fn ease(value: &mut f32, goal: f32, seconds: f32) -> bool {
    let gap = goal - *value;
    let step = (gap.abs() + 0.05) * (1.0 - (-11.0 * seconds).exp());
    *value = if step >= gap.abs() { goal } else { *value + step.copysign(gap) };
    gap != 0.0
}
