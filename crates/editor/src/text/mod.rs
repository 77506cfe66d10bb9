//! TOML files that are changed in place.
//!
//! `toml_edit` parses a file and spells new values, but does not print the file: it would change its
//! line ends and drop its byte-order mark. A change replaces just its own spans of the text. The
//! result is parsed again, and is refused unless it says exactly what was meant.

mod change;
mod comments;
mod site;
mod splices;
mod value;

use std::ops::Range;

pub(crate) use site::Site;
pub use value::Value;
pub(crate) use value::{KeyPath, Step, below, key_path};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A span of a text, and what replaces it.
pub(crate) type Splice = (Range<usize>, String);

/// A text that is valid TOML.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    text: String,
    top: Value,
    site: Site,
}

/// A change that could not be written without harm to the rest of the file.
#[derive(Debug)]
pub(crate) struct Unwritable;

/// A text with some spans replaced. They must not overlap.
pub(crate) fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|splice| (splice.0.start, splice.0.end));
    let (mut result, mut done) = (String::with_capacity(text.len()), 0);
    for (span, new) in splices {
        result += &text[done..span.start.max(done)];
        result += &new;
        done = done.max(span.end);
    }
    result + &text[done..]
}

/// The line end that a text uses first.
pub(crate) fn line_end_of(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|first| &text[first..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// Each line of a span of a text, without its line end.
pub(crate) fn lines_in(text: &str, span: Range<usize>) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), span.start);
    while let Some(length) = text[start..span.end].find(['\r', '\n']) {
        lines.push(start..start + length);
        start += length + if text[start + length..span.end].starts_with("\r\n") { 2 } else { 1 };
    }
    lines.push(start..span.end);
    lines
}

impl Document {
    pub(crate) fn parse(text: String) -> Option<Self> {
        // The reader accepts byte-order marks and lone carriage returns. The parser gets stand-ins of
        // the same length, so that its spans are those of the real text.
        let body = text.trim_start_matches(BYTE_ORDER_MARK);
        let mut plain = " ".repeat(text.len() - body.len());
        for (index, part) in body.split('\r').enumerate() {
            if index > 0 {
                plain.push(if part.starts_with('\n') { '\r' } else { '\n' });
            }
            plain += part;
        }
        let parsed = toml_edit::Document::parse(plain.as_str()).ok()?;
        let (top, site) = Site::of_top(parsed.as_table(), &plain);
        Some(Self { text, top, site })
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn top(&self) -> &Value {
        &self.top
    }

    pub(crate) fn site(&self, path: &[Step]) -> Option<&Site> {
        let (found, site, _) = self.follow(path);
        (found == path.len()).then_some(site)
    }

    /// How many steps of a path exist, and where they lead.
    fn follow(&self, path: &[Step]) -> (usize, &Site, &Value) {
        let (mut site, mut value) = (&self.site, &self.top);
        for (done, step) in path.iter().enumerate() {
            let child = match (step, value) {
                (Step::Key(key), Value::Table(entries)) => {
                    entries.iter().enumerate().find(|it| it.1.0 == *key).map(|it| (it.0, &it.1.1))
                }
                (Step::Index(index), Value::List(all)) => all.get(*index).map(|it| (*index, it)),
                (Step::Index(0), _) => continue,
                _ => None,
            };
            let Some((index, inner)) = child else { return (done, site, value) };
            (site, value) = (&site.children[index], inner);
        }
        (path.len(), site, value)
    }

    /// A value as this file would spell it.
    pub(crate) fn spell(&self, value: &Value) -> String {
        value.to_string().replace('\n', self.line_end())
    }

    pub(crate) fn line_end(&self) -> &'static str {
        line_end_of(&self.text)
    }

    /// Where the first line starts, after any byte-order mark.
    pub(crate) fn start(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(BYTE_ORDER_MARK).len()
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind(['\r', '\n']).map_or(self.start(), |end| end + 1)
    }

    /// Where the next line starts, or else where the text ends.
    fn next_line(&self, offset: usize) -> usize {
        let Some(length) = self.text[offset..].find(['\r', '\n']) else { return self.text.len() };
        offset + length + if self.text[offset + length..].starts_with("\r\n") { 2 } else { 1 }
    }

    /// What comes before an offset on its line, if that is only white space.
    pub(crate) fn indent(&self, offset: usize) -> Option<&str> {
        Some(&self.text[self.line_start(offset)..offset]).filter(|before| before.trim().is_empty())
    }

    /// Replaces spans, unless that would leave no valid TOML.
    pub(crate) fn splice(&mut self, splices: Vec<Splice>) -> Result<(), Unwritable> {
        if !splices.is_empty() {
            *self = Self::parse(spliced(&self.text, splices)).ok_or(Unwritable)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
