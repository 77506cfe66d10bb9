//! Where notes are mixed, given a room and cut to length.

use std::f32::consts::FRAC_PI_4;

use turnkey_platform::give_way;

use super::filter::Filter;
use super::{RATE, falling};
use crate::Clip;

/// The frames by which the walls of the room delay a sound. They share no factor, so that their
/// echoes never fall together.
const DELAYS: [usize; 8] = [743, 907, 1_103, 1_307, 1_549, 1_801, 2_089, 2_423];
/// The delays that smear a sound before it meets the walls, so that a knock does not flutter.
const SMEARS: [usize; 3] = [113, 241, 379];

/// Stereo sound that grows as notes are added.
#[derive(Default)]
pub(crate) struct Tape(Vec<[f32; 2]>);

impl Tape {
    pub(super) fn add(&mut self, start: f32, samples: &[f32], gain: f32, pan: f32) {
        give_way();
        let first = (start * RATE) as usize;
        self.0.resize(self.0.len().max(first + samples.len()), [0.0; 2]);
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        for (frame, sample) in self.0[first..].iter_mut().zip(samples) {
            *frame = [frame[0] + gain * left * sample, frame[1] + gain * right * sample];
        }
    }

    /// Adds a share of echoes that die away in so many seconds, by a network of delays that feed
    /// each other.
    pub(crate) fn reverberate(&mut self, share: f32, seconds: f32) {
        if share == 0.0 {
            return;
        }
        self.0.resize(self.0.len() + (seconds * RATE) as usize, [0.0; 2]);
        let (mut walls, mut smears) = (DELAYS.map(Delay::new), SMEARS.map(Delay::new));
        let kept = DELAYS.map(|delay| falling(seconds).powi(delay as i32));
        let (mut dulled, mut bass) = ([0.0; 8], Filter::new(150.0, 0.7));
        for (index, frame) in self.0.iter_mut().enumerate() {
            if index % 4_096 == 0 {
                give_way();
            }
            // The tiny constant keeps the echoes from shrinking to numbers that are slow to work with.
            let mut input = (frame[0] + frame[1]) / 2.0 + 1e-12;
            input -= bass.low(input) / 2.0;
            for smear in &mut smears {
                let fed = input + 0.6 * smear.oldest();
                input = smear.oldest() - 0.6 * fed;
                smear.push(fed);
            }
            for (index, wall) in walls.iter().enumerate() {
                dulled[index] += 0.55 * (wall.oldest() * kept[index] - dulled[index]);
            }
            let shared = dulled.iter().sum::<f32>() / 4.0;
            for (index, wall) in walls.iter_mut().enumerate() {
                wall.push(input + dulled[(index + 3) % 8] - shared);
            }
            frame[0] += share * (dulled[0] - dulled[2] + dulled[5] - dulled[7]) / 2.0;
            frame[1] += share * (dulled[1] - dulled[3] + dulled[4] - dulled[6]) / 2.0;
        }
    }

    /// The sound, without the end of it that is too faint to hear.
    pub(crate) fn into_clip(self) -> Clip {
        let mut clip = Clip { rate: RATE as u32, frames: self.0 };
        let faint = clip.peak() / 1_000.0;
        let last = clip.frames.iter().rposition(|frame| frame.iter().any(|it| it.abs() > faint));
        clip.frames.truncate(last.unwrap_or(0) + 1);
        clip.soften_ends(0.0005, 0.01);
        clip
    }

    /// A loop of so many seconds. What runs past its end is laid over its start, so it has no seam.
    pub(crate) fn into_loop(self, seconds: f32) -> Clip {
        let mut frames = vec![[0.0; 2]; (seconds * RATE) as usize];
        for lap in self.0.chunks(frames.len()) {
            for (frame, later) in frames.iter_mut().zip(lap) {
                *frame = [frame[0] + later[0], frame[1] + later[1]];
            }
        }
        Clip { rate: RATE as u32, frames }
    }
}

struct Delay {
    samples: Vec<f32>,
    next: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames], next: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.next] = sample;
        self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
    }
}
