//! Rows as TOML, while extensions are laid over them. They remember where each key was written.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use super::fault::{MAX_FAULTS, RowFault};
use super::patch::{Item, Patch, UNSET};
use super::table::{Table, read_row};
use super::{ContentError, ContentFault};

const REQUIRED: &str = include_str!("../../content/required.toml");

/// Every table, and the faults that were found on the way.
pub(super) struct Drafts<'a> {
    tables: [Vec<Draft<'a>>; Table::ALL.len()],
    required: DeTable<'a>,
    pub(super) faults: Vec<ContentFault>,
}

/// A row. Its keys can always be read, as those that could not have been left out.
#[derive(Default)]
struct Draft<'a> {
    name: String,
    keys: DeTable<'a>,
    /// The extension that last gave each key. Those that are built in have none.
    origins: BTreeMap<String, usize>,
    /// The last extension that named it, and where.
    named_at: Option<(usize, Range<usize>)>,
    /// The keys whose faults have been reported. Their values are now placeholders.
    spoiled: BTreeSet<String>,
}

impl<'a> Drafts<'a> {
    pub(super) fn new(built_in: &'a str) -> Self {
        let parse = |text| DeTable::parse(text).expect("the built-in content is TOML").into_inner();
        let mut top = parse(built_in);
        let tables = std::array::from_fn(|index| {
            let rows = top.remove(Table::ALL[index].name()).into_iter().flat_map(rows_of);
            let draft = |row: Item<'a>| {
                let DeValue::Table(keys) = row.into_inner() else { return None };
                Some(Draft { name: text_of(&keys, "name")?.into(), keys, ..Draft::default() })
            };
            rows.map(|row| draft(row).expect("every built-in row has a name")).collect()
        });
        Self { tables, required: parse(REQUIRED), faults: Vec::new() }
    }

    /// Lays the extension with this number over the rows.
    pub(super) fn extend(&mut self, number: usize, text: &'a str) {
        let top = match DeTable::parse(text) {
            Ok(top) => top.into_inner(),
            Err(error) => {
                return self.unreadable(number, error.span().unwrap_or_default(), error.message());
            }
        };
        for (heading, rows) in top {
            let name: &str = heading.get_ref();
            let Some(table) = Table::ALL.iter().find(|table| table.name() == name) else {
                let error = ContentError::Unreadable(format!("there is no table `{name}`"));
                let choices = Table::ALL.iter().map(|table| table.name().into()).collect();
                let fault = ContentFault::new(number, heading.span(), error);
                self.report(ContentFault { choices, ..fault });
                continue;
            };
            for row in rows_of(rows) {
                if self.faults.len() < MAX_FAULTS {
                    self.add(number, *table, row);
                }
            }
        }
    }

    fn add(&mut self, number: usize, table: Table, row: Item<'a>) {
        let heading = row.span();
        let DeValue::Table(mut keys) = row.into_inner() else {
            let message = format!("a row starts with the line [[{}]]", table.name());
            return self.unreadable(number, heading, &message);
        };
        let unset = keys.remove(UNSET);
        let name = keys.get("name").map(|name| (name.span(), name.get_ref().as_str()));
        let name = name.map(|(span, name)| (span, name.map(String::from)));
        let (patch, faults) = Patch::read(table, keys, self.required(table));
        let row = name.as_ref().and_then(|(_, name)| name.clone()).unwrap_or_default();
        for fault in faults {
            self.report(ContentFault { text: number, row: row.clone(), ..fault });
        }
        let place = match name {
            Some((span, Some(_))) => (number, span),
            Some((_, None)) => return,
            None => {
                let (key, example) = ("name".into(), "name = \"my_name\"");
                let error = ContentError::MissingKey { row: table.name().into(), key, example };
                return self.report(ContentFault::new(number, heading, error));
            }
        };
        let rows = &self.tables[table as usize];
        let errors = match rows.iter().position(|old| old.name == row) {
            Some(index) => self.tables[table as usize][index].admit(table, &patch, &place),
            None if rows.len() < table.most_rows() => self.begin(table, &row, &patch, &place),
            None => return self.report(ContentFault::new(number, place.1, ContentError::TooLarge)),
        };
        for (span, error) in errors {
            // A row that lacks keys may be meant to change one whose name it misspells.
            let others = self.tables[table as usize].iter().map(|it| &it.name);
            let is_missing = matches!(error, ContentError::MissingKey { .. });
            let choices = others.filter(|name| is_missing && **name != row).cloned().collect();
            let fault = ContentFault::new(number, span, error);
            self.report(ContentFault { row: row.clone(), choices, ..fault });
        }
        let unset = self.keys_to_unset(number, table, unset);
        if let Some(draft) = self.tables[table as usize].iter_mut().find(|it| it.name == row) {
            unset.iter().for_each(|key| drop(draft.keys.remove(key.as_str())));
            draft.apply(patch, place);
        }
    }

    /// Starts a new row from the examples of its required keys, and returns those that it lacks.
    fn begin(
        &mut self,
        table: Table,
        name: &str,
        patch: &Patch<'a>,
        (_, span): &(usize, Range<usize>),
    ) -> Vec<(Range<usize>, ContentError)> {
        let mut draft = Draft { name: name.into(), ..Draft::default() };
        draft.keys = self.required(table).clone();
        let name_key = toml::Spanned::new(span.clone(), "name".into());
        let value = DeValue::String(name.to_owned().into());
        let mut errors = Vec::new();
        for (key, value) in &draft.keys {
            let example = &REQUIRED[key.span().start..value.span().end];
            let key = key.get_ref().to_string();
            if !patch.keys.contains_key(key.as_str()) && !patch.spoiled.contains(&key) {
                draft.spoiled.insert(key.clone());
                let error = ContentError::MissingKey { row: name.into(), key, example };
                errors.push((span.clone(), error));
            }
        }
        draft.keys.insert(name_key, toml::Spanned::new(span.clone(), value));
        self.tables[table as usize].push(draft);
        errors
    }

    fn keys_to_unset(
        &mut self,
        number: usize,
        table: Table,
        list: Option<Item<'a>>,
    ) -> Vec<String> {
        let mut keys = Vec::new();
        for item in list.into_iter().flat_map(rows_of) {
            let key = item.get_ref().as_str().unwrap_or_default();
            // Serde names the keys that a row may have when it meets one that it may not.
            let mut probe = DeTable::new();
            probe.insert(toml::Spanned::new(item.span(), key.to_owned().into()), item.clone());
            let error = table.try_row(probe).err();
            let unknown =
                error.as_ref().map(|it| it.message()).filter(|it| it.starts_with("unknown f"));
            let is_needed = key == "name" || self.required(table).contains_key(key);
            match unknown {
                _ if key.is_empty() => {
                    self.unreadable(number, item.span(), "`unset` needs a list of keys in quotes")
                }
                _ if is_needed || table.fixed_key() == Some(key) => {
                    self.unreadable(number, item.span(), &format!("`{key}` cannot be unset"))
                }
                Some(message) => self.unreadable(number, item.span(), message),
                None => keys.push(key.into()),
            }
        }
        keys
    }

    /// A table's rows, as the game uses them.
    pub(super) fn rows<T: DeserializeOwned>(&self, table: Table) -> Vec<T> {
        let read = |draft: &Draft<'_>| {
            read_row(draft.keys.clone()).expect("each key was read before it was added")
        };
        self.tables[table as usize].iter().map(read).collect()
    }

    /// Reports a fault in a row at the place where its value was written.
    pub(super) fn locate(&mut self, fault: RowFault) {
        let RowFault { table, row, path, word, error, choices } = fault;
        let draft = &self.tables[table as usize][row];
        let mut steps = path.split('.');
        let key = steps.next().unwrap_or_default();
        // A placeholder value, or a list whose bad items were removed, is not reported a second
        // time.
        let is_stand_in = path == key || path.ends_with(".goals");
        if word.is_none() && is_stand_in && draft.spoiled.contains(key) {
            return;
        }
        // A key from an earlier text was sound then, so the fault lies with the last one.
        let last = draft.named_at.as_ref().map(|(text, _)| text);
        let origin = draft.origins.get(key).filter(|text| word.is_some() || Some(*text) == last);
        let written = origin.zip(draft.keys.get(key)).map(|(text, value)| {
            let value = steps.fold(value, |value, step| inside(value, step).unwrap_or(value));
            (*text, word.and_then(|word| find(value, &word)).unwrap_or(value).span())
        });
        let Some((text, span)) = written.or(draft.named_at.clone()) else {
            panic!("the built-in content is not valid: {error}")
        };
        let (row, key) = (draft.name.clone(), key.into());
        self.report(ContentFault { text, span, row, key, error, choices });
    }

    fn required(&self, table: Table) -> &DeTable<'a> {
        let keys = self.required.get(table.name()).and_then(|it| it.get_ref().as_table());
        keys.expect("every table has required keys")
    }

    fn unreadable(&mut self, text: usize, span: Range<usize>, message: &str) {
        self.report(ContentFault::new(text, span, ContentError::Unreadable(message.into())));
    }

    fn report(&mut self, fault: ContentFault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }
}

