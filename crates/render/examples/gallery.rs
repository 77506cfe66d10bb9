//! Draws models side by side, for a look at them without building a dungeon.
//!
//! `cargo run -p turnkey-render --example gallery -- OUT.png [--moved] [--behind] [MODEL]...`
//!
//! A model is `stock:NAME`, or the path of a tile, glTF, GLB or OBJ file inside the current folder.
//! With none, all the stock designs are drawn.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use image::{RgbaImage, imageops};
use turnkey_files::model::{self, Model, stock_names};
use turnkey_files::source::Style;
use turnkey_render::{
    Camera, Gpu, Instance, MeshBuilder, Paint, Quality, Renderer, Scene, Shape, Surface,
};

/// The side of each model's picture, in pixels.
const CELL: u32 = 256;
const COLUMNS: u32 = 7;
const UNIFORM: [u8; 3] = [240, 128, 40];
const BACKDROP: [u8; 3] = [128, 134, 142];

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
    let count = names.len() as u32;
    let mut sheet = RgbaImage::new(CELL * count.min(COLUMNS), CELL * count.div_ceil(COLUMNS));
    for (cell, name) in (0..).zip(&names) {
        let Some(model) = load(name) else { continue };
        println!("{name}: {} triangles", model.triangles());
        renderer.draw(portrait(&model, has("--moved"), has("--behind")), [CELL; 2]);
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

/// The model alone on a plain floor, filling the picture.
fn portrait(model: &Model, moved: bool, behind: bool) -> Scene {
    let (low, high) = model.bounds().unwrap_or_default();
    let mut camera = Camera::default();
    camera.set_viewport(Vec2::splat(CELL as f32));
    camera.turn_by(if behind { 2 } else { 0 });
    camera.settle();
    let corners = || model.meshes().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position);
    let outline = |camera: &Camera| {
        let drawn = corners().map(|corner| camera.project(corner));
        drawn.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)))
    };
    let (min, max) = outline(&camera);
    camera.set_scale(camera.scale() * 0.86 * CELL as f32 / (max - min).max_element());
    camera.settle();
    let (min, max) = outline(&camera);
    camera.pan(camera.viewport() / 2.0 - min.midpoint(max));

    let (mut floor, reach) = (MeshBuilder::default(), 4.0 * (high - low).max_element());
    let top = low.z.min(0.0) - 0.002;
    floor.block(
        (low - reach).with_z(top - 1.0),
        (high + reach).with_z(top),
        Paint::new(BACKDROP, Surface::Plain),
    );
    let mut scene = Scene::new(&camera);
    scene.add(&floor.finish(), Instance::at(Vec3::ZERO));
    scene.add(&Shape::of(model), Instance::at(Vec3::ZERO).tinted(UNIFORM).moved(f32::from(moved)));
    scene
}
