//! Which spans of the text a change replaces, and with what.

use std::ops::Range;

use super::site::{Form, Site};
use super::{Document, Splice, Step, Value};

/// New keys go above these, which take many lines.
const LONG_KEYS: [&str; 2] = ["sketch", "map"];

fn spell_key(key: &str) -> String {
    toml_edit::Key::new(key).to_string()
}

impl Document {
    /// Writes a value at a path that has none.
    pub(super) fn insertion(&self, path: &[Step], value: Value) -> Option<Vec<Splice>> {
        let (found, parent, old) = self.follow(path);
        let nest = |value, step: &Step| match step {
            Step::Key(key) => Value::table([(key.as_str(), value)]),
            Step::Index(_) => Value::List(vec![value]),
        };
        let value = path[found + 1..].iter().rev().fold(value, nest);
        let Step::Key(key) = &path[found] else {
            return Some(match parent.form {
                Form::Headings => vec![self.section(parent, &path[..found], &value, true)],
                _ => self.append(parent, self.spell(&value), ("[", "]")),
            });
        };
        let line = format!("{} = {}", spell_key(key), self.spell(&value));
        Some(match parent.form {
            Form::Inline => self.append(parent, line, ("{ ", " }")),
            Form::Implied if value.is_table() => {
                vec![self.section(parent, &path[..=found], &value, false)]
            }
            Form::Implied => {
                let table = Value::table([(key.as_str(), value)]);
                vec![self.section(parent, &path[..found], &table, false)]
            }
            Form::Dotted => {
                let sibling = parent.children.iter().rfind(|child| child.form == Form::Inline)?;
                let start = &self.text[self.line_start(sibling.key.start)..sibling.key.start];
                vec![self.line_at(self.next_line(sibling.span.end), &format!("{start}{line}"))]
            }
            _ => vec![self.key_line(parent, old, &line)],
        })
    }

    /// Adds a line to those under a heading, or above the first one.
    fn key_line(&self, table: &Site, value: &Value, line: &str) -> Splice {
        let Some(last) = table.last_line() else {
            let is_top = table.form == Form::Top;
            let start = if is_top { self.start() } else { self.next_line(table.span.start) };
            return self.line_at(start, line);
        };
        let start = self.line_start(last.key.start);
        let is_long = |(site, (key, _)): (&Site, &(String, Value))| {
            site.span == last.span && LONG_KEYS.contains(&key.as_str())
        };
        let is_commented = self
            .line_before(start)
            .is_some_and(|line| self.text[line].trim_start().starts_with('#'));
        let goes_above = table.children.iter().zip(value.entries()).any(is_long) && !is_commented;
        let at = if goes_above { start } else { self.next_line(last.span.end) };
        self.line_at(at, &format!("{}{line}", self.indent(last.key.start).unwrap_or_default()))
    }

    /// Inserts a line where one starts, or at the end of the text.
    fn line_at(&self, offset: usize, line: &str) -> Splice {
        let is_at_start = offset == self.start() || self.text[..offset].ends_with(['\r', '\n']);
        let end = self.line_end();
        (offset..offset, format!("{}{line}{end}", if is_at_start { "" } else { end }))
    }

    /// The line that ends where another starts.
    fn line_before(&self, start: usize) -> Option<Range<usize>> {
        let before = &self.text[..start];
        let end = before.strip_suffix("\r\n").or(before.strip_suffix(['\r', '\n']))?.len();
        Some(self.line_start(end)..start)
    }

    /// Adds to the end of an inline table or list, on a line of its own if the last entry has one.
    fn append(&self, parent: &Site, entry: String, (open, close): (&str, &str)) -> Vec<Splice> {
        let Some(last) = parent.children.last() else {
            let inside = parent.span.start + 1..parent.span.end.max(parent.span.start + 2) - 1;
            return match self.text.get(inside.clone()).is_some_and(|it| it.contains('#')) {
                true => vec![(inside.start..inside.start, entry)],
                false => vec![(parent.span.clone(), format!("{open}{entry}{close}"))],
            };
        };
        let (end, next_line) = (last.span.end, self.next_line(last.span.end));
        match self.indent(last.key.start).filter(|_| next_line < parent.span.end) {
            Some(indent) if self.comma_after(end).is_some() => {
                vec![self.line_at(next_line, &format!("{indent}{entry},"))]
            }
            Some(indent) => {
                vec![(end..end, ",".into()), self.line_at(next_line, &format!("{indent}{entry}"))]
            }
            None => vec![(end..end, format!(", {entry}"))],
        }
    }

    /// The end of the comma that follows a value on its line.
    pub(super) fn comma_after(&self, end: usize) -> Option<usize> {
        let rest = self.text[end..].trim_start_matches([' ', '\t']).strip_prefix(',')?;
        Some(self.text.len() - rest.len())
    }

