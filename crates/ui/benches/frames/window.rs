//! The program in a window of 1280×720 that is never shown, on the real clock.
//!
//! `scripts/check-frames` puts this file into the first release too, so it must build there.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, ViewportId, pos2};
use egui_kittest::Harness;
use egui_kittest::wgpu::WgpuTestRenderer;

pub(crate) const MIDDLE: Pos2 = pos2(640.0, 360.0);
/// No frame starts sooner after the last.
const REFRESH: Duration = Duration::from_micros(16_667);
/// Enough for the work that a change of level puts off, and for the finished picture.
const FRAMES_A_LEVEL: usize = 40;

pub(crate) struct Window<App> {
    harness: Harness<'static, App>,
    opened: Instant,
    /// Seconds by which the program's clock is ahead.
    skipped: f64,
    /// The window's thread and the graphics driver's. Those that run the prison are left out.
    drawing_threads: Vec<PathBuf>,
}

/// For each frame: the processor time of the window's thread, the same with the driver's threads,
/// and the time by the clock until it was drawn. Outside Linux all three are by the clock.
#[derive(Default)]
pub(crate) struct Frames(Vec<[Duration; 3]>);

pub(crate) fn open(home: &Path, start: turnkey_ui::Start) -> Window<impl eframe::App + use<>> {
    let mut drawing_threads = Vec::new();
    let harness = Harness::builder()
        .with_size(MIDDLE.to_vec2() * 2.0)
        .with_step_dt(REFRESH.as_secs_f32())
        .renderer(WgpuTestRenderer::with_render_options(Default::default()))
        .build_eframe(|creation| {
            // By now the driver has started its threads, and the program has started none.
            let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
            drawing_threads.extend(threads.map(|thread| thread.path()));
            turnkey_ui::embedded(creation, home, start)
        });
    let skipped = harness.ctx.time();
    Window { harness, opened: Instant::now(), skipped, drawing_threads }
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

    /// Gives the input for a frame of the climb to a level, and says whether the climb goes on.
    pub(crate) fn climbs(&mut self, top: i32, number: usize) -> bool {
        let goes_on = number < top as usize * FRAMES_A_LEVEL;
        if goes_on && number.is_multiple_of(FRAMES_A_LEVEL) {
            self.press(Key::PageUp);
        }
        goes_on
    }

    pub(crate) fn skip(&mut self, seconds: f64) {
        self.skipped += seconds;
    }

    /// How soon the last frame asked for another.
    pub(crate) fn wait(&self) -> Duration {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    /// Whether that is within a minute.
    pub(crate) fn is_awake(&self) -> bool {
        self.wait().as_secs() < 60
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
            let times @ [.., elapsed] = self.frame();
            frames.0.push(times);
            std::thread::sleep(REFRESH.saturating_sub(elapsed));
        }
        frames
    }

    fn frame(&mut self) -> [Duration; 3] {
        self.harness.input_mut().time = Some(self.opened.elapsed().as_secs_f64() + self.skipped);
        let own_thread = [PathBuf::from("/proc/thread-self")];
        let before = [&self.drawing_threads[..], &own_thread].map(processor_time);
        let started = Instant::now();
        let spent = |threads: &[PathBuf], before: Option<Duration>| {
            processor_time(threads)
                .zip(before)
                .map_or(started.elapsed(), |(now, then)| now.saturating_sub(then))
        };
        self.harness.step();
        // Drawing does this again, but there its cost cannot be told from the driver's.
        self.harness.ctx.tessellate(self.harness.output().shapes.clone(), 1.0);
        let own = spent(&own_thread, before[1]);
        self.harness.render().expect("the frame can be drawn");
        [own, spent(&self.drawing_threads, before[0]), started.elapsed()]
    }
}

/// How long some threads have had a core, where Linux tells. Other programs hardly change that.
fn processor_time(threads: &[PathBuf]) -> Option<Duration> {
    // Yielding brings this thread's count up to date.
    std::thread::yield_now();
    let time = |thread: &PathBuf| {
        let counts = std::fs::read_to_string(thread.join("schedstat")).ok()?;
        counts.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    threads.iter().filter_map(time).reduce(|sum, more| sum + more)
}

impl fmt::Display for Frames {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for column in 0..3 {
            let times = self.0.iter().map(|frame| frame[column].as_secs_f64() * 1000.0);
            let mean = times.clone().sum::<f64>() / self.0.len() as f64;
            write!(out, "{mean:>9.2}{:>7.1}", times.fold(0.0, f64::max))?;
        }
        write!(out, "{:>8}", self.0.len())
    }
}
