use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::DeValue;

use super::{Report, Severity, Source, Table, quoted, suggest};

/// A span of a source, and the report that its faults go to.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    source: &'a Source,
    report: &'a Report,
    start: usize,
    end: usize,
}

impl<'a> Location<'a> {
    /// A span of `source`.
    pub fn new(source: &'a Source, span: Range<usize>, report: &'a Report) -> Self {
        Self { source, report, start: span.start, end: span.end }
    }

    /// Another span of the same source.
    pub fn at(self, span: Range<usize>) -> Self {
        Self::new(self.source, span, self.report)
    }

    /// The bytes of the source that it covers.
    pub fn span(self) -> Range<usize> {
        self.start..self.end
    }

    /// The text that it lies in.
    pub fn source(self) -> &'a Source {
        self.source
    }

    /// Where its faults go.
    pub fn report(self) -> &'a Report {
        self.report
    }

    /// Reports an error here.
    pub fn error(self, message: impl Into<String>, hint: impl Into<String>) {
        let describe = || self.source.error(self.span(), message).with_hint(hint);
        self.report.add(Severity::Error, describe);
    }

    /// Reports a warning here.
    pub fn warn(self, message: impl Into<String>, hint: impl Into<String>) {
        let describe = || self.source.warning(self.span(), message).with_hint(hint);
        self.report.add(Severity::Warning, describe);
    }
}

/// A TOML value. A method that finds the wrong thing reports an error, and returns `None`.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    key: &'a str,
    raw: &'a DeValue<'a>,
    location: Location<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn new(key: &'a str, raw: &'a Spanned<DeValue<'a>>, within: Location<'a>) -> Self {
        Self { key, raw: raw.get_ref(), location: within.at(raw.span()) }
    }

    /// Its key. For an item of a list, this is the key of the list.
    pub fn key(&self) -> &'a str {
        self.key
    }

    /// Where it is written.
    pub fn location(&self) -> Location<'a> {
        self.location
    }

    /// The parser's own value. Use it to test the type without reporting an error.
    pub fn raw(&self) -> &'a DeValue<'a> {
        self.raw
    }

    /// Text.
    pub fn str(&self) -> Option<&'a str> {
        self.raw.as_str().or_else(|| self.expected("text", "put it in double quotes"))
    }

    /// `true` or `false`.
    pub fn bool(&self) -> Option<bool> {
        self.raw.as_bool().or_else(|| self.expected("true or false", "write it with no quotes"))
    }

    /// A whole number within a range.
    pub fn int<T: TryFrom<i64> + PartialOrd + Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let hint = || format!("use a whole number from {} to {}", range.start(), range.end());
        let Some(digits) = self.raw.as_integer() else {
            return self.expected("a whole number", &hint());
        };
        let number = i64::from_str_radix(digits.as_str(), digits.radix()).ok();
        let number = number.and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).or_else(|| self.out_of_range(hint()))
    }

    /// A number, whole or not, within a range.
    pub fn float(&self, range: RangeInclusive<f32>) -> Option<f32> {
        let hint = || format!("use a number from {} to {}", range.start(), range.end());
        let number = match self.raw {
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            DeValue::Integer(digits) => {
                i64::from_str_radix(digits.as_str(), digits.radix()).ok().map(|whole| whole as f32)
            }
            _ => return self.expected("a number", &hint()),
        };
        number.filter(|number| range.contains(number)).or_else(|| self.out_of_range(hint()))
    }

    /// One of some words, in any letter case, as the value paired with it.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        let word = self.str()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        if found.is_none() {
            let message = format!("{} cannot be {}", quoted(self.key), quoted(word));
            self.location.error(message, suggest(word, choices.iter().map(|choice| choice.0)));
        }
        found.map(|choice| choice.1)
    }

    /// A list's items.
    pub fn list(&self) -> Option<Vec<Self>> {
        let Some(items) = self.raw.as_array() else {
            return self
                .expected("a list", "put the items in square brackets, with commas between");
        };
        Some(items.iter().map(|item| Self::new(self.key, item, self.location)).collect())
    }

    /// A list's items, or this value alone if it is no list.
    pub fn one_or_many(&self) -> Vec<Self> {
        if self.raw.is_array() { self.list().unwrap_or_default() } else { vec![*self] }
    }

    /// A list of exactly `N` items. `example`, such as `[2, 3]`, goes in the hint.
    pub fn tuple<const N: usize>(&self, example: &str) -> Option<[Self; N]> {
        let items = if self.raw.is_array() { self.list()?.try_into().ok() } else { None };
        if items.is_none() {
            let message = format!("{} needs a list of {N} values", quoted(self.key));
            self.location.error(message, format!("write it like {example}"));
        }
        items
    }

    /// A table, inline or under a heading.
    pub fn table(&self) -> Option<Table<'a>> {
        match self.raw.as_table() {
            Some(entries) => Some(Table::new(entries, self.location)),
            None => self.expected("a table", "write { key = value, … }, or use a [heading]"),
        }
    }

    fn out_of_range<T>(&self, hint: String) -> Option<T> {
        self.location.error(format!("{} is out of range", quoted(self.key)), hint);
        None
    }

    fn expected<T>(&self, kind: &str, hint: &str) -> Option<T> {
        let found = match self.raw {
            DeValue::String(_) => "text",
            DeValue::Integer(_) => "a whole number",
            DeValue::Float(_) => "a decimal number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        let is_several = self.raw.is_array() && kind != "a table";
        let hint = if is_several { "write one alone, with no square brackets" } else { hint };
        self.location.error(format!("{} needs {kind}, not {found}", quoted(self.key)), hint);
        None
    }
}
