//! What the targets share: storage in memory, and the checks of the seeded fuzzers.

#[path = "../../crates/files/tests/abuse/shared/mod.rs"]
mod shared;

use std::path::Path;
use std::sync::Once;

use turnkey_platform::{Memory, install_storage, storage, write_atomically};

pub use shared::*;

const HOME: &str = "/fuzz";

/// Keeps the readers off the disk. A save can name any folder as the home of its dungeon.
pub fn use_memory() {
    static MEMORY: Memory = Memory::new(HOME, |_, _| {});
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| install_storage(&MEMORY));
}

/// Makes a folder of an input in which each file follows a line `==> PATH <==`, as `tail` prints
/// them. Unlike a zip file, that has no lengths or checksums for a mutation to break.
pub fn unpack(input: &[u8]) -> &'static Path {
    let mut files = Vec::<(&str, Vec<u8>)>::new();
    for line in input.split_inclusive(|byte| *byte == b'\n') {
        let path = str::from_utf8(line).ok().and_then(|it| it.strip_prefix("==> "));
        match (path.and_then(|it| it.strip_suffix(" <==\n")), files.last_mut()) {
            (Some(path), _) => files.push((path, Vec::new())),
            (None, Some((_, bytes))) => bytes.extend(line),
            (None, None) => {}
        }
    }
    use_memory();
    let folder = Path::new("/fuzz/input");
    _ = storage().remove_dir_all(folder);
    for (path, bytes) in files.iter().filter(|(path, _)| !path.contains("..")) {
        // The storage refuses some paths, and the reader then finds a file missing.
        _ = write_atomically(&folder.join(path.trim_start_matches('/')), bytes);
    }
    folder
}

/// The bytes after one of libFuzzer's own mutations.
pub fn mutated(bytes: &[u8]) -> Vec<u8> {
    let mut room = [bytes, &[0; 64]].concat();
    let most = room.len();
    let length = libfuzzer_sys::fuzzer_mutate(&mut room, bytes.len(), most);
    room.truncate(length);
    room
}

/// Puts a new input in the place of the old one, as far as it fits, and returns its length.
pub fn replace(old: &mut [u8], new: &[u8]) -> usize {
    let length = new.len().min(old.len());
    old[..length].copy_from_slice(&new[..length]);
    length
}
