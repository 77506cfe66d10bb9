//! Reads a blueprint's text, as it comes from a file, an editor or a chat.

use std::path::Path;

use turnkey_prison::{Blueprint, Content, CopyError};

use super::{FORMAT, MARKER};
use crate::script::blueprint_line;
use crate::source::{Diagnostic, Source};

/// The most text that is read, which is enough for any blueprint that the game writes.
const MAX_BYTES: u64 = 8 << 20;
const FENCES: [&str; 2] = ["```", "~~~"];

/// The blueprint in a file.
pub fn from_file(path: &Path) -> Result<Blueprint, Diagnostic> {
    from_file_with(Content::default(), path)
}

pub(crate) fn from_file_with(content: Content, path: &Path) -> Result<Blueprint, Diagnostic> {
    from_text_with(content, &Source::read(path, MAX_BYTES)?)
}

/// The blueprint that some lines build. Any line that does something else is an error.
pub fn from_text(source: &Source) -> Result<Blueprint, Diagnostic> {
    from_text_with(Content::default(), source)
}

fn from_text_with(content: Content, source: &Source) -> Result<Blueprint, Diagnostic> {
    if source.text().len() as u64 > MAX_BYTES {
        let message = format!("a blueprint is at most {} MB of text", MAX_BYTES >> 20);
        return Err(Diagnostic::in_file(source.name(), message));
    }
    from_lines(content, source, without_chat(content, source))
}

/// As [`from_text`], for some slices of the source.
pub(crate) fn from_lines<'a>(
    content: Content,
    source: &'a Source,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Blueprint, Diagnostic> {
    let (mut builds, mut places) = (Vec::new(), Vec::new());
    for line in lines.map(str::trim) {
        check_format(source, line)?;
        if let Some(build) = blueprint_line(source, line, content)? {
            builds.push(build);
            places.push(line);
        }
    }
    Blueprint::drawn_with(content, &builds).map_err(|(index, error)| match places.get(index) {
        Some(line) if error != CopyError::Empty.into() => {
            source.error(source.span_of(line), error.to_string())
        }
        _ => Diagnostic::in_file(source.name(), "there is no blueprint here")
            .with_hint("a blueprint is lines such as `wall 0,0 4,4`"),
    })
}

/// What follows the marker, if the line is one.
pub(super) fn format_of(line: &str) -> Option<&str> {
    let (start, rest) = line.split_at_checked(MARKER.len())?;
    start.eq_ignore_ascii_case(MARKER).then(|| rest.split_whitespace().next().unwrap_or(rest))
}

fn check_format(source: &Source, line: &str) -> Result<(), Diagnostic> {
    match format_of(line).filter(|word| word.parse().is_ok_and(|number: u32| number > FORMAT)) {
        Some(word) => Err(source
            .error(source.span_of(word), "this blueprint was made by a newer Turnkey")
            .with_hint(format!("this version reads format {FORMAT}"))),
        None => Ok(()),
    }
}

/// The lines, less Markdown's code fences and the talk around them.
fn without_chat(content: Content, source: &Source) -> impl Iterator<Item = &str> {
    let opens = |line: &str| FENCES.iter().any(|fence| line.trim_start().starts_with(fence));
    let mut is_code = !source.text().lines().any(opens);
    source.text().lines().filter_map(move |line| {
        let bare = line.trim().trim_matches(['`', '~']).trim();
        let closes = FENCES.iter().any(|fence| line.trim_end().ends_with(fence));
        let is_fence = opens(line);
        // One word after a fence names a language.
        let is_wanted = match is_fence {
            true => bare.contains(char::is_whitespace),
            false => is_code || matches!(blueprint_line(source, bare, content), Ok(Some(_))),
        };
        is_code ^= is_fence;
        is_code &= !closes || bare.is_empty();
        is_wanted.then_some(bare)
    })
}
