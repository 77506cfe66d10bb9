//! The scene by itself at Medium and at Low, without the panels, which cost the same at both.

use std::time::{Duration, Instant};

use glam::vec2;
use turnkey_prison::Prison;
use turnkey_render::{Camera, Gpu, PrisonView, Quality, Renderer};

/// Enough ticks for the sun to move once.
const FRAMES: u32 = 80;
/// The driver compiles its shaders in these.
const UNTIMED: u32 = 3;

/// What happens before a frame, given its number.
type Change = fn(&mut Prison, &mut Camera, &mut PrisonView, u32);

const CHANGES: [(&str, Change); 3] = [
    ("running", |prison, _, _, _| prison.tick()),
    ("panning", |_, camera, _, number| {
        camera.pan(vec2(if number % 2 == 0 { 9.0 } else { -9.0 }, 0.0))
    }),
    ("all redrawn", |_, _, view, number| {
        view.set_full_walls(number % 2 == 0);
        view.advance(f32::INFINITY);
    }),
];

pub(crate) fn compare(prison: &Prison) {
    let gpu = Gpu::headless().unwrap_or_else(|error| panic!("{error}"));
    println!("\n{:24}{:>9}{:>9}{:>12}", "scene alone, mean ms", "Medium", "Low", "Medium/Low");
    for (name, change) in CHANGES {
        let [medium, low] = [Quality::Medium, Quality::Low]
            .map(|quality| mean(&gpu, quality, prison.clone(), change).as_secs_f64() * 1000.0);
        println!("{name:24}{medium:>9.1}{low:>9.1}{:>12.2}", medium / low);
    }
}

/// From the call to draw until the picture has been read back.
fn mean(gpu: &Gpu, quality: Quality, mut prison: Prison, change: Change) -> Duration {
    let (mut renderer, mut view, mut camera) =
        (Renderer::new(gpu), PrisonView::new(), Camera::default());
    renderer.allow_drafts();
    renderer.set_quality(quality);
    camera.fit(PrisonView::built_area(&prison));
    let frames = (0..UNTIMED + FRAMES).map(|number| {
        change(&mut prison, &mut camera, &mut view, number);
        view.update(&prison, &camera, Duration::MAX);
        let (scene, started) = (view.scene(&prison, &camera), Instant::now());
        renderer.draw(scene, [1280, 720]);
        renderer.read().expect("the picture can be read");
        started.elapsed()
    });
    let times: Vec<_> = frames.collect();
    times[UNTIMED as usize..].iter().sum::<Duration>() / FRAMES
}
