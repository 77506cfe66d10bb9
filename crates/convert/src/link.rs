//! Links that hold a dungeon or a blueprint, such as `https://example.org/play/#dungeon=1.eNq…`.
//!
//! What is shared follows the `#`, which a browser never sends to the server: its kind, the format's
//! number, and a zlib stream in URL-safe Base64. A dungeon's stream is a zip file, and a
//! blueprint's is its text. zlib's checksum shows when a chat has cut a link short.

use std::io::{ErrorKind, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use turnkey_dungeon_files::{Files, pack_plain_zip, unpack_zip_bytes};

/// The most characters after the `#`. Browsers take far longer links, but few chats do.
const MAX_LENGTH: usize = 32_000;
/// The most bytes that a link unpacks to.
const MAX_BYTES: u64 = 2 << 20;
const FORMAT: u32 = 1;
const DUNGEON: &str = "dungeon";
const BLUEPRINT: &str = "blueprint";

/// What a link holds. It has yet to be read, and may have errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The files of a dungeon or a world.
    Dungeon(Files),
    /// A blueprint's text.
    Blueprint(String),
}

/// Why a link could not be made or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It is some other link, or no link at all.
    #[error("this link holds no dungeon or blueprint")]
    Foreign,
    /// It has this many characters after the `#`.
    #[error("it takes {0} characters, and a link may have at most {MAX_LENGTH}")]
    TooLong(usize),
    /// It unpacks to too much.
    #[error("a link may hold at most {} MB, unpacked", MAX_BYTES >> 20)]
    TooLarge,
    /// Its format is a later one.
    #[error("this link was made by a newer Turnkey")]
    Newer,
    /// Part of it is missing or changed.
    #[error("this link is cut short or damaged. Some chats cut long links, so ask for all of it")]
    Damaged,
    /// The zip file in it is refused, for this reason.
    #[error("its files cannot be used: {0}")]
    Files(String),
}

impl Shared {
    /// The end of a link, from its `#` on.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let (kind, bytes) = match self {
            Self::Dungeon(files) => (DUNGEON, pack_plain_zip(files).or(Err(LinkError::TooLarge))?),
            Self::Blueprint(text) => (BLUEPRINT, text.clone().into_bytes()),
        };
        if bytes.len() as u64 > MAX_BYTES {
            return Err(LinkError::TooLarge);
        }
        within_length(&format!("{kind}={FORMAT}.{}", pack(&bytes))).map(|text| format!("#{text}"))
    }

    /// What a whole link holds, or one from its `#` on.
    pub fn read(link: &str) -> Result<Self, LinkError> {
        let (_, fragment) = link.trim().split_once('#').ok_or(LinkError::Foreign)?;
        let (kind, rest) = (fragment.split_once('='))
            .filter(|(kind, _)| [DUNGEON, BLUEPRINT].contains(kind))
            .ok_or(LinkError::Foreign)?;
        within_length(fragment)?;
        let (format, digits) = rest.split_once('.').ok_or(LinkError::Damaged)?;
        let bytes = match format.parse() {
            Ok(FORMAT) => unpack(digits)?,
            Ok(later) if later > FORMAT => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        if kind == BLUEPRINT {
            return String::from_utf8(bytes).map(Self::Blueprint).or(Err(LinkError::Damaged));
        }
        unpack_zip_bytes(bytes, MAX_BYTES).map(Self::Dungeon).map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => LinkError::TooLarge,
            _ => LinkError::Files(error.to_string()),
        })
    }
}

fn within_length(fragment: &str) -> Result<&str, LinkError> {
    match fragment.len() {
        ..=MAX_LENGTH => Ok(fragment),
        length => Err(LinkError::TooLong(length)),
    }
}

fn pack(bytes: &[u8]) -> String {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = stream.write_all(bytes).and_then(|()| stream.finish());
    URL_SAFE_NO_PAD.encode(packed.expect("writing to memory cannot fail"))
}

fn unpack(digits: &str) -> Result<Vec<u8>, LinkError> {
    // A link that was copied out of a sentence often takes the punctuation after it along.
    let digits = digits.trim_end_matches(['.', ',', ';', '!', '?', ')', '>']);
    let packed = URL_SAFE_NO_PAD.decode(digits).or(Err(LinkError::Damaged))?;
    let mut bytes = Vec::new();
    let read = ZlibDecoder::new(&packed[..]).take(MAX_BYTES + 1).read_to_end(&mut bytes);
    match read {
        Ok(length) if length as u64 > MAX_BYTES => Err(LinkError::TooLarge),
        Ok(_) => Ok(bytes),
        Err(_) => Err(LinkError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dungeon(name: &str) -> Shared {
        Shared::Dungeon([(name.to_owned(), "name = \"Café\"".as_bytes().into())].into())
    }

    #[test]
    fn a_link_gives_back_what_was_put_in_it_even_from_the_middle_of_a_sentence() {
        for shared in [dungeon("rooms/été.toml"), Shared::Blueprint("wall 0,0 4,4".into())] {
            let link = format!("https://example.org/play/{}", shared.fragment().unwrap());
            assert_eq!(Shared::read(&link).as_ref(), Ok(&shared));
            assert_eq!(Shared::read(&format!(" {link}).\r\n")), Ok(shared));
        }
    }

    #[test]
    fn a_link_that_is_cut_short_anywhere_is_called_damaged() {
        for shared in [dungeon("dungeon.toml"), Shared::Blueprint("wall 0,0 4,4".into())] {
            let link = shared.fragment().unwrap();
            for end in link.find('=').unwrap() + 1..link.len() {
                assert_eq!(Shared::read(&link[..end]), Err(LinkError::Damaged), "{}", &link[..end]);
            }
        }
    }

    #[test]
    fn other_links_and_later_formats_are_told_apart() {
        for text in ["", "https://example.org/", "#top", "# Turnkey blueprint, a=b"] {
            assert_eq!(Shared::read(text), Err(LinkError::Foreign));
        }
        assert_eq!(Shared::read("#dungeon=2.anything"), Err(LinkError::Newer));
    }

    #[test]
    fn a_link_is_held_to_its_limits_both_ways() {
        let mut rng = turnkey_grid::Rng::new(1);
        let noise = (0..40_000).map(|_| char::from(b'0' + rng.below(64) as u8)).collect();
        assert!(matches!(Shared::Blueprint(noise).fragment(), Err(LinkError::TooLong(40_000..))));
        let long = format!("#blueprint=1.{}", "A".repeat(MAX_LENGTH));
        assert!(matches!(Shared::read(&long), Err(LinkError::TooLong(_))));

        let spaces = " ".repeat(MAX_BYTES as usize + 1);
        let files = [("dungeon.toml".to_owned(), spaces.as_bytes().into())].into();
        let zip = turnkey_dungeon_files::pack_zip(&files).unwrap();
        for (kind, bomb) in [(BLUEPRINT, spaces.as_bytes()), (DUNGEON, &zip)] {
            let link = format!("#{kind}=1.{}", pack(bomb));
            assert_eq!(Shared::read(&link), Err(LinkError::TooLarge));
        }
        assert_eq!(Shared::Blueprint(spaces).fragment(), Err(LinkError::TooLarge));
    }

    #[test]
    fn a_file_whose_name_leads_outside_is_refused() {
        let error = Shared::read(&dungeon("../settings.toml").fragment().unwrap()).unwrap_err();
        assert!(error.to_string().contains("leads outside"), "{error}");
    }
}
