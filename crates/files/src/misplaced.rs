//! Recognises a file of ours that was given to a command for another kind.

use std::path::Path;

use crate::convert::is_tiled;
use crate::has_extension;
use crate::save::is_save;
use crate::source::Diagnostic;

/// What to do with a Tiled map.
pub(crate) const CONVERT_IT: &str = "`turnkey convert FILE -o DIR` makes a dungeon of it";

/// What a command reads.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Script,
    Dungeon,
}

/// Refuses a file that is plainly something else, and says what to do with it.
pub(crate) fn vet(path: &Path, wanted: Wanted) -> Result<(), Diagnostic> {
    const PLAY: &str = "`turnkey FILE` plays it, and in a script `open FILE` does";
    let is = |extension| has_extension(path, extension);
    let (what, hint) = match wanted {
        _ if !path.is_file() => return Ok(()),
        _ if is_save(path) => ("a saved game", PLAY),
        _ if is("prison") => ("a Prison Architect save", PLAY),
        _ if is_tiled(path) => ("a Tiled map or world", CONVERT_IT),
        Wanted::Dungeon if is("tk") => ("a script", "`turnkey run FILE` runs it"),
        Wanted::Script if is("toml") || is("zip") => ("a dungeon's file", PLAY),
        _ => return Ok(()),
    };
    let wanted = if wanted == Wanted::Script { "a script" } else { "a dungeon or a world" };
    Err(Diagnostic::at_path(path, format!("this is {what}, and not {wanted}")).with_hint(hint))
}
