//! The lines that copy an area into a blueprint, and stamp one.

use std::path::Path;

use serde_json::json;
use turnkey_prison::{Blueprint, Build, Content, Prison};

use crate::blueprint::{from_file_with, from_lines, from_text, starters, to_file};
use crate::script::words::{Frame, Words};
use crate::script::{Answer, resolve};
use crate::source::{Diagnostic, quoted, suggest};

/// The rest of `stamp A BLUEPRINT [turn DEGREES] [mirror] [to B]`. The options apply in order.
pub(super) fn stamp(words: &mut Words, frame: Frame, folder: &Path) -> Result<Build, Diagnostic> {
    const TURNS: [&str; 4] = ["0", "90", "180", "270"];
    let from = words.pos(frame)?;
    let (mut blueprint, mut to) = (blueprint(words, frame.content, folder)?, from.point());
    while let Some(option) = words.optional_choice("option", ["turn", "mirror", "to"], |it| it)? {
        match option {
            "turn" => {
                let quarters = words.choice("angle", 0..4, |quarters: usize| TURNS[quarters])?;
                blueprint = (0..quarters).fold(blueprint, |blueprint, _| blueprint.turned());
            }
            "mirror" => blueprint = blueprint.mirrored(),
            _ => to = words.pos(frame)?.point(),
        }
    }
    Ok(Build::Stamp { blueprint, from, to })
}

/// `FILE`, `stock:NAME`, or `with "LINE; LINE"`.
fn blueprint(words: &mut Words, content: Content, folder: &Path) -> Result<Blueprint, Diagnostic> {
    if words.accept(&["with"], |word| word).is_some() {
        let lines = words.word("a list of lines, in double quotes,")?;
        return from_lines(content, words.script(), lines.split(';'));
    }
    let name = words.word("a blueprint's file name")?;
    let lowered = name.to_lowercase();
    let Some(stock) = lowered.strip_prefix("stock:") else {
        // A fault inside the file has a place of its own.
        return from_file_with(content, &resolve(folder, name)).map_err(|fault| {
            words.error(format!("{} cannot be stamped", quoted(name))).with_hint(fault.to_string())
        });
    };
    let (_, source) = starters().find(|(known, _)| *known == stock).ok_or_else(|| {
        let error = words.error(format!("there is no stock blueprint {}", quoted(stock)));
        error.with_hint(suggest(stock, starters().map(|(known, _)| known)))
    })?;
    from_text(&source)
}

/// The rest of `copy A B FILE`.
pub(super) fn copy(
    prison: &Prison,
    words: &mut Words,
    frame: Frame,
    folder: &Path,
) -> Result<Answer, Diagnostic> {
    let (area, name) = (words.area(frame)?, words.word("a file name")?);
    words.end()?;
    let blueprint = Blueprint::copy(prison.site(), area)
        .map_err(|error| words.error_on_line(error.to_string()))?;
    to_file(&blueprint, &resolve(folder, name))
        .map_err(|error| words.error(format!("cannot write the blueprint: {error}")))?;
    let (width, height) = (blueprint.rect().width(), blueprint.rect().height());
    let text = format!("copied {width} × {height} tiles to {name}");
    Ok(Answer::new(json!({ "copied": name, "size": [width, height] }), text))
}
