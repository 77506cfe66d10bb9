//! The size of a Vorbis file's codebooks.
//!
//! A few bytes can describe a codebook of 16 MB, and the decoder would build 256 of those.

use std::io;

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

use super::Fault;

/// The most numbers in all the codebooks together.
const MAX_NUMBERS: u64 = 4 << 20;

/// Refuses a setup header whose codebooks would fill the memory.
pub(super) fn check(setup: &[u8]) -> Result<(), Fault> {
    let bits = &mut BitReaderRtl::new(setup.get(b"\x05vorbis".len()..).unwrap_or_default());
    match fit(bits) {
        Ok(true) => Ok(()),
        Ok(false) => Err(Fault::Damaged("its codebooks are far too large")),
        Err(_) => Err(Fault::Damaged("its codebooks end too soon")),
    }
}

/// The layout is that of section 3.2.1 of the Vorbis I specification.
fn fit(bits: &mut BitReaderRtl<'_>) -> io::Result<bool> {
    let mut numbers = 0;
    for _ in 0..=bits.read_bits_leq32(8)? {
        bits.ignore_bits(24)?;
        let (dimensions, entries) = (bits.read_bits_leq32(16)?, bits.read_bits_leq32(24)?);
        numbers += u64::from(entries) * u64::from(dimensions.max(1));
        if numbers > MAX_NUMBERS {
            return Ok(false);
        }
        skip_lengths(bits, entries)?;
        skip_lookup(bits, dimensions, entries)?;
    }
    Ok(true)
}

fn skip_lengths(bits: &mut BitReaderRtl<'_>, entries: u32) -> io::Result<()> {
    let is_ordered = bits.read_bool()?;
    if is_ordered {
        bits.ignore_bits(5)?;
        let mut left = entries;
        while left > 0 {
            left = left.saturating_sub(bits.read_bits_leq32(left.ilog2() + 1)?);
        }
        return Ok(());
    }
    let is_sparse = bits.read_bool()?;
    for _ in 0..entries {
        if !is_sparse || bits.read_bool()? {
            bits.ignore_bits(5)?;
        }
    }
    Ok(())
}

fn skip_lookup(bits: &mut BitReaderRtl<'_>, dimensions: u32, entries: u32) -> io::Result<()> {
    let fits = |side: &u32| side.checked_pow(dimensions).is_some_and(|all| all <= entries);
    let values = match bits.read_bits_leq32(4)? {
        0 => return Ok(()),
        1 => (1..=entries).take_while(fits).count() as u32,
        _ => entries * dimensions,
    };
    bits.ignore_bits(64)?;
    let width = bits.read_bits_leq32(4)? + 1;
    bits.ignore_bits(1 + values * width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_bytes_cannot_ask_for_gigabytes() {
        // One codebook, of 1,048,576 entries with 32 dimensions each.
        let setup = [&b"\x05vorbis\x00BCV"[..], &[32, 0], &[0, 0, 16]].concat();
        assert_eq!(check(&setup), Err(Fault::Damaged("its codebooks are far too large")));
    }
}
