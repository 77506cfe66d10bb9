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
    if is_another_kind(&path) {
        let error =
            words.error("that name is for another kind of file, which a save must not replace");
        return Err(error.with_hint("a save's name ends in .tksave"));
    }
    // A save is written through a link, so the link's own name proves nothing.
    let target = storage().canonicalize(&path).or_else(|_| storage().follow_links(&path));
    if let Some(target) = target.ok().filter(|target| is_another_kind(target)) {
        let message = format!(
            "that name links to {}, another kind of file, which a save must not replace",
            target.display()
        );
        return Err(words.error(message).with_hint("choose another name, or remove the link"));
    }
    game.to_save().write(&path).map_err(|error| words.error(format!("cannot save: {error}")))?;
    Ok(Answer::new(json!({ "saved": name }), format!("saved {name}")))
}

/// Whether a file's name or contents show that it is no save. A damaged save still has its name.
fn is_another_kind(path: &Path) -> bool {
    let holds_something =
        storage().metadata(path).is_ok_and(|found| found.kind == EntryKind::File && found.len > 0);
    ["tk", "prison", "toml"].iter().any(|kind| has_extension(path, kind))
        || holds_something && !is_save(path)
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
