//! The program in a window of 1280×720 that is never shown, on the real clock.

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, ViewportId, pos2};
use egui_kittest::Harness;
use egui_kittest::wgpu::WgpuTestRenderer;

pub(crate) const MIDDLE: Pos2 = pos2(640.0, 360.0);
/// No frame starts sooner after the last.
const REFRESH: Duration = Duration::from_micros(16_667);

pub(crate) struct Window<App> {
    harness: Harness<'static, App>,
    opened: Instant,
    /// Seconds by which the program's clock is ahead.
    skipped: f64,
}

/// For each frame, the processor time of the window's thread, and the time until it was drawn.
#[derive(Default)]
pub(crate) struct Frames(Vec<[Duration; 2]>);

pub(crate) fn open(home: &Path, start: turnkey_ui::Start) -> Window<impl eframe::App + use<>> {
    let harness = Harness::builder()
        .with_size(MIDDLE.to_vec2() * 2.0)
        .with_step_dt(REFRESH.as_secs_f32())
        .renderer(WgpuTestRenderer::with_render_options(Default::default()))
        .build_eframe(|creation| turnkey_ui::embedded(creation, home, start));
    let skipped = harness.ctx.time();
    Window { harness, opened: Instant::now(), skipped }
}

impl<App> Window<App> {
    /// Queues an event for the next frame.
    pub(crate) fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    pub(crate) fn key(&mut self, key: Key, pressed: bool) {
        let (physical_key, modifiers) = (Some(key), Modifiers::NONE);
        self.send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
    }

    pub(crate) fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub(crate) fn skip(&mut self, seconds: f64) {
        self.skipped += seconds;
    }

    /// How soon the last frame asked for another.
    pub(crate) fn wait(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    /// Runs frames for so long, each after the input that its number calls for.
    pub(crate) fn run(&mut self, seconds: f32, mut input: impl FnMut(&mut Self, usize)) -> Frames {
        let started = Instant::now();
        self.run_while(|window, number| {
            let goes_on = number == 0 || started.elapsed().as_secs_f32() < seconds;
            goes_on.then(|| input(window, number)).is_some()
        })
    }

    pub(crate) fn run_while(
        &mut self,
        mut goes_on: impl FnMut(&mut Self, usize) -> bool,
    ) -> Frames {
        let mut frames = Frames::default();
        while goes_on(self, frames.0.len()) {
            let [own, whole] = self.frame();
            frames.0.push([own, whole]);
            std::thread::sleep(REFRESH.saturating_sub(whole));
        }
        frames
    }

    fn frame(&mut self) -> [Duration; 2] {
        self.harness.input_mut().time = Some(self.opened.elapsed().as_secs_f64() + self.skipped);
        let (worked, started) = (thread_time(), Instant::now());
        self.harness.step();
        // Drawing does this again, but there its cost cannot be told from the driver's.
        self.harness.ctx.tessellate(self.harness.output().shapes.clone(), 1.0);
        let own = thread_time().zip(worked).map_or(started.elapsed(), |(now, then)| now - then);
        self.harness.render().expect("the frame can be drawn");
        [own, started.elapsed()]
    }
}

/// How long this thread has had a core, where Linux tells. Yielding brings the count up to date.
fn thread_time() -> Option<Duration> {
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(counts.split(' ').next()?.parse().ok()?))
}

impl fmt::Display for Frames {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for column in 0..2 {
            let times = self.0.iter().map(|frame| frame[column].as_secs_f64() * 1000.0);
            let mean = times.clone().sum::<f64>() / self.0.len() as f64;
            write!(out, "{mean:>9.1}{:>7.1}", times.fold(0.0, f64::max))?;
        }
        write!(out, "{:>8}", self.0.len())
    }
}
