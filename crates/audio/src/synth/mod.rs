//! The synthesiser: notes, noise and voices, recorded onto a tape.

mod crowd;
mod filter;
mod note;
mod tape;

use turnkey_grid::Rng;

pub(crate) use crowd::Crowd;
pub(crate) use note::{Note, pitch};
pub(crate) use tape::Tape;

/// Frames in a second. Nothing that is made here is shrill enough to need more.
const RATE: f32 = 32_000.0;

/// A random number between two others.
pub(crate) fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// An easing from 0 to 1, flat at both ends.
fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The factor for each frame that makes a sound fall by 60 decibels in so many seconds.
fn falling(seconds: f32) -> f32 {
    0.001_f32.powf(1.0 / (seconds * RATE))
}
