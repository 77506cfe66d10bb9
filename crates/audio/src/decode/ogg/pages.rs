//! The OGG container: pages, and the packets that they carry.
//!
//! Symphonia's own reader of pages is not used, as it panics on some damaged headers and passes
//! over damaged pages in silence.

use std::iter::from_fn;

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

use crate::decode::Fault;

/// The flag of a stream's last page.
const LAST: u8 = 4;
/// The first bytes of a Vorbis stream.
const VORBIS: &[u8] = b"\x01vorbis";

/// The first Vorbis stream of a file, with none of its pages missing or damaged.
pub(super) struct Stream<'a> {
    pages: Vec<Page<'a>>,
    /// How many frames its last page says that it has.
    pub(super) frames: u64,
}

#[derive(Clone, Copy)]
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

impl<'a> Stream<'a> {
    pub(super) fn find(mut bytes: &'a [u8]) -> Result<Self, Fault> {
        let mut pages = Vec::<Page>::new();
        while !bytes.is_empty() {
            let page = next_page(&mut bytes)?;
            match pages.last() {
                None if !page.body.starts_with(VORBIS) => continue,
                Some(last) if page.stream != last.stream => continue,
                Some(last) if page.number != last.number.wrapping_add(1) => {
                    return Err(Fault::CutShort);
                }
                _ => pages.push(page),
            }
            if page.flags & LAST != 0 {
                return match next_page(&mut bytes) {
                    Ok(next) if next.body.starts_with(VORBIS) => {
                        Err(Fault::Damaged("several files are joined in it"))
                    }
                    _ => Ok(Self { pages, frames: page.position }),
                };
            }
        }
        Err(if pages.is_empty() { Fault::OtherCodec } else { Fault::CutShort })
    }

    /// Its packets, without the empty ones.
    pub(super) fn packets(&self) -> impl Iterator<Item = Vec<u8>> {
        let mut pieces = self.pages.iter().flat_map(|&Page { lengths, mut body, .. }| {
            lengths.iter().filter_map(move |length| body.split_off(..usize::from(*length)))
        });
        from_fn(move || {
            let mut packet = Vec::new();
            loop {
                let piece = pieces.next()?;
                packet.extend(piece);
                if piece.len() < 255 && !packet.is_empty() {
                    return Some(packet);
                }
            }
        })
    }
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
