//! The lines of a `map` or a `sketch`, and their places in the file.

use turnkey_dungeon::Room;
use turnkey_source::{Location, Value, composed};

/// One more than the longest side of a room. Reading stops here, as it is enough to refuse the room.
const TOO_MANY: usize = Room::MAX_SIDE as usize + 1;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    /// The location of the whole string. Faults point at it when escapes make offsets in the text
    /// differ from offsets in the file.
    string: Location<'a>,
    start: Option<usize>,
}

impl<'a> Row<'a> {
    /// The rows of a string, or of a list of them. A blank line counts only within a sketch.
    pub(super) fn all(value: &Value<'a>, is_numbered: bool) -> Vec<Self> {
        let rows = value.one_or_many().into_iter().filter_map(Self::in_string).flatten();
        rows.filter(|row| !is_numbered || !row.text.trim().is_empty()).take(TOO_MANY).collect()
    }

    fn in_string(value: Value<'a>) -> Option<impl Iterator<Item = Self>> {
        let (all, string) = (value.str()?, value.location());
        let raw = string.source().text().get(string.span())?;
        let after_quotes = raw.strip_prefix("\"\"\"").or(raw.strip_prefix("'''"));
        let inner =
            raw.get(..raw.len().checked_sub(if after_quotes.is_some() { 3 } else { 1 })?)?;
        let start = inner.strip_suffix(all).map(|before| string.span().start + before.len());
        // TOML drops the line break after the opening quotes only if no space comes before it.
        let has_stray_space = after_quotes.is_some_and(|rest| rest.starts_with([' ', '\t']));
        let mut lines = all.trim_end().split('\n').peekable();
        lines.next_if(|line| has_stray_space && line.trim().is_empty());
        Some(lines.map(move |text| Self {
            text,
            string,
            start: start.map(|start| start + offset(all, text)),
        }))
    }

    /// The location of a slice of this row.
    pub(super) fn location(&self, slice: &str) -> Location<'a> {
        let start = self.start.map(|start| start + offset(self.text, slice));
        start.map_or(self.string, |start| self.string.at(start..start + slice.len()))
    }

    /// The text of each tile.
    pub(super) fn cells(&self, is_numbered: bool) -> Vec<&'a str> {
        cells_of(self.text, is_numbered)
    }
}

/// The text of each tile in a row of a `map` or a `sketch`, as slices of that row.
pub fn cells_of(row: &str, is_numbered: bool) -> Vec<&str> {
    if is_numbered {
        let words = row.split(|c: char| c == ',' || c.is_whitespace());
        words.filter(|word| !word.is_empty()).take(TOO_MANY).collect()
    } else {
        let mut rest = row.trim_end();
        std::iter::from_fn(|| take_letter(&mut rest)).take(TOO_MANY).collect()
    }
}

/// The one character that a text is, or that it is once its accents are composed.
pub fn letter(text: &str) -> Option<char> {
    text.parse().or_else(|_| composed(text).parse()).ok()
}

/// Takes the first character off a text, with any accents that compose with it.
fn take_letter<'a>(text: &mut &'a str) -> Option<&'a str> {
    let mut end = text.chars().next()?.len_utf8();
    while let Some(next) = text[end..].chars().next().filter(|next| !next.is_ascii())
        && letter(&text[..end + next.len_utf8()]).is_some()
    {
        end += next.len_utf8();
    }
    let (taken, rest) = text.split_at(end);
    *text = rest;
    Some(taken)
}

fn offset(whole: &str, slice: &str) -> usize {
    slice.as_ptr() as usize - whole.as_ptr() as usize
}
