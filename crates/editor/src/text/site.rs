//! Where and how each value of a file is written.

use std::ops::Range;

use toml_edit::{Item, Table};

use super::Value;

/// The place of one value. Its children are in the order of that value's own.
#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub(super) form: Form,
    /// The last part of its key. A value in a list has its own start here.
    pub(super) key: Range<usize>,
    /// The value. For a table with a heading, only the start counts, which is the heading's.
    pub(crate) span: Range<usize>,
    pub(crate) children: Vec<Site>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Written out after an `=`, or inside such a value.
    Inline,
    /// The whole file.
    Top,
    /// A table under a `[heading]` or a `[[heading]]`.
    Headed,
    /// A table that exists only as the first part of keys such as `alarm.turns`.
    Dotted,
    /// A table that exists only as the first part of headings such as `[items.key]`.
    Implied,
    /// The list of the tables under one `[[heading]]`.
    Headings,
}

/// A heading, or a key with its value.
pub(super) struct Statement {
    pub(super) span: Range<usize>,
    pub(super) is_heading: bool,
    /// How many keys lead to it from the site that it was found under.
    pub(super) depth: usize,
}

impl Site {
    pub(super) fn of_top(table: &Table, text: &str) -> (Value, Self) {
        let (value, site) = Self::of_table(table, 0..0, text);
        (value, Self { form: Form::Top, ..site })
    }

    fn of_table(table: &Table, key: Range<usize>, text: &str) -> (Value, Self) {
        let child = |(name, item): (&str, &Item)| {
            let key = table.key(name).and_then(toml_edit::Key::span).unwrap_or_default();
            let (value, site) = Self::of_item(item, key, text);
            ((name.to_owned(), value), site)
        };
        let (entries, children) = table.iter().map(child).unzip();
        let form = match (table.is_dotted(), table.is_implicit()) {
            (true, _) => Form::Dotted,
            (_, true) => Form::Implied,
            _ => Form::Headed,
        };
        (
            Value::Table(entries),
            Self { form, key, span: table.span().unwrap_or_default(), children },
        )
    }

    fn of_item(item: &Item, key: Range<usize>, text: &str) -> (Value, Self) {
        match item {
            Item::Value(value) => Self::of_value(value, Some(key), text),
            Item::Table(table) => Self::of_table(table, key, text),
            _ => {
                let tables = item.as_array_of_tables().into_iter().flatten();
                let (values, children) = tables.map(|one| Self::of_table(one, 0..0, text)).unzip();
                (Value::List(values), Self { form: Form::Headings, key, span: 0..0, children })
            }
        }
    }

    fn of_value(value: &toml_edit::Value, key: Option<Range<usize>>, text: &str) -> (Value, Self) {
        use toml_edit::Value as Toml;
        let span = value.span().unwrap_or_default();
        let key = key.unwrap_or(span.start..span.start);
        let raw = &text[span.clone()];
        let mut site = Self { form: Form::Inline, key, span, children: Vec::new() };
        let value = match value {
            Toml::String(it) if raw.contains('\r') => Value::Text(it.value().replace("\r\n", "\n")),
            Toml::String(it) => Value::Text(it.value().clone()),
            Toml::Integer(it) => Value::Integer(*it.value()),
            Toml::Boolean(it) => Value::Flag(*it.value()),
            Toml::Float(_) | Toml::Datetime(_) => Value::Other(raw.into()),
            Toml::Array(list) => {
                let values;
                (values, site.children) =
                    list.iter().map(|it| Self::of_value(it, None, text)).unzip();
                Value::List(values)
            }
            Toml::InlineTable(table) => {
                let child = |(name, value): (&str, _)| {
                    let key = table.key(name).and_then(toml_edit::Key::span);
                    let (value, site) = Self::of_value(value, key, text);
                    ((name.to_owned(), value), site)
                };
                let entries;
                (entries, site.children) = table.iter().map(child).unzip();
                site.form = if table.is_dotted() { Form::Dotted } else { Form::Inline };
                Value::Table(entries)
            }
        };
        (value, site)
    }

    /// All that is written for this value.
    pub(super) fn statements(&self) -> Vec<Statement> {
        let mut found = Vec::new();
        self.collect(0, &mut found);
        found
    }

    fn collect(&self, depth: usize, found: &mut Vec<Statement>) {
        match self.form {
            Form::Inline => {
                return found.push(Statement { span: self.extent(), is_heading: false, depth });
            }
            Form::Headed => {
                let span = self.span.start..self.span.start;
                found.push(Statement { span, is_heading: true, depth });
            }
            _ => {}
        }
        let depth = depth + usize::from(self.form != Form::Headings);
        self.children.iter().for_each(|child| child.collect(depth, found));
    }

    /// From the start of its key or its first heading to the end of its last value.
    pub(crate) fn extent(&self) -> Range<usize> {
        if self.form == Form::Inline {
            return self.key.start..self.span.end;
        }
        let spans = self.statements().into_iter().map(|statement| statement.span);
        spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
    }

    /// The last key that is written directly under this table's heading.
    pub(super) fn last_line(&self) -> Option<&Self> {
        let own = self.children.iter().filter_map(|child| match child.form {
            Form::Inline => Some(child),
            Form::Dotted => child.last_line(),
            _ => None,
        });
        own.max_by_key(|line| line.span.end)
    }
}