    /// A heading with its keys, after all that is written for `after`.
    pub(super) fn section(
        &self,
        after: &Site,
        path: &[Step],
        table: &Value,
        is_listed: bool,
    ) -> Splice {
        let key = |step: &Step| if let Step::Key(key) = step { Some(spell_key(key)) } else { None };
        let name = path.iter().filter_map(key).collect::<Vec<_>>().join(".");
        let heading = if is_listed { format!("[[{name}]]") } else { format!("[{name}]") };
        let line =
            |(key, value): &(String, Value)| format!("{} = {}", spell_key(key), self.spell(value));
        let at = match after.form {
            Form::Top => self.text.len(),
            _ => self.next_line(after.extent().end),
        };
        let has_gap = self.line_before(at).is_some_and(|line| self.text[line].trim().is_empty());
        let gap = (!has_gap && at > self.start()).then(String::new);
        let lines = gap.into_iter().chain([heading]).chain(table.entries().iter().map(line));
        self.line_at(at, &lines.collect::<Vec<_>>().join(self.line_end()))
    }

    /// Removes a value with its key. Comments on lines of their own stay.
    pub(super) fn removal(&self, path: &[Step]) -> Option<Vec<Splice>> {
        let (site, parent) = (self.site(path)?, self.site(path.split_last()?.1)?);
        if parent.form == Form::Inline {
            return Some(vec![(self.entry_with_comma(parent, site)?, String::new())]);
        }
        let lines = site.statements().into_iter().map(|statement| {
            let start = self.line_start(statement.span.start);
            let gap =
                self.line_before(start).filter(|line| self.text[line.clone()].trim().is_empty());
            let start = gap.filter(|_| statement.is_heading).map_or(start, |gap| gap.start);
            (start..self.next_line(statement.span.end), String::new())
        });
        Some(lines.collect())
    }

    fn entry_with_comma(&self, parent: &Site, entry: &Site) -> Option<Range<usize>> {
        let index = parent.children.iter().position(|child| child.span == entry.span)?;
        let (start, end) =
            (entry.key.start, self.comma_after(entry.span.end).unwrap_or(entry.span.end));
        let rest = self.text[end..self.next_line(end)].trim();
        let neighbours = (index.checked_sub(1), parent.children.get(index + 1));
        Some(match neighbours {
            _ if self.indent(start).is_some() && (rest.is_empty() || rest.starts_with('#')) => {
                self.line_start(start)..self.next_line(end)
            }
            (_, Some(_)) => start..self.text.len() - self.text[end..].trim_start_matches(' ').len(),
            (Some(before), None) if self.indent(start).is_none() => {
                parent.children[before].span.end..entry.span.end
            }
            (None, None) if self.indent(start).is_none() && rest.starts_with([']', '}']) => {
                parent.span.start + 1..parent.span.end - 1
            }
            _ => start..end,
        })
    }

    pub(super) fn renaming(&self, site: &Site, name: &str) -> Vec<Splice> {
        if site.form == Form::Inline {
            return vec![(site.key.clone(), spell_key(name))];
        }
        let spans = site.statements().into_iter().filter_map(|statement| {
            let (keys, _) = self.keys_on_line(statement.span.start);
            keys.into_iter().nth_back(statement.depth)
        });
        spans.map(|span| (span, spell_key(name))).collect()
    }

    /// The parts of the heading or the dotted key that a line begins with, and where that ends.
    pub(super) fn keys_on_line(&self, offset: usize) -> (Vec<Range<usize>>, usize) {
        let here = |rest: &str| self.text.len() - rest.len();
        let mut rest = self.text[self.line_start(offset)..].trim_start_matches([' ', '\t', '[']);
        let mut keys = Vec::new();
        loop {
            let length = key_length(rest);
            keys.push(here(rest)..here(rest) + length);
            rest = rest[length..].trim_start_matches([' ', '\t']);
            match rest.strip_prefix('.') {
                Some(next) => rest = next.trim_start_matches([' ', '\t']),
                None => return (keys, here(rest)),
            }
        }
    }
}

/// The length of the bare or quoted key that a text begins with.
fn key_length(text: &str) -> usize {
    let Some(quote) = text.chars().next().filter(|first| matches!(first, '"' | '\'')) else {
        return text
            .find(|it: char| !it.is_ascii_alphanumeric() && !"_-".contains(it))
            .unwrap_or(text.len());
    };
    let mut is_escaped = false;
    let end = text.char_indices().skip(1).find(|(_, it)| {
        let is_end = *it == quote && !is_escaped;
        is_escaped = quote == '"' && *it == '\\' && !is_escaped;
        is_end
    });
    end.map_or(text.len(), |(index, _)| index + 1)
}
