//! Writing dungeon files as an author would. Others' words get in only through [`string`] and
//! [`Names`], so they stay words.

use std::collections::BTreeSet;
use std::fmt::Display;

use turnkey_grid::Point;

use super::grid::Grid;

/// The most characters in a text, as the reader has it.
const MAX_TEXT: usize = 2000;
/// The most characters in a name, which may have to be a file's.
const MAX_NAME: usize = 48;

/// A TOML file in the making.
#[derive(Debug, Default)]
pub(super) struct Toml(String);

impl Toml {
    pub(super) fn line(&mut self, line: impl Display) -> &mut Self {
        self.0 += &format!("{line}\n");
        self
    }

    /// A value that is TOML already.
    pub(super) fn raw(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.line(format_args!("{key} = {value}"))
    }

    pub(super) fn text(&mut self, key: &str, text: &str) -> &mut Self {
        self.raw(key, string(text))
    }

    /// Starts one of a room's things.
    pub(super) fn thing(&mut self, kind: &str, at: Point) -> &mut Self {
        self.line(format_args!("\n[[{kind}]]\nat = [{}, {}]", at.x, at.y))
    }

    /// A room's size and sketch. No character may be a quote or a backslash.
    pub(super) fn sketch(&mut self, tiles: &Grid<Option<char>>) -> &mut Self {
        let rect = tiles.rect();
        self.line(format_args!("size = [{}, {}]\nsketch = \"\"\"", rect.width(), rect.height()));
        for y in rect.min().y..=rect.max().y {
            let symbol = |x| tiles.get(Point::new(x, y)).unwrap_or('_');
            let row: String = (rect.min().x..=rect.max().x).map(symbol).collect();
            let row = row.trim_end_matches('_');
            self.line(if row.is_empty() { "_" } else { row });
        }
        self.line("\"\"\"")
    }

    pub(super) fn finish(self) -> String {
        self.0
    }
}

/// A TOML string on one line, with nothing in it that could drive a terminal or reorder a line.
pub(super) fn string(text: &str) -> String {
    let spelt = text.replace("\r\n", "\n");
    let spelt = spelt.chars().take(MAX_TEXT).map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".into(),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => String::new(),
        _ if character.is_control() => " ".into(),
        _ => character.into(),
    });
    format!("\"{}\"", spelt.collect::<String>())
}

pub(super) fn list<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> String {
    let strings: Vec<_> = texts.into_iter().map(|text| string(text.as_ref())).collect();
    format!("[{}]", strings.join(", "))
}

/// A TOML key, in quotes if it needs them.
pub(super) fn key(name: &str) -> String {
    let is_bare = name.chars().all(|one| one.is_ascii_alphanumeric() || one == '_');
    if is_bare { name.into() } else { string(name) }
}

pub(super) fn spot(room: &str, at: Point) -> String {
    format!("{{ room = {}, at = [{}, {}] }}", string(room), at.x, at.y)
}

/// Small letters and digits of any alphabet, with `_` between words. It may be empty.
pub(super) fn slug(text: &str) -> String {
    let lower = text.to_lowercase();
    let words = lower.split(|one: char| !one.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_").chars().take(MAX_NAME).collect()
}

/// Hands out names that differ, and that every system takes for a file's.
#[derive(Debug, Default)]
pub(super) struct Names(BTreeSet<String>);

impl Names {
    pub(super) fn claim(&mut self, wish: &str) -> String {
        let wish = match slug(wish) {
            wish if wish.is_empty() => "room".into(),
            wish if is_device(&wish) => wish + "_room",
            wish => wish,
        };
        let (mut name, mut number) = (wish.clone(), 1);
        while !self.0.insert(name.clone()) {
            number += 1;
            name = format!("{wish}_{number}");
        }
        name
    }
}

/// Whether Windows keeps the name for a device.
fn is_device(name: &str) -> bool {
    let port = name.strip_suffix(char::is_numeric);
    matches!(name, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
