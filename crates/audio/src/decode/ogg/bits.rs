//! Reads a Vorbis packet, whose numbers have any width and start at the lowest bit.

use crate::decode::Fault;

pub(super) const TOO_SHORT: Fault = Fault::Damaged("a packet ends too soon");

pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    /// How many have been read or skipped.
    pub(super) position: usize,
}

impl<'a> Bits<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub(super) fn flag(&mut self) -> Result<bool, Fault> {
        let byte = self.bytes.get(self.position / 8).ok_or(TOO_SHORT)?;
        let is_set = byte >> (self.position % 8) & 1 == 1;
        self.position += 1;
        Ok(is_set)
    }

    pub(super) fn number(&mut self, width: u32) -> Result<u32, Fault> {
        (0..width).try_fold(0, |number, place| Ok(number | u32::from(self.flag()?) << place))
    }

    /// A number that is just wide enough to hold `most`. It may still be larger.
    pub(super) fn number_up_to(&mut self, most: u32) -> Result<u32, Fault> {
        self.number(u32::BITS - most.leading_zeros())
    }

    /// A count, which is stored as one less.
    pub(super) fn count(&mut self, width: u32) -> Result<u32, Fault> {
        Ok(self.number(width)? + 1)
    }

    /// If this passes the end, the next reading fails.
    pub(super) fn skip(&mut self, width: u32) {
        self.position += width as usize;
    }
}

/// The bytes that hold these bits.
pub(super) fn pack(bits: &[bool]) -> Vec<u8> {
    let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, bit| byte << 1 | u8::from(*bit));
    bits.chunks(8).map(byte).collect()
}
