//! Turning real time into whole ticks.

use std::time::Duration;

use eframe::egui::Context;
use turnkey_prison::{Prison, TICKS_PER_SECOND, Tick};

use super::engine::{Turn, population};

/// The speeds, as multiples of the normal one. No machine reaches the last.
pub(super) const SPEEDS: [u32; 5] = [1, 3, 10, 60, 1_000_000];
/// The least and most seconds of a frame that go on ticks. In between, they get half of it.
const BUDGET: (f64, f64) = (0.010, 0.040);
/// A longer gap between frames, as when the window was hidden, is not made up for.
const LONGEST_GAP: f64 = 2.0;

/// The game's speed, and the ticks that are due.
#[derive(Debug, Default)]
pub(super) struct Pace {
    pub(super) paused: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    owed: f64,
    /// When the last frame was, unless time stood still in it.
    last: Option<f64>,
    /// The seconds between the last two frames.
    gap: f64,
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

    /// Counts the time since the last frame.
    pub(super) fn advance(&mut self, ctx: &Context, held: bool) {
        if self.paused || held {
            (self.last, self.owed) = (None, self.owed.fract());
            return;
        }
        let now = ctx.time();
        self.gap = self.last.replace(now).map_or(0.0, |last| (now - last).min(LONGEST_GAP));
        self.owed += self.gap * self.rate();
    }

    /// A turn of the ticks that are due.
    pub(super) fn turn(&mut self) -> Turn {
        let ticks = self.owed.min(LONGEST_GAP * self.rate()) as u64;
        self.owed = self.owed.fract();
        let budget = Duration::from_secs_f64((self.gap / 2.0).clamp(BUDGET.0, BUDGET.1));
        Turn { ticks, budget, ..Turn::default() }
    }

    /// How far it is from the last tick to the next, for drawing people in between.
    pub(super) fn fraction(&self, ticks_in_hand: u64) -> f32 {
        (self.owed + ticks_in_hand as f64).min(1.0) as f32
    }

    /// Asks for the next frame: at once if anyone may move, and else when the clock will change.
    pub(super) fn wake(&self, ctx: &Context, prison: &Prison) {
        if self.last.is_none() {
            return;
        }
        if population(prison) > 0 {
            return ctx.request_repaint();
        }
        let ticks_to_wait = (Tick::MINUTE - prison.now().0 % Tick::MINUTE) as f64 - self.owed;
        // egui takes one frame's time off every wait.
        let frame = f64::from(ctx.input(|input| input.predicted_dt));
        let seconds = ticks_to_wait.max(0.0) / self.rate() + frame;
        ctx.request_repaint_after(Duration::from_secs_f64(seconds));
    }

    fn rate(&self) -> f64 {
        f64::from(TICKS_PER_SECOND * SPEEDS[self.speed])
    }
}
