//! WAV files of whole-number or floating-point samples.

use super::{Fault, empty_clip, push};
use crate::Clip;

const WHOLE: u16 = 1;
const FLOAT: u16 = 3;
/// A format that gives its real code further on.
const EXTENSIBLE: u16 = 0xfffe;

/// Reads the chunks that follow the file's first twelve bytes.
pub(super) fn read(mut chunks: &[u8], most_seconds: u32) -> Result<Clip, Fault> {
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
            b"data" => {
                let format = format.ok_or(Fault::Damaged("it names no format"))?;
                return samples(format, body, most_seconds);
            }
            _ => {}
        }
        chunks = rest.get(length + length % 2..).unwrap_or_default();
    }
}

fn samples(format: &[u8], data: &[u8], most_seconds: u32) -> Result<Clip, Fault> {
    let number = |at: usize| match format.get(at..at + 2) {
        Some(&[low, high]) => Ok(u16::from_le_bytes([low, high])),
        _ => Err(Fault::Damaged("its format is incomplete")),
    };
    let code = if number(0)? == EXTENSIBLE { number(24)? } else { number(0)? };
    let (channels, bits) = (usize::from(number(2)?), number(14)?);
    let mut clip = empty_clip(channels, u32::from(number(4)?) | u32::from(number(6)?) << 16)?;
    let sample: fn(&[u8]) -> f32 = match (code, bits) {
        (WHOLE, 8) => |it| (f32::from(it[0]) - 128.0) / 128.0,
        (WHOLE, 16) => |it| whole([0, 0, it[0], it[1]]),
        (WHOLE, 24) => |it| whole([0, it[0], it[1], it[2]]),
        (WHOLE, 32) => |it| whole([it[0], it[1], it[2], it[3]]),
        (FLOAT, 32) => |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]]),
        _ => return Err(Fault::OtherCodec),
    };
    let width = usize::from(bits / 8);
    for frame in data.chunks_exact(width * channels) {
        push(&mut clip, &[sample(frame), sample(&frame[frame.len() - width..])], most_seconds)?;
    }
    Ok(clip)
}

fn whole(bytes: [u8; 4]) -> f32 {
    i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32)
}
