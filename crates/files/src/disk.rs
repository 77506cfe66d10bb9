//! The names under which saves, exports and blueprints may be written.

use std::io;
use std::path::Path;

use turnkey_platform::storage;
pub(crate) use turnkey_platform::write_atomically;
pub(crate) use turnkey_source::has_extension;
use turnkey_source::is_device;

use crate::source::Source;

const MAX_NAME_BYTES: usize = 120;
/// Exports are the largest scripts that Turnkey writes, and hold a log of at most 64 MB.
const MAX_WRITTEN_BYTES: u64 = 512 << 20;

/// Refuses to write a script of some `kind`, such as "a blueprint", under a name that does not end
/// in `.tk`, or over anything but another whose text `is_same_kind`.
pub(crate) fn vet_script_name(
    path: &Path,
    kind: &str,
    is_same_kind: impl FnOnce(&str) -> bool,
) -> io::Result<()> {
    if !has_extension(path, "tk") {
        return Err(io::Error::other(format!("the name of {kind} ends in .tk")));
    }
    let old = || Source::read(path, MAX_WRITTEN_BYTES);
    if storage().exists(path) && !old().is_ok_and(|old| is_same_kind(old.text())) {
        return Err(io::Error::other(format!("something that is not {kind} has this name")));
    }
    Ok(())
}

/// A name that a player typed, made legal on every system.
pub(crate) fn file_stem(name: &str) -> String {
    let legal =
        name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
    let stem = legal[..legal.floor_char_boundary(MAX_NAME_BYTES)].trim_matches([' ', '.']);
    match stem {
        "" => "Unnamed".into(),
        _ if is_device(stem) => format!("_{stem}"),
        _ => stem.into(),
    }
}
