//! Many people talking at once, in no language.

use serde::Deserialize;
use turnkey_grid::Rng;

use super::filter::Filter;
use super::{RATE, Tape, between, ease};

/// The two lowest resonances of the mouth for some vowels, in hertz, from the most open.
const VOWELS: [[f32; 2]; 7] = [
    [730.0, 1_150.0],
    [640.0, 1_250.0],
    [560.0, 880.0],
    [540.0, 1_700.0],
    [490.0, 1_400.0],
    [400.0, 950.0],
    [380.0, 1_900.0],
];
/// A mouth is retuned once in so many frames.
const BLOCK: usize = 32;

/// The `crowd` of a recipe.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Crowd {
    /// How many phrases are spoken in one lap of the loop.
    phrases: u16,
    /// The lowest and highest voice, in hertz.
    pitch: [f32; 2],
    /// The seconds of the shortest and longest syllable.
    syllable: [f32; 2],
    /// How many of the vowels are used. Shouts have only the open ones.
    vowels: usize,
    breath: f32,
    /// The hertz above which distance muffles the voices.
    muffled: f32,
}

impl Crowd {
    /// The phrases begin at nearly even intervals, so that the loop has no lull to be known by.
    pub(crate) fn record(&self, tape: &mut Tape, seconds: f32, rng: &mut Rng) {
        for index in 0..self.phrases {
            let start = (f32::from(index) + between(rng, 0.0, 1.0)) / f32::from(self.phrases);
            let (gain, pan) = (between(rng, 0.35, 1.0), between(rng, -0.8, 0.8));
            tape.add(start * seconds, &self.phrase(rng), gain, pan);
        }
    }

    /// A buzz of the throat, shaped by a mouth that moves from vowel to vowel.
    fn phrase(&self, rng: &mut Rng) -> Vec<f32> {
        let (voice, size) = (between(rng, self.pitch[0], self.pitch[1]), between(rng, 0.9, 1.12));
        let (length, mut samples) = ((between(rng, 0.9, 2.0) * RATE) as usize, Vec::new());
        let (mut mouth, mut lid) = ([Filter::default(); 2], Filter::new(self.muffled, 0.6));
        let (mut hz, mut shape, mut phase) = (voice, VOWELS[4], 0.0);
        while samples.len() < length {
            let blocks = (between(rng, self.syllable[0], self.syllable[1]) * RATE) as usize / BLOCK;
            let vowel = VOWELS[rng.below(self.vowels as u32) as usize];
            // A voice sinks towards the end of a sentence.
            let sinking = 1.1 - 0.25 * samples.len() as f32 / length as f32;
            let (aim, stress) =
                (voice * sinking * between(rng, 0.88, 1.15), between(rng, 0.4, 1.0));
            for block in 0..blocks {
                let share = block as f32 / blocks as f32;
                hz += 0.015 * (aim * (1.06 - 0.14 * share) - hz) + hz * between(rng, -0.004, 0.004);
                for (index, filter) in mouth.iter_mut().enumerate() {
                    shape[index] += 0.03 * (vowel[index] - shape[index]);
                    filter.tune(shape[index] * size, 4.0 + 2.0 * index as f32);
                }
                for frame in 0..BLOCK {
                    let share = (block * BLOCK + frame) as f32 / (blocks * BLOCK) as f32;
                    phase += hz / RATE;
                    phase -= f32::from(phase >= 1.0);
                    let throat = buzz(phase) + self.breath * between(rng, -1.0, 1.0);
                    let spoken = mouth[0].band(throat) + 0.6 * mouth[1].band(throat);
                    let open = ease(share / 0.25) * ease((1.0 - share) / 0.45);
                    samples.push(lid.low((spoken + 0.08 * buzz(phase)) * stress * open));
                }
            }
        }
        samples
    }
}

/// A sawtooth whose drop is rounded off, as a sharp one would whistle.
fn buzz(phase: f32) -> f32 {
    const DROP: f32 = 0.04;
    2.0 * (phase - ease((phase - 1.0 + DROP) / DROP)) - 1.0 + DROP
}
