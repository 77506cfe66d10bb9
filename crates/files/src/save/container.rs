//! The bytes of a `.tksave` file: a header, and MessagePack with named fields, compressed by LZ4.
//!
//! | bytes | hold |
//! |---|---|
//! | 8 | [`MAGIC`] |
//! | 8 | XXH3 of all that follows |
//! | 4 | the format's version |
//! | 4 | the length before compression |
//!
//! Numbers are little-endian. The first three never change, so that any release can tell a newer
//! save from a damaged one.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnkey_platform::give_way;
use turnkey_source::SAVE_MAGIC as MAGIC;
use xxhash_rust::xxh3::xxh3_64;

use super::size_check::{MAX_ENTRIES, ValueCount};

/// The most that a save may hold, before or after compression.
pub(super) const MAX_BYTES: u64 = 256 << 20;
/// A prison brings itself up to date as it is read, and a dungeon's save only gains fields that have defaults.
const FORMAT: u32 = turnkey_prison::Snapshot::FORMAT;
const MAX_NESTING: usize = 64;

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("this is not a Turnkey save")]
    Foreign,
    #[error("this save is damaged: it was cut short or changed after it was written")]
    Damaged,
    #[error(
        "this save was made by a newer version of Turnkey (format {0}; this one reads up to {FORMAT})"
    )]
    Newer(u32),
    #[error("this save cannot be used: {0}")]
    Invalid(String),
}

impl Fault {
    pub(super) fn hint(&self) -> &'static str {
        match self {
            Self::Foreign => {
                "a script's name ends in .tk, and a Prison Architect save's in .prison"
            }
            Self::Damaged => "try an autosave or another copy",
            Self::Newer(_) => "update Turnkey to open it",
            Self::Invalid(_) => {
                "if a newer version of Turnkey made it, update; otherwise try an autosave"
            }
        }
    }
}

pub(super) fn invalid(cause: impl ToString) -> Fault {
    Fault::Invalid(cause.to_string())
}

pub(super) fn pack(state: &impl Serialize) -> io::Result<Vec<u8>> {
    let mut writer = BufWriter::new(GivingWay(Vec::new()));
    rmp_serde::encode::write_named(&mut writer, state).map_err(io::Error::other)?;
    let GivingWay(plain) = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
    if plain.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("the game is past the limit of 256 MB for a save"));
    }
    count(&plain).map_err(io::Error::other)?;
    give_way();
    Ok(seal(FORMAT, &plain))
}

/// Collects bytes, and lets a web page draw between writes.
struct GivingWay(Vec<u8>);

impl Write for GivingWay {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        give_way();
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn seal(format: u32, plain: &[u8]) -> Vec<u8> {
    let body = [&format.to_le_bytes()[..], &lz4_flex::compress_prepend_size(plain)].concat();
    [&MAGIC[..], &xxh3_64(&body).to_le_bytes(), &body].concat()
}

pub(super) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    let cut_in_the_magic = MAGIC.starts_with(bytes);
    let rest = bytes.strip_prefix(&MAGIC).ok_or(if cut_in_the_magic {
        Fault::Damaged
    } else {
        Fault::Foreign
    })?;
    let (checksum, body) = rest.split_first_chunk().ok_or(Fault::Damaged)?;
    let (format, packed) = body.split_first_chunk().ok_or(Fault::Damaged)?;
    if u64::from_le_bytes(*checksum) != xxh3_64(body) {
        return Err(Fault::Damaged);
    }
    if u32::from_le_bytes(*format) > FORMAT {
        return Err(Fault::Newer(u32::from_le_bytes(*format)));
    }
    let (length, packed) = packed.split_first_chunk().ok_or(Fault::Damaged)?;
    let length = u32::from_le_bytes(*length);
    if u64::from(length) > MAX_BYTES {
        return Err(invalid("it unpacks to more than the limit of 256 MB"));
    }
    let plain = lz4_flex::decompress(packed, length as usize).map_err(invalid)?;
    count(&plain)?;
    // Decoding must not give way, as it keeps the game's content in a variable of the thread.
    give_way();
    let state = decode(&plain)?;
    give_way();
    Ok(state)
}

/// Checks the limits on lists and values, which a small save cannot break.
fn count(plain: &[u8]) -> Result<(), Fault> {
    if plain.len() > MAX_ENTRIES {
        decode::<ValueCount>(plain)?;
    }
    Ok(())
}

fn decode<T: DeserializeOwned>(plain: &[u8]) -> Result<T, Fault> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(plain);
    reader.set_max_depth(MAX_NESTING);
    T::deserialize(&mut reader).map_err(invalid)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_format_is_told_from_damage() {
        let fault = unpack::<u8>(&seal(FORMAT + 1, b"anything")).unwrap_err();
        assert!(fault.to_string().contains("made by a newer version"), "{fault}");
    }

    #[test]
    fn a_list_past_the_limit_is_refused_before_it_takes_up_memory() {
        let plain = |entries| rmp_serde::to_vec(&vec![(); entries]).unwrap();
        let read = |entries| unpack::<Vec<Option<u8>>>(&seal(FORMAT, &plain(entries)));
        assert_eq!(read(MAX_ENTRIES).unwrap().len(), MAX_ENTRIES);
        let fault = read(MAX_ENTRIES + 1).unwrap_err();
        assert!(fault.to_string().contains("past the limit of 1048576 entries"), "{fault}");
    }
}
