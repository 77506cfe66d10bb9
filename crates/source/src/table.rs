use std::cell::{Cell, RefCell};

use toml::de::DeTable;

use super::report::MAX_LISTED;
use super::{Location, Value, closest, quoted, suggest};

/// A TOML table that remembers which keys were asked for. When it is dropped, it warns about the rest.
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    location: Location<'a>,
    asked: RefCell<Vec<&'static str>>,
    all_known: Cell<bool>,
}

impl<'a> Table<'a> {
    pub(super) fn new(entries: &'a DeTable<'a>, location: Location<'a>) -> Self {
        Self { entries, location, asked: RefCell::default(), all_known: Cell::new(false) }
    }

    /// Where the table starts.
    pub fn location(&self) -> Location<'a> {
        self.location
    }

    /// An optional key's value. Asking makes the key known, whether or not it is there.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        if !self.asked.borrow().contains(&key) {
            self.asked.borrow_mut().push(key);
        }
        let value = self.entries.get(key)?;
        Some(Value::new(key, value, self.location))
    }

    /// Whether a key is there. Asking this does not make it known.
    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// A key's value. Its absence is an error, with `example` (a whole line) as the hint.
    pub fn require(&self, key: &'static str, example: &str) -> Option<Value<'a>> {
        let value = self.get(key);
        if value.is_none() {
            let message = format!("`{key}` is missing");
            let asked = self.asked.borrow();
            let mut unasked = self.entries.keys().filter(|key| !asked.contains(&&**key.get_ref()));
            match unasked.find(|other| closest(other.get_ref(), [key]).is_some()) {
                Some(typo) => {
                    self.location.at(typo.span()).error(message, format!("did you mean `{key}`?"));
                }
                None => self.location.error(message, format!("add a line such as: {example}")),
            }
        }
        value
    }

    /// Every key's place and value in the file's order, for a table whose keys the author chooses.
    pub fn entries(&self) -> Vec<(Location<'a>, Value<'a>)> {
        self.ignore_rest();
        let entry = |(key, value): (&'a toml::Spanned<toml::de::DeString<'a>>, _)| {
            (self.location.at(key.span()), Value::new(key.get_ref(), value, self.location))
        };
        let mut entries: Vec<_> = self.entries.iter().map(entry).collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries
    }

    /// The tables under `[[key]]`. A lone `[key]` counts as a list of one.
    pub fn tables(&self, key: &'static str) -> Vec<Table<'a>> {
        self.get(key).iter().flat_map(Value::one_or_many).filter_map(|item| item.table()).collect()
    }

    fn hint_for_unknown(&self, name: &str, known: &[&str]) -> String {
        let singular = name.strip_suffix("ies").map(|stem| format!("{stem}y"));
        let guess = singular.as_deref().filter(|singular| known.contains(singular)).unwrap_or(name);
        let hint = suggest(guess, known.iter().copied());
        // A line that is added at the end of a file falls under its last heading.
        let is_under_heading = self.location.source().text()[self.location.span()].starts_with('[');
        match is_under_heading && closest(guess, known.iter().copied()).is_none() {
            true => format!("{hint}; a key for the whole file goes above its first heading"),
            false => hint,
        }
    }

    /// Gives no warning about the keys that were not asked for.
    pub fn ignore_rest(&self) {
        self.all_known.set(true);
    }
}

impl Drop for Table<'_> {
    fn drop(&mut self) {
        if self.all_known.get() {
            return;
        }
        let asked = self.asked.borrow();
        let unknown = self.entries.keys().filter(|key| !asked.contains(&&**key.get_ref()));
        for key in unknown.take(MAX_LISTED + 1) {
            let name: &str = key.get_ref();
            let message = format!("unknown key {} is ignored", quoted(name));
            self.location.at(key.span()).warn(message, self.hint_for_unknown(name, &asked));
        }
    }
}
