use std::ops::Range;
use std::path::Path;

use turnkey_platform::storage;

use super::{Diagnostic, Severity};

/// The largest text file that an author's dungeon may hold, and a good limit for others.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

const BLOCK_BYTES: usize = 4096;

/// Decoded text and its name. It has no byte-order mark, and its lines end in `\n` alone.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    first_line: usize,
    /// The number of line breaks before each block of [`BLOCK_BYTES`]. A table with an entry for
    /// every line could take eight times as much memory as the text.
    breaks_before: Vec<usize>,
}

impl Source {
    /// Text that is already in memory. `name` is what diagnostics call it.
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let mut breaks_before = vec![0];
        breaks_before.extend(text.as_bytes().chunks(BLOCK_BYTES).scan(0, |sum, block| {
            *sum += breaks_in(block);
            Some(*sum)
        }));
        Self { name: name.into(), text, first_line: 1, breaks_before }
    }

    /// Decodes UTF-8. Anything else is refused, naming the encoding where it can be told.
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Diagnostic> {
        const HINT: &str = "save it again as UTF-8; most editors offer that under \"Save as\"";
        if let Some(encoding) = wide_encoding(bytes) {
            let message = format!("this file is saved as {encoding}, not UTF-8");
            return Err(Diagnostic::in_file(name, message).with_hint(HINT));
        }
        let valid = match std::str::from_utf8(bytes) {
            Ok(text) => return Ok(Self::new(name, text)),
            Err(error) => error.valid_up_to(),
        };
        let start = Self::new("", &String::from_utf8_lossy(&bytes[..valid])).text.len();
        let shown = &bytes[..bytes.len().min(valid + 256)];
        let lossy = Self::new(name, &String::from_utf8_lossy(shown));
        let message = "this is not UTF-8 text; it may be Latin-1 or Windows-1252";
        Err(lossy.error(start..start + 1, message).with_hint(HINT))
    }

    /// Reads and decodes a regular file of at most `limit` bytes.
    pub fn read(path: &Path, limit: u64) -> Result<Self, Diagnostic> {
        Self::decode(path.display().to_string(), &read_bytes(path, limit)?)
    }

    /// Numbers the lines from `line`, for a piece of a stream.
    #[must_use]
    pub fn starting_at_line(self, line: usize) -> Self {
        Self { first_line: line, ..self }
    }

    /// What diagnostics call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The span of a slice of [`Self::text`], such as one of its lines or words.
    #[doc(hidden)]
    pub fn span_of(&self, slice: &str) -> Range<usize> {
        let start = (slice.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        if start <= self.text.len() { start..start + slice.len() } else { 0..0 }
    }

    /// An error about a span.
    #[doc(hidden)]
    pub fn error(&self, span: Range<usize>, message: impl Into<String>) -> Diagnostic {
        self.diagnostic(Severity::Error, span, message.into())
    }

    /// A warning about a span.
    #[doc(hidden)]
    pub fn warning(&self, span: Range<usize>, message: impl Into<String>) -> Diagnostic {
        self.diagnostic(Severity::Warning, span, message.into())
    }

    fn diagnostic(&self, severity: Severity, span: Range<usize>, message: String) -> Diagnostic {
        let start = self.text.floor_char_boundary(span.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = self.text[start..].find('\n').map_or(self.text.len(), |at| start + at);
        let nearby = &self.text.as_bytes()[start - start % BLOCK_BYTES..start];
        let index = self.breaks_before[start / BLOCK_BYTES] + breaks_in(nearby);
        let end = self.text.ceil_char_boundary(span.end.clamp(start, line_end));
        let mut diagnostic = Diagnostic::in_file(&self.name, message);
        diagnostic.severity = severity;
        diagnostic.line = self.first_line + index;
        diagnostic
            .with_excerpt(&self.text[line_start..line_end], start - line_start..end - line_start)
    }
}

/// The bytes of a regular file that has at most `limit`.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    storage().read(path, limit).map_err(|error| Diagnostic::unreadable(path, &error))
}

fn breaks_in(text: &[u8]) -> usize {
    text.iter().filter(|byte| **byte == b'\n').count()
}

fn wide_encoding(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Some("UTF-32"),
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=255, 0, 1..=255, 0, ..]
        | [0, 1..=255, 0, 1..=255, ..] => Some("UTF-16"),
        _ => None,
    }
}
