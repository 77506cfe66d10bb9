//! Rows or columns of tiles as bits, in which runs can be measured a word at a time.

/// The bits that one read is sure to hold, as it starts on a byte and not on a bit.
const WINDOW: i32 = 56;
/// The unset bits before the first line and after the last, so that no read leaves the memory.
const MARGIN: usize = 64;

/// Lines of bits, one after another. Unset bits lie between them, so every run ends in its line.
#[derive(Debug)]
pub(super) struct BitLines {
    bytes: Vec<u8>,
    /// The bits from one line to the next.
    stride: usize,
    per_level: usize,
}

impl BitLines {
    /// Unset lines whose `length` is a multiple of 16.
    pub(super) fn new(length: usize, per_level: usize, levels: usize) -> Self {
        let stride = length + 8;
        Self { bytes: vec![0; (stride * per_level * levels + 2 * MARGIN) / 8], stride, per_level }
    }

    /// The number of a bit among all of them.
    #[inline]
    pub(super) fn address(&self, level: i32, line: i32, offset: i32) -> usize {
        MARGIN + (level as usize * self.per_level + line as usize) * self.stride + offset as usize
    }

    /// How much an address changes with a move of so many lines, and so many bits along them.
    #[inline]
    pub(super) fn step(&self, lines: i32, bits: i32) -> isize {
        lines as isize * self.stride as isize + bits as isize
    }

    /// Stores 16 bits at an address that is a multiple of 8.
    pub(super) fn store(&mut self, address: usize, bits: u16) {
        self.bytes[address / 8..][..2].copy_from_slice(&bits.to_le_bytes());
    }

    /// The number of set bits in a row from `address` on, going up if `STEP` is 1 and down if it
    /// is -1. The count may stop early once it is over `limit`.
    #[inline]
    pub(super) fn run<const STEP: i32>(&self, address: usize, limit: i32) -> i32 {
        let mut count = 0;
        loop {
            let at = address.wrapping_add_signed((STEP * count) as isize);
            let set = if STEP > 0 {
                (!self.word(at / 8) >> (at % 8) | 1 << WINDOW).trailing_zeros()
            } else {
                (!self.word(at / 8 - 7) << (7 - at % 8) | 1 << (63 - WINDOW)).leading_zeros()
            };
            count += set as i32;
            if set as i32 != WINDOW || count > limit {
                return count;
            }
        }
    }

    #[inline]
    fn word(&self, first_byte: usize) -> u64 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.bytes[first_byte..first_byte + 8]);
        u64::from_le_bytes(bytes)
    }
}