impl<'a> Draft<'a> {
    /// The reasons why a patch may not change this row.
    fn admit(
        &self,
        table: Table,
        patch: &Patch<'a>,
        (number, span): &(usize, Range<usize>),
    ) -> Vec<(Range<usize>, ContentError)> {
        let broken = |span, rule| (span, ContentError::BadRow(self.name.clone(), rule));
        let mut errors = Vec::new();
        if self.named_at.as_ref().is_some_and(|(earlier, _)| earlier == number) {
            errors.push(broken(span.clone(), "one file gives two rows of this name"));
        }
        if let Some(key) = table.fixed_key()
            && let Some(value) = patch.keys.get(key)
            && value.get_ref().as_str() != text_of(&self.keys, key)
        {
            let rule = "it must keep the `offers` or `used_for` of the row that it changes";
            errors.push(broken(value.span(), rule));
        }
        errors
    }

    fn apply(&mut self, patch: Patch<'a>, place: (usize, Range<usize>)) {
        for (key, value) in patch.keys {
            self.origins.insert(key.get_ref().to_string(), place.0);
            self.keys.insert(key, value);
        }
        self.spoiled.extend(patch.spoiled);
        self.named_at = Some(place);
    }
}

/// A list's items. Anything else counts as a list of one, so `[object]` does for `[[object]]`.
fn rows_of(value: Item<'_>) -> Vec<Item<'_>> {
    let span = value.span();
    match value.into_inner() {
        DeValue::Array(items) => items.into_iter().collect(),
        other => vec![toml::Spanned::new(span, other)],
    }
}

fn text_of<'k>(keys: &'k DeTable<'_>, key: &str) -> Option<&'k str> {
    keys.get(key)?.get_ref().as_str()
}

/// A table's value for a key, or a list's item at a position.
fn inside<'v, 'a>(value: &'v Item<'a>, step: &str) -> Option<&'v Item<'a>> {
    match value.get_ref() {
        DeValue::Table(table) => table.get(step),
        DeValue::Array(list) => list.get(step.parse::<usize>().ok()?),
        _ => None,
    }
}

/// The first text within a value that is this word.
fn find<'v, 'a>(value: &'v Item<'a>, word: &str) -> Option<&'v Item<'a>> {
    match value.get_ref() {
        DeValue::Table(table) => table.values().find_map(|inner| find(inner, word)),
        DeValue::Array(list) => list.iter().find_map(|inner| find(inner, word)),
        other => (other.as_str() == Some(word)).then_some(value),
    }
}
