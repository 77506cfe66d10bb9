//! Reads OGG and WAV files.

use std::ops::RangeInclusive;

use crate::Clip;
use ogg::Ogg;
use wav::Wav;

mod ogg;
mod wav;

pub(crate) const MAX_FILE_BYTES: u64 = 8 << 20;
const RATES: RangeInclusive<u32> = 8_000..=48_000;
const NOT_A_NUMBER: Fault = Fault::Damaged("a sample is not a number");

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    OtherFormat,
    OtherCodec,
    /// Vorbis of a kind that no encoder of today writes.
    Unusual,
    Damaged(&'static str),
    CutShort,
    Empty,
    Channels(usize),
    Rate(u32),
    TooLong(u32),
    TooLarge,
}

impl Fault {
    /// The cause, and what to do about it.
    pub(crate) fn explain(&self) -> (String, &'static str) {
        const CONVERT: &str = "save it as OGG Vorbis, or as a 16-bit WAV file";
        const AGAIN: &str = "export it again from your sound editor";
        match *self {
            Self::OtherFormat => ("it is not an OGG or WAV file".into(), CONVERT),
            Self::OtherCodec => ("its sound is neither Vorbis nor plain samples".into(), CONVERT),
            Self::Unusual => ("it is a very old or unusual kind of Vorbis".into(), AGAIN),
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
            Self::TooLarge => {
                (format!("it is larger than {} MB", MAX_FILE_BYTES >> 20), "shorten it")
            }
        }
    }
}

/// How many seconds a file lasts. This finds nearly every fault, and decodes nothing.
pub(crate) fn measure(bytes: &[u8], most_seconds: u32) -> Result<f32, Fault> {
    let (frames, rate) = File::open(bytes, most_seconds)?.length();
    Ok(frames as f32 / rate as f32)
}

/// The sound in a file. One that lasts more than `most_seconds` is refused before it takes up memory.
pub(crate) fn decode(bytes: &[u8], most_seconds: u32) -> Result<Clip, Fault> {
    Ok(match File::open(bytes, most_seconds)? {
        File::Wav(wav) => Clip { rate: wav.rate, frames: wav.decode() },
        File::Ogg(ogg) => Clip { rate: ogg.rate, frames: ogg.decode()? },
    })
}

enum File<'a> {
    Wav(Wav<'a>),
    Ogg(Ogg<'a>),
}

impl<'a> File<'a> {
    /// A file is known by its contents, and not by its name.
    fn open(bytes: &'a [u8], most_seconds: u32) -> Result<Self, Fault> {
        let file = match bytes {
            _ if bytes.len() as u64 > MAX_FILE_BYTES => return Err(Fault::TooLarge),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] => {
                Self::Wav(Wav::open(chunks)?)
            }
            [b'O', b'g', b'g', b'S', ..] => Self::Ogg(Ogg::open(bytes)?),
            _ => return Err(Fault::OtherFormat),
        };
        match file.length() {
            (0, _) => Err(Fault::Empty),
            (frames, rate) if frames > u64::from(most_seconds * rate) => {
                Err(Fault::TooLong(most_seconds))
            }
            _ => Ok(file),
        }
    }

    /// Its frames, and how many of them make a second.
    fn length(&self) -> (u64, u32) {
        match self {
            Self::Wav(wav) => (wav.frames(), wav.rate),
            Self::Ogg(ogg) => (ogg.frames, ogg.rate),
        }
    }
}

fn check_format(channels: usize, rate: u32) -> Result<(), Fault> {
    match channels {
        1 | 2 if RATES.contains(&rate) => Ok(()),
        1 | 2 => Err(Fault::Rate(rate)),
        _ => Err(Fault::Channels(channels)),
    }
}

fn stereo(left: f32, right: f32) -> [f32; 2] {
    [left, right].map(|sample| sample.clamp(-1.0, 1.0))
}
