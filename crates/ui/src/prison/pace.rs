//! Turning real time into whole ticks.

use std::time::{Duration, Instant};

use eframe::egui::Context;
use turnkey_prison::{Prison, TICKS_PER_SECOND, Tick};

/// The speeds, as multiples of the normal one.
pub(super) const SPEEDS: [u32; 4] = [1, 3, 10, 100];
/// Ticks that do not fit in this much of a frame are dropped: the game slows, and not the window.
const BUDGET: Duration = Duration::from_millis(10);
/// A longer gap between frames, as when the window was hidden, is not made up for.
const LONGEST_GAP: f64 = 2.0;

/// The game's speed, and the part of a tick that is left over from the last frame.
#[derive(Debug, Default)]
pub(super) struct Pace {
    pub(super) paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    owed: f64,
    /// When the last frame was, unless time stood still in it.
    last: Option<f64>,
}

impl Pace {
    /// The index of the speed, unless it is paused.
    pub(super) fn speed(&self) -> Option<usize> {
        (!self.paused).then_some(self.speed)
    }

    /// Runs at a speed, or the nearest that there is.
    pub(super) fn play(&mut self, speed: usize) {
        (self.speed, self.paused) = (speed.min(SPEEDS.len() - 1), false);
    }

    /// Goes up or down by so many speeds.
    pub(super) fn shift(&mut self, steps: isize) {
        self.play(self.speed.saturating_add_signed(steps));
    }

    /// Runs the ticks that have come due, and asks for a frame when the clock will next change.
    pub(super) fn run(&mut self, ctx: &Context, prison: &mut Prison, held: bool) {
        if self.paused || held {
            self.last = None;
            return;
        }
        let (now, rate) = (ctx.time(), f64::from(TICKS_PER_SECOND * SPEEDS[self.speed]));
        self.owed +=
            self.last.replace(now).map_or(0.0, |last| (now - last).min(LONGEST_GAP)) * rate;
        let started = Instant::now();
        while self.owed >= 1.0 && started.elapsed() < BUDGET {
            prison.tick();
            self.owed -= 1.0;
        }
        self.owed = self.owed.fract();
        let ticks_to_wait = (Tick::MINUTE - prison.now().0 % Tick::MINUTE) as f64 - self.owed;
        // egui takes one frame's time off every wait.
        let frame = f64::from(ctx.input(|input| input.predicted_dt));
        ctx.request_repaint_after(Duration::from_secs_f64(ticks_to_wait / rate + frame));
    }
}
