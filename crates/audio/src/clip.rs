//! Sound as samples.

use std::f32::consts::TAU;

/// No sample of a levelled clip is louder than this.
const PEAK: f32 = 0.8;
/// Loudness is measured over this many seconds, which is about as long as the ear adds it up.
const WINDOW: f32 = 0.15;
/// The ear and small speakers make little of what lies below this many hertz.
const BASS: f32 = 120.0;

/// A stretch of stereo sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    /// Frames in a second.
    pub rate: u32,
    /// The left and right samples, from −1 to 1.
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 / self.rate as f32
    }

    /// The size of its largest sample.
    pub fn peak(&self) -> f32 {
        self.frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The level of its loudest moment in decibels, where 0 is full scale. Deep bass counts less.
    pub fn loudness(&self) -> f32 {
        const STEPS: usize = 6;
        let step = ((WINDOW * self.rate as f32) as usize / STEPS).max(1);
        let (pull, mut bass) = (1.0 - (-TAU * BASS / self.rate as f32).exp(), [0.0; 2]);
        let mut energy = |frame: &[f32; 2]| {
            (0..2).fold(0.0, |sum, side| {
                bass[side] += pull * (frame[side] - bass[side]);
                sum + (frame[side] - bass[side]).powi(2) / 2.0
            })
        };
        let mut steps: Vec<f32> =
            self.frames.chunks(step).map(|frames| frames.iter().map(&mut energy).sum()).collect();
        steps.resize(steps.len().max(STEPS), 0.0);
        let most = steps.windows(STEPS).map(|window| window.iter().sum()).fold(1e-9, f32::max);
        10.0 * (most / (step * STEPS) as f32).log10()
    }

    /// It as a 16-bit WAV file.
    pub fn to_wav(&self) -> Vec<u8> {
        let length = self.frames.len() as u32 * 4;
        // Whole-number samples in two channels, and then four bytes to a frame and 16 bits to a sample.
        let format = [16, 0x2_0001, self.rate, self.rate * 4, 0x10_0004];
        let mut bytes = [b"RIFF", &(36 + length).to_le_bytes()[..], b"WAVEfmt "].concat();
        bytes.extend(format.into_iter().flat_map(u32::to_le_bytes));
        bytes.extend([*b"data", length.to_le_bytes()].as_flattened());
        let samples = self.frames.as_flattened().iter();
        bytes.extend(samples.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()));
        bytes
    }

    /// Brings it to a loudness, or as near as its peaks and the greatest gain allow.
    pub(crate) fn level(&mut self, loudness: f32, greatest_gain: f32) {
        let wanted = 10_f32.powf((loudness - self.loudness()) / 20.0);
        let gain = wanted.min(PEAK / self.peak()).min(greatest_gain);
        self.frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
    }

    /// Fades it in and out over so many seconds each, so that neither end clicks.
    pub(crate) fn soften_ends(&mut self, start: f32, end: f32) {
        fn fade<'a>(frames: impl Iterator<Item = &'a mut [f32; 2]>, count: usize) {
            for (index, frame) in frames.take(count).enumerate() {
                *frame = frame.map(|sample| sample * index as f32 / count as f32);
            }
        }
        fade(self.frames.iter_mut(), (start * self.rate as f32) as usize);
        fade(self.frames.iter_mut().rev(), (end * self.rate as f32) as usize);
    }
}
