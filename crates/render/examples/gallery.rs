//! Draws models side by side, for a look at them without building a dungeon.
//!
//! `cargo run -p turnkey-render --example gallery -- OUT.png [--moved] [--behind] [MODEL]...`
//!
//! A model is `stock:NAME`, or the path of a tile, glTF, GLB or OBJ file inside the current folder.
//! With none, all the stock designs are drawn.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use image::{RgbaImage, imageops};
use turnkey_files::model::{self, Model, stock_names};
use turnkey_files::source::Style;
use turnkey_render::{Camera, Gpu, Quality, Renderer, Scene};

/// The side of each model's picture, in pixels.
const CELL: u32 = 256;
const COLUMNS: u32 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word.starts_with("--"));
    if names.is_empty() || flags.iter().any(|flag| flag != "--moved" && flag != "--behind") {
        return Err("usage: gallery OUT.png [--moved] [--behind] [MODEL]...".into());
    }
    let out = names.remove(0);
    if names.is_empty() {
        names = stock_names().map(|name| format!("stock:{name}")).collect();
    }
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let mut renderer = Renderer::new(&Gpu::headless()?);
    renderer.set_quality(Quality::High);
    let mut camera = Camera::default();
    camera.set_viewport(Vec2::splat(CELL as f32));
    camera.turn_by(if has("--behind") { 2 } else { 0 });
    let count = names.len() as u32;
    let mut sheet = RgbaImage::new(CELL * count.min(COLUMNS), CELL * count.div_ceil(COLUMNS));
    for (cell, name) in (0..).zip(&names) {
        let Some(model) = load(name) else { continue };
        println!("{name}: {} triangles", model.triangles());
        renderer.draw(Scene::portrait(&model, &camera, has("--moved").into()), [CELL; 2]);
        let (x, y) = (cell % COLUMNS * CELL, cell / COLUMNS * CELL);
        imageops::replace(&mut sheet, &renderer.read()?, x.into(), y.into());
    }
    Ok(sheet.save(out)?)
}

/// Loads a model and prints its faults.
fn load(name: &str) -> Option<Arc<Model>> {
    let (model, faults) = model::load(Path::new("."), name);
    for fault in faults {
        eprintln!("{}", fault.render(Style::of(&std::io::stderr())));
    }
    model
}
