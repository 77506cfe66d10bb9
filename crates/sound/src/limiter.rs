//! Keeps the mix from clipping.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// No sample leaves it larger than this.
const CEILING: f32 = 0.9;
/// The seconds in which it lets go again.
const RELEASE: f32 = 0.25;

/// Turns everything down at once when a sample would pass the ceiling, and slowly up again. kira's
/// own compressor takes time to react, and so promises nothing about a single sample.
#[derive(Default)]
pub(crate) struct Limiter {
    /// The share by which the sound is turned down.
    cut: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info<'_>) {
        let recovery = seconds_per_frame as f32 / RELEASE;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs()).max(CEILING);
            self.cut = (self.cut - recovery * (self.cut + 0.01)).max(1.0 - CEILING / peak);
            *frame *= 1.0 - self.cut;
        }
    }
}
