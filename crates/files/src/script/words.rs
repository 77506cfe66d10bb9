//! Splits a line into words, and reads numbers, tiles and names from them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use turnkey_grid::{Extent, Point, Pos, Rect};
use turnkey_prison::{Area, Content};

use crate::source::{Diagnostic, Source, quoted, suggest};

const MAX_COORDINATE: i32 = 4096;

/// The words of one line, read from left to right. Errors point at the last word read.
pub(super) struct Words<'a> {
    script: &'a Source,
    rest: std::iter::Peekable<std::vec::IntoIter<&'a str>>,
    last: &'a str,
    /// From the first word to the last.
    all: std::ops::Range<usize>,
}

/// What the words of a line refer to: the map, the current level and the game's content.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) extent: Extent,
    pub(super) level: i32,
    pub(super) content: Content,
}

impl<'a> Words<'a> {
    /// `line` is a slice of the script's text.
    pub(super) fn split(script: &'a Source, line: &'a str) -> Result<Self, Diagnostic> {
        let mut words = Vec::new();
        let mut rest = line.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            // Word processors turn straight quotes into curly ones.
            let (word, after) = match rest.strip_prefix(['"', '“']) {
                Some(inside) => inside.split_once(['"', '”']).ok_or_else(|| {
                    script.error(script.span_of(rest), "this quote is never closed")
                })?,
                None => rest.split_at(word_length(rest)),
            };
            if word.contains("\u{1b}[") {
                let error =
                    script.error(script.span_of(word), "this has a terminal's colour codes");
                return Err(error.with_hint("copy it again as plain text"));
            }
            words.push(word);
            rest = after.trim_start();
        }
        let span = |word: Option<&&str>| script.span_of(word.unwrap_or(&line));
        let all = span(words.first()).start..span(words.last()).end;
        Ok(Self { script, rest: words.into_iter().peekable(), last: line, all })
    }

    /// The text that the line is a part of.
    pub(super) fn script(&self) -> &'a Source {
        self.script
    }

    /// What follows the last word on its line, such as a comment.
    pub(super) fn rest_of_line(&self) -> &'a str {
        self.script.text()[self.all.end..].lines().next().unwrap_or_default()
    }

    pub(super) fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.script.error(self.script.span_of(self.last), message)
    }

    /// An error about the command as a whole.
    pub(super) fn error_on_line(&self, message: impl Into<String>) -> Diagnostic {
        self.script.error(self.all.clone(), message)
    }

    /// An error about a part of a word.
    pub(super) fn error_at(&self, part: &str, message: impl Into<String>) -> Diagnostic {
        self.script.error(self.script.span_of(part), message)
    }

    pub(super) fn next_word(&mut self) -> Option<&'a str> {
        self.last = self.rest.next()?;
        Some(self.last)
    }

    pub(super) fn is_done(&mut self) -> bool {
        self.rest.peek().is_none()
    }

    /// Whether the word so many places after the next starts as a number or a tile does.
    pub(super) fn is_number_at(&self, skipped: usize) -> bool {
        let starts_so =
            |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        self.rest.clone().nth(skipped).is_some_and(starts_so)
    }

    /// The next word. `what` names it, should it be missing.
    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, Diagnostic> {
        let end = self.script.span_of(self.last).end;
        self.next_word()
            .ok_or_else(|| self.script.error(end..end, format!("{what} is missing here")))
    }

    /// Fails if the line goes on. Call it before changing anything.
    pub(super) fn end(&mut self) -> Result<(), Diagnostic> {
        let hint = "a comment starts with #, and a file name with spaces goes in double quotes";
        match self.next_word() {
            Some(word) => Err(self
                .error(format!("the line should end before {}", quoted(word)))
                .with_hint(hint)),
            None => Ok(()),
        }
    }

    /// One of the choices, by its name in any letter case.
    pub(super) fn choice<T: Copy>(
        &mut self,
        what: &str,
        choices: impl IntoIterator<Item = T> + Clone,
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Diagnostic> {
        let names = || choices.clone().into_iter().map(&name);
        let word = self
            .word(&format!("the {what}"))
            .map_err(|error| error.with_hint(suggest("", names())))?;
        let unknown = || {
            self.error(format!("there is no {what} {}", quoted(word)))
                .with_hint(suggest(word, names()))
        };
        choices
            .clone()
            .into_iter()
            .find(|choice| name(*choice).eq_ignore_ascii_case(word))
            .ok_or_else(unknown)
    }

    /// As [`Self::choice`], unless the line ends here.
    pub(super) fn optional_choice<T: Copy>(
        &mut self,
        what: &str,
        choices: impl IntoIterator<Item = T> + Clone,
        name: impl Fn(T) -> &'static str,
    ) -> Result<Option<T>, Diagnostic> {
        (!self.is_done()).then(|| self.choice(what, choices, name)).transpose()
    }

    /// Reads the next word only if it names one of the choices.
    pub(super) fn accept<T: Copy>(
        &mut self,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Option<T> {
        let word = self.rest.peek()?;
        let found = choices.iter().find(|choice| name(**choice).eq_ignore_ascii_case(word))?;
        self.next_word();
        Some(*found)
    }

    pub(super) fn number<T>(
        &mut self,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Diagnostic>
    where
        T: std::str::FromStr + PartialOrd + Display,
    {
        let word = self.word(what)?;
        self.parse(word, what, range)
    }

    /// Reads a number from a part of the last word.
    pub(super) fn parse<T>(
        &self,
        text: &'a str,
        what: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, Diagnostic>
    where
        T: std::str::FromStr + PartialOrd + Display,
    {
        text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (from, to, found) = (range.start(), range.end(), quoted(text.trim()));
            let message = format!("{what} must be a whole number from {from} to {to}, not {found}");
            self.script.error(self.script.span_of(text), message)
        })
    }

    /// `W` or `WxH`.
    pub(super) fn size(&mut self, range: RangeInclusive<i32>) -> Result<(i32, i32), Diagnostic> {
        let word = self.word("the map's size, such as 64 or 100x80,")?;
        let (width, height) = word.split_once(['x', 'X', '×']).unwrap_or((word, word));
        Ok((
            self.parse(width, "a map's side", range.clone())?,
            self.parse(height, "a map's side", range)?,
        ))
    }

    /// `X,Y` or `X,Y,Z`, and the level only if it is named.
    pub(super) fn point(&mut self, levels: i32) -> Result<(Point, Option<i32>), Diagnostic> {
        let word = self.word("a tile, such as 3,4,")?;
        let parts: Vec<_> = word.trim_end_matches(',').splitn(4, ',').collect();
        let ([x, y] | [x, y, _]) = parts[..] else {
            let error = self.error(format!("{} is not a tile", quoted(word)));
            return Err(error.with_hint("write X,Y, or X,Y,Z to name its level"));
        };
        let coordinate = |text| self.parse(text, "a coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
        let point = Point::new(coordinate(x)?, coordinate(y)?);
        Ok((
            point,
            parts
                .get(2)
                .map(|z| self.parse(z, "a level of this map", 0..=levels - 1))
                .transpose()?,
        ))
    }

    pub(super) fn pos(&mut self, frame: Frame) -> Result<Pos, Diagnostic> {
        let (point, level) = self.point(frame.extent.levels())?;
        Ok(point.on(level.unwrap_or(frame.level)))
    }

    /// Two opposite corners. If only one names a level, it holds for both.
    pub(super) fn area(&mut self, frame: Frame) -> Result<Area, Diagnostic> {
        let (a, a_level) = self.point(frame.extent.levels())?;
        let (b, b_level) = self.point(frame.extent.levels())?;
        if a_level.zip(b_level).is_some_and(|(a, b)| a != b) {
            return Err(self.error("the corners of a rectangle must be on one level"));
        }
        Ok(Area::new(Rect::spanning(a, b), a_level.or(b_level).unwrap_or(frame.level)))
    }
}

/// Up to white space or a comment, except that `3, 4` is one word.
fn word_length(text: &str) -> usize {
    let plain = |text: &str| {
        text.find(|letter: char| letter.is_whitespace() || letter == '#').unwrap_or(text.len())
    };
    let mut length = plain(text);
    while text[..length].ends_with(',') {
        let next = text[length..].trim_start();
        let joined = text.len() - next.len() + plain(next);
        let is_number = next.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        if !is_number || text[..joined].trim_end_matches(',').matches(',').count() > 2 {
            break;
        }
        length = joined;
    }
    length
}
