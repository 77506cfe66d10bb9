//! Tells the kinds of file apart, so that a command that is given the wrong kind can say so.

use std::io::Read;
use std::path::Path;

use turnkey_platform::storage;

use crate::Diagnostic;

/// The first bytes of every saved game.
pub const SAVE_MAGIC: [u8; 8] = *b"TURNKEY\x1a";
/// The hint for someone who tries to play a Tiled map.
pub const CONVERT_HINT: &str = "`turnkey convert FILE -o DIR` makes a dungeon of it";

/// The kind of file that a command reads.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    /// A script.
    Script,
    /// A dungeon or a world.
    Dungeon,
}

/// Whether a file's name ends in a dot and this extension, in any letter case.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether a file's name is that of a Tiled map or world.
pub fn is_tiled(path: &Path) -> bool {
    ["tmx", "tmj", "json", "xml", "world"].iter().any(|ending| has_extension(path, ending))
}

/// Whether a file has a save's name, or else starts like one.
pub fn is_save(path: &Path) -> bool {
    let mut start = [0; SAVE_MAGIC.len()];
    let mut read = || storage().open(path)?.read_exact(&mut start);
    has_extension(path, "tksave")
        || storage().is_file(path) && read().is_ok() && start == SAVE_MAGIC
}

/// Refuses a file that is plainly something else, and says what to do with it.
pub fn refuse_other_kinds(path: &Path, expected: Expected) -> Result<(), Diagnostic> {
    const PLAY: &str = "`turnkey FILE` plays it, and in a script `open FILE` does";
    let is = |extension| has_extension(path, extension);
    let (what, hint) = match expected {
        _ if !storage().is_file(path) => return Ok(()),
        _ if is_save(path) => ("a saved game", PLAY),
        _ if is("prison") => ("a Prison Architect save", PLAY),
        _ if is_tiled(path) => ("a Tiled map or world", CONVERT_HINT),
        Expected::Dungeon if is("tk") => ("a script", "`turnkey run FILE` runs it"),
        Expected::Script if is("toml") || is("zip") => ("a dungeon's file", PLAY),
        _ => return Ok(()),
    };
    let expected = if expected == Expected::Script { "a script" } else { "a dungeon or a world" };
    Err(Diagnostic::at_path(path, format!("this is {what}, and not {expected}")).with_hint(hint))
}
