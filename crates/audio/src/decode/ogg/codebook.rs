//! Checks the codebooks of a setup header, as section 3.2.1 of the Vorbis I specification lays them out.

use super::bits::Bits;
use crate::decode::Fault;

/// The most entries in all the codebooks together. A few bytes can describe millions, and each can
/// cost the decoder a kilobyte. The reference encoder writes fewer than 12,000.
const MAX_ENTRIES: u32 = 1 << 16;
/// The decoder takes no more numbers to an entry than this.
const MAX_DIMENSIONS: u32 = 32;
const MAX_CODE_BITS: u32 = 32;

const TOO_LARGE: Fault = Fault::Damaged("its codebooks are far too large");
const BAD_CODES: Fault = Fault::Damaged("a codebook's codes do not add up");

#[derive(Clone, Copy)]
pub(super) struct Codebook {
    /// Whether no entry has a code, so that nothing can be read with it.
    pub(super) is_empty: bool,
    /// Whether its entries stand for vectors, and not only for their own numbers.
    pub(super) has_vectors: bool,
}

pub(super) fn read_all(bits: &mut Bits<'_>) -> Result<Vec<Codebook>, Fault> {
    let mut entries_left = MAX_ENTRIES;
    let count = bits.count(8)?;
    let read = |_| {
        bits.skip(24);
        let (dimensions, entries) = (bits.number(16)?, bits.number(24)?);
        entries_left = entries_left.checked_sub(entries).ok_or(TOO_LARGE)?;
        if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
            return Err(Fault::Damaged("a codebook has an impossible size"));
        }
        let lengths = code_lengths(bits, entries)?;
        check_codes(&lengths)?;
        let has_vectors = skip_vectors(bits, dimensions, entries)?;
        Ok(Codebook { is_empty: lengths.is_empty(), has_vectors })
    };
    (0..count).map(read).collect()
}

/// The length of each code. An entry of a sparse codebook may have none.
fn code_lengths(bits: &mut Bits<'_>, entries: u32) -> Result<Vec<u32>, Fault> {
    let (mut lengths, is_ordered) = (Vec::new(), bits.flag()?);
    if is_ordered {
        let mut left = entries;
        for length in bits.count(5)?..=MAX_CODE_BITS {
            let count = bits.number_up_to(left)?;
            left = left.checked_sub(count).ok_or(BAD_CODES)?;
            lengths.extend(std::iter::repeat_n(length, count as usize));
        }
        return if left == 0 { Ok(lengths) } else { Err(BAD_CODES) };
    }
    let is_sparse = bits.flag()?;
    for _ in 0..entries {
        if !is_sparse || bits.flag()? {
            lengths.push(bits.count(5)?);
        }
    }
    Ok(lengths)
}

/// Any row of bits must start with exactly one code, unless there are fewer than two codes.
fn check_codes(lengths: &[u32]) -> Result<(), Fault> {
    let covered: u64 = lengths.iter().map(|length| 1 << (MAX_CODE_BITS - length)).sum();
    if matches!(lengths, [] | [1]) || covered == 1 << MAX_CODE_BITS {
        Ok(())
    } else {
        Err(BAD_CODES)
    }
}

/// Returns whether there were any.
fn skip_vectors(bits: &mut Bits<'_>, dimensions: u32, entries: u32) -> Result<bool, Fault> {
    let values = match bits.number(4)? {
        0 => return Ok(false),
        1 => lattice_side(dimensions, entries)?,
        _ => entries * dimensions,
    };
    bits.skip(64);
    let width = bits.count(4)?;
    bits.skip(1 + values * width);
    Ok(true)
}

/// The side of the largest cube that has no more points than there are entries.
fn lattice_side(dimensions: u32, entries: u32) -> Result<u32, Fault> {
    let fits = |side: &u32| side.checked_pow(dimensions).is_some_and(|all| all <= entries);
    let side = (1..=entries).take_while(fits).count() as u32;
    // This is the decoder's sum. Where it rounds wrongly, it would read the rest of the header askew.
    let rounded = (entries as f32).powf(1.0 / dimensions as f32) as u32;
    if side == rounded { Ok(side) } else { Err(Fault::Unusual) }
}
