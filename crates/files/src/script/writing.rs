//! The lines that write a game to a file.

use std::path::{Path, PathBuf};

use serde_json::json;
use turnkey_platform::{EntryKind, storage};
use turnkey_prison::Prison;
use turnkey_source::is_save;

use super::words::Words;
use super::{Answer, Export};
use crate::Game;
use crate::disk::has_extension;
use crate::source::Diagnostic;

pub(super) fn save(game: &Game, words: &mut Words, folder: &Path) -> Result<Answer, Diagnostic> {
    let name = words.word("a file name")?;
    words.end()?;
    let path = resolve(folder, name);
    let is_another_kind = ["tk", "prison", "toml"].iter().any(|kind| has_extension(&path, kind));
    let holds_something =
        storage().metadata(&path).is_ok_and(|found| found.kind == EntryKind::File && found.len > 0);
    if is_another_kind || holds_something && !is_save(&path) {
        let error =
            words.error("that name is for another kind of file, which a save must not replace");
        return Err(error.with_hint("a save's name ends in .tksave"));
    }
    game.to_save().write(&path).map_err(|error| words.error(format!("cannot save: {error}")))?;
    Ok(Answer::new(json!({ "saved": name }), format!("saved {name}")))
}

pub(super) fn export(
    prison: &Prison,
    words: &mut Words,
    folder: &Path,
) -> Result<Answer, Diagnostic> {
    let name = words.word("a file name")?;
    words.end()?;
    let written = Export::of(prison).write(&resolve(folder, name));
    written.map_err(|error| words.error(format!("cannot export: {error}")))?;
    Ok(Answer::new(json!({ "exported": name }), format!("exported {name}")))
}

/// The path of a file that a script names. Backslashes count as slashes, so that a script written on
/// Windows runs everywhere.
pub(super) fn resolve(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.replace('\\', "/"))
}
