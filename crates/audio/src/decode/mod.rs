//! Reads OGG and WAV files.

use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Clip;

mod codebooks;
mod ogg;
mod wav;

const RATES: RangeInclusive<u32> = 8_000..=48_000;

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    OtherFormat,
    OtherCodec,
    Damaged(&'static str),
    CutShort,
    Empty,
    Channels(usize),
    Rate(u32),
    TooLong(u32),
}

impl Fault {
    /// The cause, and what to do about it.
    pub(crate) fn explain(&self) -> (String, &'static str) {
        const CONVERT: &str = "save it as OGG Vorbis, or as a 16-bit WAV file";
        const AGAIN: &str = "export it again from your sound editor";
        match *self {
            Self::OtherFormat => ("it is not an OGG or WAV file".into(), CONVERT),
            Self::OtherCodec => ("its sound is neither Vorbis nor plain samples".into(), CONVERT),
            Self::Damaged(how) => (format!("it is damaged ({how})"), AGAIN),
            Self::CutShort => ("part of it is missing".into(), AGAIN),
            Self::Empty => ("it holds no sound".into(), "for silence, write [] and no file"),
            Self::Channels(count) => {
                (format!("it has {count} channels"), "save it as mono or stereo")
            }
            Self::Rate(rate) => {
                (format!("its sample rate is {rate} Hz"), "resample it to 8,000 to 48,000 Hz")
            }
            Self::TooLong(most) => (format!("it lasts more than {most} seconds"), "shorten it"),
        }
    }
}

/// The sound in a file, which is known by its contents and not by its name. It stops reading at
/// `most_seconds`, so that a small file cannot fill the memory.
pub(crate) fn decode(bytes: &[u8], most_seconds: u32) -> Result<Clip, Fault> {
    let clip = match bytes {
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] => {
            wav::read(chunks, most_seconds)?
        }
        // The Vorbis decoder panics on a few forged headers, and such a file must not end the game.
        [b'O', b'g', b'g', b'S', ..] => {
            catch_unwind(AssertUnwindSafe(|| ogg::read(bytes, most_seconds)))
                .unwrap_or(Err(Fault::Damaged("the decoder gave up")))?
        }
        _ => return Err(Fault::OtherFormat),
    };
    if clip.frames.is_empty() { Err(Fault::Empty) } else { Ok(clip) }
}

fn empty_clip(channels: usize, rate: u32) -> Result<Clip, Fault> {
    match channels {
        1 | 2 if RATES.contains(&rate) => Ok(Clip { rate, frames: Vec::new() }),
        1 | 2 => Err(Fault::Rate(rate)),
        _ => Err(Fault::Channels(channels)),
    }
}

/// Adds a frame of one or two samples.
fn push(clip: &mut Clip, samples: &[f32], most_seconds: u32) -> Result<(), Fault> {
    if clip.frames.len() >= (most_seconds * clip.rate) as usize {
        return Err(Fault::TooLong(most_seconds));
    }
    if !samples.iter().all(|sample| sample.is_finite()) {
        return Err(Fault::Damaged("a sample is not a number"));
    }
    clip.frames.push([samples[0], samples[samples.len() - 1]].map(|it| it.clamp(-1.0, 1.0)));
    Ok(())
}
