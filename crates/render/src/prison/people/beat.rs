//! The time by which people move their limbs. It is the game's, so a paused picture stands still.

use std::f32::consts::TAU;

use turnkey_prison::Tick;

use super::looks::Looks;

/// The ticks after which it starts again. Every period divides it, so that nobody jerks then.
const CYCLE: u64 = 4800;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Beat {
    ticks: f32,
    quirk: u32,
}

impl Beat {
    /// Each person is at a different point of the cycle.
    pub(super) fn of(&Looks { quirk, .. }: &Looks, now: Tick, fraction: f32) -> Self {
        Self { ticks: (now.0.wrapping_add(quirk.into()) % CYCLE) as f32 + fraction, quirk }
    }

    /// Rises from 0 to 1, again and again, in so many ticks.
    pub(super) fn phase(self, period: u16) -> f32 {
        (self.ticks / f32::from(period)).fract()
    }

    /// Swings between -1 and 1.
    pub(super) fn wave(self, period: u16) -> f32 {
        (self.phase(period) * TAU).sin()
    }

    /// Swings between 0 and 1.
    pub(super) fn pulse(self, period: u16) -> f32 {
        0.5 + 0.5 * self.wave(period)
    }

    /// One of so many habits, which is always the same for a person.
    pub(super) fn habit(self, count: u32) -> u32 {
        (self.quirk >> 13) % count
    }
}
