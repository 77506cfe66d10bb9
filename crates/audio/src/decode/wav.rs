//! WAV files of whole-number or floating-point samples.

use super::{Fault, NOT_A_NUMBER, check_format, stereo};

const WHOLE: u16 = 1;
const FLOAT: u16 = 3;
/// A format that gives its real code further on.
const EXTENSIBLE: u16 = 0xfffe;

/// A file that has been checked, and is ready to be decoded.
pub(super) struct Wav<'a> {
    pub(super) rate: u32,
    channels: usize,
    /// The bytes in a sample, and what they mean.
    width: usize,
    sample: fn(&[u8]) -> f32,
    data: &'a [u8],
}

impl<'a> Wav<'a> {
    /// Reads the chunks that follow the file's first twelve bytes.
    pub(super) fn open(chunks: &'a [u8]) -> Result<Self, Fault> {
        let (format, data) = format_and_data(chunks)?;
        let number = |at: usize| match format.get(at..at + 2) {
            Some(&[low, high]) => Ok(u16::from_le_bytes([low, high])),
            _ => Err(Fault::Damaged("its format is incomplete")),
        };
        let code = if number(0)? == EXTENSIBLE { number(24)? } else { number(0)? };
        let (channels, bits) = (usize::from(number(2)?), number(14)?);
        let rate = u32::from(number(4)?) | u32::from(number(6)?) << 16;
        check_format(channels, rate)?;
        let sample: fn(&[u8]) -> f32 = match (code, bits) {
            (WHOLE, 8) => |it| (f32::from(it[0]) - 128.0) / 128.0,
            (WHOLE, 16) => |it| whole([0, 0, it[0], it[1]]),
            (WHOLE, 24) => |it| whole([0, it[0], it[1], it[2]]),
            (WHOLE, 32) => |it| whole([it[0], it[1], it[2], it[3]]),
            (FLOAT, 32) => |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]]),
            _ => return Err(Fault::OtherCodec),
        };
        let width = usize::from(bits / 8);
        if code == FLOAT && !data.chunks_exact(width).all(|bytes| sample(bytes).is_finite()) {
            return Err(NOT_A_NUMBER);
        }
        Ok(Self { rate, channels, width, sample, data })
    }

    pub(super) fn frames(&self) -> u64 {
        (self.data.len() / (self.width * self.channels)) as u64
    }

    pub(super) fn decode(&self) -> Vec<[f32; 2]> {
        let Self { channels, width, sample, data, .. } = *self;
        let frames = data.chunks_exact(width * channels);
        frames.map(|frame| stereo(sample(frame), sample(&frame[frame.len() - width..]))).collect()
    }
}

fn format_and_data(mut chunks: &[u8]) -> Result<(&[u8], &[u8]), Fault> {
    let mut format = None;
    loop {
        let (&[a, b, c, d, length @ ..], rest) =
            chunks.split_first_chunk::<8>().ok_or(Fault::CutShort)?;
        let length = match u32::from_le_bytes(length) {
            // A program that writes to a pipe cannot go back to fill in the length.
            u32::MAX => rest.len(),
            length => length as usize,
        };
        let body = rest.get(..length).ok_or(Fault::CutShort)?;
        match &[a, b, c, d] {
            b"fmt " => format = Some(body),
            b"data" => return Ok((format.ok_or(Fault::Damaged("it names no format"))?, body)),
            _ => {}
        }
        chunks = rest.get(length + length % 2..).unwrap_or_default();
    }
}

fn whole(bytes: [u8; 4]) -> f32 {
    i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32)
}
