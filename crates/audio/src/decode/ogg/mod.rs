//! OGG files of Vorbis sound.
//!
//! Symphonia decodes the packets, but only once their headers have been checked here. A forged
//! header can make it panic or fill the memory, and in a browser a panic cannot be caught.

mod bits;
mod codebook;
mod pages;
mod setup;
#[cfg(test)]
mod tests;

use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::packet::PacketRef;
use symphonia::core::units::{Duration, Timestamp};
use symphonia::default::codecs::VorbisDecoder;
use turnkey_platform::give_way;

use super::{Fault, NOT_A_NUMBER, check_format, stereo};
use bits::Bits;
use pages::Stream;
use setup::Setup;

/// A stream starts with three packets: its format, its comments and its setup.
const HEADERS: usize = 3;

/// A file that has been checked, and is ready to be decoded.
pub(super) struct Ogg<'a> {
    pub(super) rate: u32,
    pub(super) frames: u64,
    channels: u8,
    stream: Stream<'a>,
    decoder: Box<VorbisDecoder>,
}

impl<'a> Ogg<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let stream = Stream::find(bytes)?;
        let headers: Vec<_> = stream.packets().take(HEADERS).collect();
        let [format, _comments, setup] = &headers[..] else { return Err(Fault::CutShort) };
        // The decoder would take any further bytes for the setup, which would then go unchecked.
        let format: &[u8; 30] = format.first_chunk().ok_or(Fault::CutShort)?;
        let [channels, rate @ ..] = [11, 12, 13, 14, 15].map(|at| format[at]);
        let rate = u32::from_le_bytes(rate);
        check_format(channels.into(), rate)?;

        let setup = Setup::read(setup, channels)?;
        let mut codec = AudioCodecParameters::new();
        codec
            .for_codec(CODEC_ID_VORBIS)
            .with_extra_data([format, &setup.header[..]].concat().into());
        let decoder = Box::new(VorbisDecoder::try_new(&codec, &AudioDecoderOptions::default())?);
        let [short, long] = [format[28] & 15, format[28] >> 4].map(|power| 1 << power);
        let blocks: Vec<_> = setup.modes.iter().map(|it| if *it { long } else { short }).collect();
        let frames = count_frames(&stream, &blocks)?;
        Ok(Self { rate, frames, channels, stream, decoder })
    }

    pub(super) fn decode(mut self) -> Result<Vec<[f32; 2]>, Fault> {
        let count = self.frames as usize;
        let (mut frames, mut samples) = (Vec::with_capacity(count), Vec::<f32>::new());
        for packet in self.stream.packets().skip(HEADERS) {
            if frames.len() == count {
                break;
            }
            give_way();
            let packet = PacketRef::new(0, Timestamp::ZERO, Duration::ZERO, &packet);
            self.decoder.decode_ref(&packet)?.copy_to_vec_interleaved(&mut samples);
            if !samples.iter().all(|sample| sample.is_finite()) {
                return Err(NOT_A_NUMBER);
            }
            let decoded = samples.chunks_exact(self.channels.into()).take(count - frames.len());
            frames.extend(decoded.map(|frame| stereo(frame[0], frame[frame.len() - 1])));
        }
        debug_assert_eq!(frames.len(), count);
        Ok(frames)
    }
}

/// The frames that decoding will give. Each packet starts with its mode, which has a size of block,
/// and the sound between the middles of two blocks comes with the second.
fn count_frames(stream: &Stream<'_>, blocks: &[u64]) -> Result<u64, Fault> {
    let (mut frames, mut previous) = (0, None);
    for packet in stream.packets().skip(HEADERS) {
        // The last packet is padded, and the page says where the sound really ends.
        if frames >= stream.frames {
            break;
        }
        let mut bits = Bits::new(&packet);
        let (is_header, mode) = (bits.flag()?, bits.number_up_to(blocks.len() as u32 - 1)?);
        let block = blocks.get(mode as usize).filter(|_| !is_header);
        let block = block.ok_or(Fault::Damaged("a packet holds no sound"))?;
        frames += previous.replace(block).map_or(0, |previous| (previous + block) / 4);
    }
    Ok(frames.min(stream.frames))
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::DecodeError(how) | Error::LimitError(how) | Error::Unsupported(how) => {
                Self::Damaged(how)
            }
            _ => bits::TOO_SHORT,
        }
    }
}
