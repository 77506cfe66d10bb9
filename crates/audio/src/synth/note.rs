//! One note of an instrument, or one burst of noise.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use serde::Deserialize;
use turnkey_grid::Rng;

use super::filter::Filter;
use super::{RATE, Tape, between, ease, falling};

/// Partials above this many hertz are left out, as they would only be harsh.
const HIGHEST: f32 = 6_000.0;
/// A glide is retuned once in so many frames.
const BLOCK: usize = 16;

/// A row of `content/instruments.toml`, which explains the keys.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Instrument {
    attack: f32,
    decay: f32,
    #[serde(default)]
    sustains: bool,
    #[serde(default)]
    partials: Vec<[f32; 3]>,
}

static INSTRUMENTS: LazyLock<BTreeMap<String, Instrument>> = LazyLock::new(|| {
    let text = include_str!("../../content/instruments.toml");
    toml::from_str(text).expect("the built-in instruments are valid")
});

/// It swells for `attack` seconds, stays for `hold` and dies away over `decay`.
pub(crate) struct Note<'a> {
    pub(crate) instrument: &'a str,
    pub(crate) hz: f32,
    /// The pitch that it glides to.
    pub(crate) to: f32,
    pub(crate) gain: f32,
    /// From −1 on the left to 1 on the right.
    pub(crate) pan: f32,
    pub(crate) attack: Option<f32>,
    pub(crate) hold: f32,
    pub(crate) decay: Option<f32>,
    /// How narrow a noise is.
    pub(crate) q: f32,
    /// How many times a second it trembles.
    pub(crate) flutter: f32,
}

/// The hertz of a note of the built-in content, such as `A4` or `Bb2`.
pub(crate) fn pitch(name: &str) -> f32 {
    let read = || {
        let (letter, rest) = name.split_at_checked(1)?;
        let shift = i32::from(rest.starts_with('#')) - i32::from(rest.starts_with('b'));
        let octave: i32 = rest.trim_start_matches(['#', 'b']).parse().ok()?;
        Some("C D EF G A B".find(letter)? as i32 + shift + 12 * octave)
    };
    let semitones = read().unwrap_or_else(|| panic!("`{name}` is not a note"));
    440.0 * ((semitones - 57) as f32 / 12.0).exp2()
}

impl<'a> Note<'a> {
    pub(crate) fn new(instrument: &'a str, hz: f32) -> Self {
        let (pan, attack, hold, decay, flutter) = Default::default();
        Self { instrument, hz, to: hz, gain: 1.0, pan, attack, hold, decay, q: 1.0, flutter }
    }

    /// Holds it for so many seconds if it is blown or bowed. What is struck or plucked rings out.
    pub(crate) fn lasting(self, seconds: f32) -> Self {
        let Instrument { attack, sustains, .. } = INSTRUMENTS[self.instrument];
        Self { hold: if sustains { (seconds - attack).max(0.0) } else { 0.0 }, ..self }
    }

    pub(crate) fn record(&self, tape: &mut Tape, start: f32, rng: &mut Rng) {
        let instrument = &INSTRUMENTS[self.instrument];
        let attack = self.attack.unwrap_or(instrument.attack);
        let (held, decay) = (attack + self.hold, self.decay.unwrap_or(instrument.decay));
        let mut samples = vec![0.0; ((held + decay) * RATE) as usize];
        // A glide is over once the note has faded too far for it to be heard.
        let glide = |frame: usize| {
            self.hz
                * (self.to / self.hz).powf((frame as f32 / RATE / (held + decay / 3.0)).min(1.0))
        };
        let held = (held * RATE) as usize;
        if instrument.partials.is_empty() {
            add_noise(&mut samples, glide, self.q, rng);
            fade(&mut samples[held..], decay);
        }
        for &[ratio, gain, lasts] in &instrument.partials {
            if ratio * self.hz.max(self.to) < HIGHEST {
                let end = samples.len().min(held + (decay * lasts * RATE) as usize);
                let partial = Partial { ratio, gain, held, decay: decay * lasts };
                partial.add(&mut samples[..end], self.hz != self.to, glide);
            }
        }
        for (frame, sample) in samples.iter_mut().enumerate().take((attack * RATE) as usize) {
            *sample *= ease(frame as f32 / RATE / attack);
        }
        if self.flutter > 0.0 {
            for (frame, sample) in samples.iter_mut().enumerate() {
                *sample *= 0.6 + 0.4 * (TAU * self.flutter * frame as f32 / RATE).cos();
            }
        }
        tape.add(start, &samples, self.gain, self.pan);
    }
}

struct Partial {
    ratio: f32,
    gain: f32,
    held: usize,
    decay: f32,
}

impl Partial {
    /// A sine wave is a point that goes round a circle, which costs no sine for each frame.
    fn add(&self, samples: &mut [f32], glides: bool, hz: impl Fn(usize) -> f32) {
        let turn_at = |frame| (TAU * self.ratio * hz(frame) / RATE).sin_cos();
        let (mut turn, fall) = (turn_at(0), falling(self.decay));
        let (mut x, mut y) = (self.gain, 0.0);
        for (frame, sample) in samples.iter_mut().enumerate() {
            if glides && frame % BLOCK == 0 {
                turn = turn_at(frame);
            }
            let kept = if frame < self.held { 1.0 } else { fall };
            let (sine, cosine) = (turn.0 * kept, turn.1 * kept);
            (x, y) = (x * cosine - y * sine, x * sine + y * cosine);
            *sample += y;
        }
    }
}

/// Noise round a pitch, about as loud as a sine wave whatever its width.
fn add_noise(samples: &mut [f32], hz: impl Fn(usize) -> f32, q: f32, rng: &mut Rng) {
    let (mut band, mut lid) = (Filter::default(), Filter::default());
    for (block, samples) in samples.chunks_mut(BLOCK).enumerate() {
        let hz = hz(block * BLOCK);
        band.tune(hz, q);
        lid.tune((2.5 * hz).min(HIGHEST), 0.7);
        let gain = 0.6 * (RATE * q / hz).sqrt();
        for sample in samples {
            *sample = gain * lid.low(band.band(between(rng, -1.0, 1.0)));
        }
    }
}

fn fade(samples: &mut [f32], seconds: f32) {
    let (mut gain, fall) = (1.0, falling(seconds));
    for sample in samples {
        gain *= fall;
        *sample *= gain;
    }
}
