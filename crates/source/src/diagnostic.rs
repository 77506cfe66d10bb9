use std::fmt;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

/// Characters of a long line that are kept on each side of the caret, and under it.
const CONTEXT: usize = 100;

/// Why a file or a line was refused: at least one error, and perhaps some warnings.
pub type Faults = Vec<Diagnostic>;

/// Whether a fault stops the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The input cannot be used.
    Error,
    /// The input is used, but may not mean what its author thinks.
    Warning,
}

/// How [`Diagnostic::render`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Bare text.
    Plain,
    /// With a terminal's colour codes.
    Coloured,
}

/// An error or a warning, with its location. As JSON it has `file`, `line`, `column`, `message` and
/// `hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Whether it stops the work.
    #[serde(skip)]
    pub severity: Severity,
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
    #[serde(skip)]
    excerpt: Option<Box<Excerpt>>,
}

/// The source line, or the part of a long one around the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    marked: Range<usize>,
    /// Whether the line's start was cut off, so that columns in `text` are not the file's.
    cut: bool,
}

impl Style {
    /// Colour on a terminal, unless `NO_COLOR` is set.
    pub fn of(stream: &impl std::io::IsTerminal) -> Self {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if stream.is_terminal() && !refused { Self::Coloured } else { Self::Plain }
    }
}

impl Diagnostic {
    /// An error about a file as a whole.
    pub fn in_file(file: impl Into<String>, message: impl Into<String>) -> Self {
        let (file, message) = (file.into(), message.into());
        let severity = Severity::Error;
        Self { severity, file, line: 1, column: 1, message, hint: None, excerpt: None }
    }

    /// As [`Self::in_file`], for a file on disk.
    pub fn at_path(path: &Path, message: impl Into<String>) -> Self {
        Self::in_file(path.display().to_string(), message)
    }

    /// An error about a file that could not be read.
    #[doc(hidden)]
    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self::at_path(path, format!("cannot read this file: {error}"))
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// The same fault as a warning.
    #[must_use]
    #[doc(hidden)]
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Puts `folder` in front of the file's name, so that a terminal or an editor can open it.
    #[must_use]
    #[doc(hidden)]
    pub fn under(self, folder: &Path) -> Self {
        let file = folder.join(&self.file);
        Self { file: file.strip_prefix(".").unwrap_or(&file).display().to_string(), ..self }
    }

    pub(super) fn with_excerpt(self, line: &str, span: Range<usize>) -> Self {
        let (before, marked, after) = (&line[..span.start], &line[span.clone()], &line[span.end..]);
        let from = before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at);
        let mut text = format!("{}{}", if from > 0 { "…" } else { "" }, printable(&before[from..]));
        let start = text.len();
        text += &printable(head(marked));
        let end = text.len();
        if head(marked).len() == marked.len() {
            text += &printable(head(after));
        }
        if head(marked).len() + head(after).len() < marked.len() + after.len() {
            text.push('…');
        }
        let excerpt = Excerpt { text, marked: start..end, cut: from > 0 };
        Self { column: before.chars().count() + 1, excerpt: Some(Box::new(excerpt)), ..self }
    }

    /// The message, the place, the source line with a caret, and the hint, with no final newline.
    pub fn render(&self, style: Style) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let file = printable(&self.file);
        let mut group = Group::with_title(level.primary_title(printable(&self.message)));
        match &self.excerpt {
            None => group = group.element(Origin::path(&file)),
            Some(excerpt) => {
                let mut snippet = Snippet::source(&excerpt.text)
                    .line_start(self.line)
                    .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()));
                if excerpt.cut {
                    let origin = Origin::path(&file).line(self.line).char_column(self.column);
                    group = group.element(origin);
                } else {
                    snippet = snippet.path(&file);
                }
                group = group.element(snippet);
            }
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(printable(hint)));
        }
        let renderer = if style == Style::Plain { Renderer::plain() } else { Renderer::styled() };
        renderer.render(&[group])
    }
}

fn head(text: &str) -> &str {
    text.char_indices().nth(CONTEXT).map_or(text, |(at, _)| &text[..at])
}

/// Replaces control characters and bidirectional overrides, which could drive a terminal or reorder a
/// line. Each becomes one character, so columns stay right.
fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let harmful = |c: char| (c.is_control() && c != '\t') || reorders(c);
    text.chars().map(|c| if harmful(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// One line: `FILE:LINE:COLUMN: MESSAGE (HINT)`, with no position for a file as a whole.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file))?;
        if self.excerpt.is_some() {
            write!(f, ":{}:{}", self.line, self.column)?;
        }
        write!(f, ": {}", printable(&self.message))?;
        self.hint.iter().try_for_each(|hint| write!(f, " ({})", printable(hint)))
    }
}

impl std::error::Error for Diagnostic {}

impl From<Diagnostic> for Faults {
    fn from(fault: Diagnostic) -> Self {
        vec![fault]
    }
}
