//! Writes dungeon files in the layout that an author would choose.
//!
//! Callers give typed values and `toml_writer` encodes them, so text from a map or a prison can
//! never become TOML syntax.

use std::fmt;

use toml_writer::{TomlKeyBuilder, TomlStringBuilder, TomlWrite, WriteTomlKey, WriteTomlValue};
use turnkey_dungeon_files::limits::MAX_TEXT;
use turnkey_grid::Point;

use crate::grid::Grid;

/// A TOML value that is written on one line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Flag(bool),
    /// It is written without a decimal point if it is whole.
    Number(f64),
    List(Vec<Value>),
    /// The keys keep this order.
    Table(Vec<(&'static str, Value)>),
}

impl Value {
    pub(crate) fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub(crate) fn table(entries: impl IntoIterator<Item = (&'static str, Self)>) -> Self {
        Self::Table(entries.into_iter().collect())
    }

    /// A tile of a room, as a start or a door names it.
    pub(crate) fn spot(room: &str, at: Point) -> Self {
        Self::table([("room", room.into()), ("at", at.into())])
    }
}

/// Cuts the text to the limit, and leaves out whatever could drive a terminal or reorder a line.
impl From<&str> for Value {
    fn from(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let kept = text.chars().take(MAX_TEXT).filter_map(|character| match character {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
            _ if character.is_control() && character != '\n' => Some(' '),
            _ => Some(character),
        });
        Self::Text(kept.collect())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Point> for Value {
    fn from(at: Point) -> Self {
        Self::list([at.x, at.y])
    }
}

impl WriteTomlValue for Value {
    fn write_toml_value<W: TomlWrite + ?Sized>(&self, out: &mut W) -> fmt::Result {
        match self {
            Self::Text(text) => out.value(TomlStringBuilder::new(text).as_basic()),
            Self::Flag(flag) => out.value(flag),
            Self::Number(number) if number.fract() == 0.0 => out.value(*number as i64),
            Self::Number(number) => out.value(number),
            Self::List(items) => out.value(items),
            Self::Table(entries) => {
                out.open_inline_table()?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    if index > 0 {
                        out.val_sep()?;
                    }
                    out.space()?;
                    write_pair(out, *key, value)?;
                }
                if !entries.is_empty() {
                    out.space()?;
                }
                out.close_inline_table()
            }
        }
    }
}

fn write_pair<W: TomlWrite + ?Sized>(
    out: &mut W,
    key: impl WriteTomlKey,
    value: impl WriteTomlValue,
) -> fmt::Result {
    out.key(key)?;
    out.space()?;
    out.keyval_sep()?;
    out.space()?;
    out.value(value)
}

/// A TOML file that is written from top to bottom. A key falls under the last heading.
#[derive(Debug, Default)]
pub(crate) struct TomlFile(String);

impl TomlFile {
    /// Writes `key = value`.
    pub(crate) fn set(&mut self, key: &str, value: impl Into<Value>) -> &mut Self {
        self.line(|out| write_pair(out, key, value.into()))
    }

    /// Writes `key = value` if there is a value.
    pub(crate) fn set_some(&mut self, key: &str, value: Option<impl Into<Value>>) -> &mut Self {
        match value {
            Some(value) => self.set(key, value),
            None => self,
        }
    }

    /// Writes a list with one value to a line.
    pub(crate) fn set_lines(&mut self, key: &str, values: Vec<impl Into<Value>>) -> &mut Self {
        self.line(|out| {
            out.key(key)?;
            out.push_str(" = [\n");
            for value in values {
                out.push_str("  ");
                out.value(value.into())?;
                out.push_str(",\n");
            }
            out.close_array()
        })
    }

    /// Writes an entry of a legend. Every symbol is quoted, so that they line up.
    pub(crate) fn set_symbol(&mut self, symbol: char, value: Value) -> &mut Self {
        self.line(|out| write_pair(out, TomlKeyBuilder::new(&symbol.to_string()).as_basic(), value))
    }

    /// Starts `[name]`, after a blank line.
    pub(crate) fn table(&mut self, name: &str) -> &mut Self {
        self.line(|out| {
            out.newline()?;
            out.open_table_header()?;
            out.key(name)?;
            out.close_table_header()
        })
    }

    /// Starts `[[name]]`, after a blank line.
    pub(crate) fn array_table(&mut self, name: &str) -> &mut Self {
        self.line(|out| {
            out.newline()?;
            out.open_array_of_tables_header()?;
            out.key(name)?;
            out.close_array_of_tables_header()
        })
    }

    /// Starts a door, a chest or another of a room's things.
    pub(crate) fn thing(&mut self, kind: &str, at: Point) -> &mut Self {
        self.array_table(kind).set("at", at)
    }

    /// Writes a room's size, and its sketch with one row to a line.
    pub(crate) fn sketch(&mut self, tiles: &Grid<Option<char>>) -> &mut Self {
        let rect = tiles.rect();
        let mut rows = String::new();
        for y in rect.min().y..=rect.max().y {
            let symbol = |x| tiles.get(Point::new(x, y)).unwrap_or('_');
            let row: String = (rect.min().x..=rect.max().x).map(symbol).collect();
            let row = row.trim_end_matches('_');
            rows.extend([if row.is_empty() { "_" } else { row }, "\n"]);
        }
        self.set("size", Value::list([rect.width(), rect.height()]));
        self.line(|out| write_pair(out, "sketch", TomlStringBuilder::new(&rows).as_ml_basic()))
    }

    /// Writes each line of the text as a comment. Blank lines stay blank.
    pub(crate) fn comment(&mut self, text: &str) -> &mut Self {
        for line in text.lines() {
            self.line(|out| {
                if !line.is_empty() {
                    out.open_comment()?;
                    out.space()?;
                    out.push_str(line);
                }
                Ok(())
            });
        }
        self
    }

    /// Adds the lines of another file.
    pub(crate) fn append(&mut self, other: Self) -> &mut Self {
        self.0 += &other.0;
        self
    }

    /// Adds whole lines of TOML that are built into the program, with their comments.
    pub(crate) fn include(&mut self, lines: &'static str) -> &mut Self {
        self.0 += lines;
        self
    }

    pub(crate) fn finish(self) -> String {
        self.0
    }

    fn line(&mut self, write: impl FnOnce(&mut String) -> fmt::Result) -> &mut Self {
        write(&mut self.0)
            .and_then(|()| self.0.newline())
            .expect("writing to a string cannot fail");
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_backslashes_and_line_breaks_stay_text() {
        for text in ["say \"hi\"", "C:\\new\\", "a\"\nlife = 1\n[b]", "\"\"\" ' # }", "語"] {
            let mut file = TomlFile::default();
            file.table(text).set(text, Value::table([("list", Value::list([text]))]));
            let read: toml::Table = file.finish().parse().unwrap();
            assert_eq!(read[text][text]["list"][0].as_str(), Some(text));
            assert_eq!(read.len(), 1);
        }
    }

    #[test]
    fn a_file_is_laid_out_as_an_author_would() {
        let mut file = TomlFile::default();
        file.comment("The way in.").set("scale", Value::list([1.0, 0.55]));
        file.thing("door", Point::new(2, 0)).set("to", Value::spot("hall", Point::new(1, 3)));
        file.table("items").set("key", Value::table([])).set("bell", "a\u{7}\u{202e}b");
        let expected = r#"# The way in.
scale = [1, 0.55]

[[door]]
at = [2, 0]
to = { room = "hall", at = [1, 3] }

[items]
key = {}
bell = "a b"
"#;
        assert_eq!(file.finish(), expected);
    }
}
