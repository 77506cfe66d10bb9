//! A two-pole filter that stays stable while it is retuned.

use std::f32::consts::PI;

use super::RATE;

/// A state-variable filter, integrated by the trapezoidal rule.
#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    slope: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    pub(super) fn new(hz: f32, q: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hz, q);
        filter
    }

    pub(super) fn tune(&mut self, hz: f32, q: f32) {
        (self.slope, self.damping) = ((PI * hz / RATE).tan(), 1.0 / q);
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
    }

    /// Passes what lies near its pitch.
    pub(super) fn band(&mut self, sample: f32) -> f32 {
        self.step(sample).0 * self.damping
    }

    /// Passes what lies below its pitch.
    pub(super) fn low(&mut self, sample: f32) -> f32 {
        self.step(sample).1
    }

    fn step(&mut self, sample: f32) -> (f32, f32) {
        let band = self.scale * (self.state[0] + self.slope * (sample - self.state[1]));
        let low = self.state[1] + self.slope * band;
        self.state = [2.0 * band - self.state[0], 2.0 * low - self.state[1]];
        (band, low)
    }
}
