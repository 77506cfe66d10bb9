use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

use crate::StateHash;

const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// Seeded random numbers that are the same on every machine and in every release.
///
/// Ranges are sampled here, because `rand` may change its sampling between versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
pub struct Rng(Pcg32);

impl Rng {
    /// The sequence of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// A sequence of its own for one thing, such as a tile or a person. It needs no saved state, and
    /// does not depend on what else has been drawn.
    pub fn keyed(seed: u64, key: impl Hash) -> Self {
        Self::new(StateHash::of(&(seed, key)).0)
    }

    /// 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`, or 0 for a bound of 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number in the range, both ends included.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let choices = range.end().abs_diff(*range.start()).saturating_add(1);
        range.start().wrapping_add_unsigned(self.below(choices))
    }

    /// True in `wins` of `tries` draws.
    pub fn chance(&mut self, wins: u32, tries: u32) -> bool {
        self.below(tries) < wins
    }

    /// One of the choices, if there is any.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }
}

impl From<u64> for Rng {
    fn from(state: u64) -> Self {
        Self(Pcg32::from_state(state, STREAM))
    }
}

impl From<Rng> for u64 {
    fn from(rng: Rng) -> Self {
        rng.0.state()
    }
}

impl Hash for Rng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.state().hash(state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_pinned_and_survives_saving() {
        let mut rng = Rng::new(42);
        let first = [rng.next_u32(), rng.below(1000), rng.within(1..=6) as u32];
        assert_eq!(first, [3_270_867_926, 418, 3]);
        assert_eq!(Rng::from(u64::from(rng.clone())), rng);
    }

    #[test]
    fn a_range_yields_both_ends_and_nothing_beyond() {
        let mut rng = Rng::new(0);
        let drawn: std::collections::BTreeSet<_> = (0..200).map(|_| rng.within(4..=7)).collect();
        assert_eq!(drawn, [4, 5, 6, 7].into());
    }
}
