//! Gets damage past the checksums of an OGG file.

/// Mends the checksum of each page, up to the first that is cut short.
pub fn reseal(mut bytes: &mut [u8]) {
    while let Some(page) = page_length(bytes).and_then(|length| bytes.split_off_mut(..length)) {
        page[22..26].fill(0);
        let sum = page.iter().fold(0_u32, |sum, byte| {
            let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
            (0..8).fold(sum ^ u32::from(*byte) << 24, shift)
        });
        page[22..26].copy_from_slice(&sum.to_le_bytes());
    }
}

fn page_length(bytes: &[u8]) -> Option<usize> {
    let count = usize::from(*bytes.strip_prefix(b"OggS")?.get(22)?);
    let lengths = bytes.get(27..27 + count)?.iter().map(|length| usize::from(*length));
    Some(27 + count + lengths.sum::<usize>()).filter(|length| *length <= bytes.len())
}
