//! OGG files of Vorbis sound.
//!
//! Symphonia decodes the packets. Its own reader of pages is not used, as it panics on some damaged
//! headers and passes over damaged pages in silence.

use symphonia::core::checksum::Crc32;
use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::io::Monitor;
use symphonia::core::packet::PacketRef;
use symphonia::core::units::{Duration, Timestamp};
use symphonia::default::codecs::VorbisDecoder;

use super::{Fault, codebooks, empty_clip, push};
use crate::Clip;

/// The flag of a stream's last page.
const LAST: u8 = 4;
/// The frames by which the last packet can run past the end of the sound.
const OVERRUN: u32 = 8_192;

struct Page<'a> {
    flags: u8,
    /// The frames up to its end.
    position: u64,
    stream: u32,
    number: u32,
    /// The length of each piece of its body. A piece of less than 255 bytes ends a packet.
    lengths: &'a [u8],
    body: &'a [u8],
}

pub(super) fn read(bytes: &[u8], most_seconds: u32) -> Result<Clip, Fault> {
    let (packets, frames) = packets(bytes)?;
    let [header, _comments, setup, sound @ ..] = &packets[..] else { return Err(Fault::CutShort) };
    let Some(&[channels, a, b, c, d]) = header.get(11..16) else { return Err(Fault::CutShort) };
    let mut clip = empty_clip(channels.into(), u32::from_le_bytes([a, b, c, d]))?;
    codebooks::check(setup)?;
    let mut codec = AudioCodecParameters::new();
    codec.for_codec(CODEC_ID_VORBIS).with_extra_data([&header[..], setup].concat().into());
    let mut decoder = VorbisDecoder::try_new(&codec, &AudioDecoderOptions::default())?;
    let mut samples = Vec::<f32>::new();
    for packet in sound.iter().filter(|packet| !packet.is_empty()) {
        let packet = PacketRef::new(0, Timestamp::ZERO, Duration::ZERO, packet);
        decoder.decode_ref(&packet)?.copy_to_vec_interleaved(&mut samples);
        // The last packet is padded, and the page says where the sound really ends.
        let left = frames.saturating_sub(clip.frames.len() as u64).min(OVERRUN.into());
        let mut wanted = samples.chunks_exact(channels.into()).take(left as usize);
        wanted.try_for_each(|frame| push(&mut clip, frame, most_seconds))?;
        if clip.frames.len() as u64 >= frames {
            break;
        }
    }
    Ok(clip)
}

/// The packets of the first Vorbis stream, and how many frames it has.
fn packets(mut bytes: &[u8]) -> Result<(Vec<Vec<u8>>, u64), Fault> {
    let (mut packets, mut packet, mut expected) = (Vec::new(), Vec::new(), None);
    while !bytes.is_empty() {
        let mut page = next_page(&mut bytes)?;
        if expected.is_none() && page.body.starts_with(b"\x01vorbis") {
            expected = Some((page.stream, page.number));
        }
        match expected.filter(|(stream, _)| *stream == page.stream) {
            Some((_, number)) if number != page.number => return Err(Fault::CutShort),
            Some((stream, number)) => expected = Some((stream, number.wrapping_add(1))),
            None => continue,
        }
        for &length in page.lengths {
            packet.extend(page.body.split_off(..usize::from(length)).unwrap_or_default());
            if length < u8::MAX && !packet.is_empty() {
                packets.push(std::mem::take(&mut packet));
            }
        }
        if page.flags & LAST != 0 {
            return match next_page(&mut bytes) {
                Ok(next) if next.body.starts_with(b"\x01vorbis") => {
                    Err(Fault::Damaged("several files are joined in it"))
                }
                _ => Ok((packets, page.position)),
            };
        }
    }
    Err(if expected.is_some() { Fault::CutShort } else { Fault::OtherCodec })
}

fn next_page<'a>(bytes: &mut &'a [u8]) -> Result<Page<'a>, Fault> {
    let mut take = |count: usize| bytes.split_off(..count).ok_or(Fault::CutShort);
    let head = take(27)?;
    let lengths = take(head[26].into())?;
    let body = take(lengths.iter().map(|length| usize::from(*length)).sum())?;
    let word = |at: usize| u32::from_le_bytes([head[at], head[at + 1], head[at + 2], head[at + 3]]);
    let mut sum = Crc32::new(0);
    for part in [&head[..22], &[0; 4], &head[26..], lengths, body] {
        sum.process_buf_bytes(part);
    }
    if sum.crc() != word(22) {
        return Err(Fault::Damaged("a page's checksum is wrong"));
    }
    let position = u64::from(word(6)) | u64::from(word(10)) << 32;
    Ok(Page { flags: head[5], position, stream: word(14), number: word(18), lengths, body })
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::DecodeError(how) | Error::LimitError(how) | Error::Unsupported(how) => {
                Self::Damaged(how)
            }
            _ => Self::Damaged("a packet ends too soon"),
        }
    }
}
