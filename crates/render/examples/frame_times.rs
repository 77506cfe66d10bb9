//! Times the frames of a prison at each quality: `cargo run --example frame_times [FILE]`.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use glam::{Vec2, vec2};
use turnkey_files::{Game, Opening, open, sample_prison};
use turnkey_grid::Pos;
use turnkey_prison::Prison;
use turnkey_render::{Camera, Gpu, Mark, PrisonView, Quality, Renderer};

const SIZE: [u32; 2] = [1280, 720];

fn main() -> Result<(), Box<dyn Error>> {
    let prison = std::env::args().nth(1).map_or_else(|| Ok(sample_prison()), |file| load(&file))?;
    let (mut camera, mut view) = (Camera::default(), PrisonView::new());
    camera.set_viewport(vec2(SIZE[0] as f32, SIZE[1] as f32));
    camera.fit(PrisonView::built_area(&prison));
    let started = Instant::now();
    view.update(&prison, &camera, Duration::MAX);
    println!("meshing {} chunks: {:.1?}", view.stats().rebuilt, started.elapsed());
    println!("triangles in view: {}", view.scene(&prison, &camera).triangles());
    println!("making a scene: {:.2?}", median(|_| drop(view.scene(&prison, &camera))));

    let mut renderer = Renderer::new(&Gpu::headless()?);
    let qualities = [Quality::Low, Quality::Medium, Quality::High];
    for (quality, drafts) in
        qualities.map(|it| (it, false)).into_iter().chain([(Quality::Medium, true)])
    {
        renderer.set_quality(quality);
        if drafts {
            renderer.allow_drafts();
        }
        let mut frame = |pan: Vec2, cursor: i32| {
            camera.pan(pan);
            let mut scene = view.scene(&prison, &camera);
            scene.mark(Pos::new(cursor, 0, 0), Mark::CURSOR);
            renderer.draw(scene, SIZE);
            renderer.read().expect("the picture can be read");
        };
        let (panning, pointing) = (median(|_| frame(Vec2::X, 0)), median(|n| frame(Vec2::ZERO, n)));
        let drafts = if drafts { " with drafts" } else { "" };
        println!("{quality:?}{drafts}: {panning:.1?} panning, {pointing:.1?} moving the pointer");
    }
    Ok(())
}

fn load(file: &str) -> Result<Prison, String> {
    match open(Path::new(file), &Opening::default()).map_err(|faults| faults[0].to_string())?.game {
        Game::Prison(prison) => Ok(*prison),
        Game::Dungeon(_) => Err(format!("{file} is not a prison")),
    }
}

fn median(mut work: impl FnMut(i32)) -> Duration {
    let mut times = [0, 1, 2, 3, 4, 5, 6].map(|round| {
        let started = Instant::now();
        work(round);
        started.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}
