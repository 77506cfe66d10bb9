//! Gets damage past the Base64 and the zlib checksum of a link.

use std::io::Read;
use std::path::{Component, Path};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use turnkey_convert::link::Shared;
use turnkey_files::blueprint::{from_text, to_text};
use turnkey_files::source::Source;

use super::checks::show;

/// A link up to its last full stop, and the bytes that the rest stands for.
pub fn unwrap(link: &str) -> Option<(&str, Vec<u8>)> {
    let (start, digits) = link.trim().rsplit_once('.')?;
    let (packed, mut content) = (URL_SAFE_NO_PAD.decode(digits).ok()?, Vec::new());
    ZlibDecoder::new(&packed[..]).read_to_end(&mut content).ok()?;
    Some((start, content))
}

/// The opposite of [`unwrap`].
pub fn wrap(start: &str, content: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(content, Compression::fast()).read_to_end(&mut packed).unwrap();
    format!("{start}.{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Returns whether the link can be read. If so, its files stay in their folder, and it can be shared again.
pub fn check(link: &str) -> bool {
    let Ok(shared) = Shared::read(link) else { return false };
    match &shared {
        Shared::Dungeon(files) => {
            let mut parts = files.keys().flat_map(|path| Path::new(path).components());
            assert!(parts.all(|part| matches!(part, Component::Normal(_))), "{:?}", files.keys());
        }
        Shared::Blueprint(text) => match from_text(&Source::new("link", text)) {
            Ok(it) => assert_eq!(from_text(&Source::new("again", &to_text(&it))), Ok(it)),
            Err(fault) => show(&[fault]),
        },
    }
    if let Ok(again) = shared.fragment() {
        assert_eq!(Shared::read(&again), Ok(shared));
    }
    true
}
