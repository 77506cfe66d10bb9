//! TOML values with no memory of how they were written.

use turnkey_grid::Point;

/// The value of a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A string.
    Text(String),
    /// A whole number.
    Integer(i64),
    /// `true` or `false`.
    Flag(bool),
    /// An array.
    List(Vec<Value>),
    /// Keys with their values, in the order of the file.
    Table(Vec<(String, Value)>),
    /// A fraction or a date, as TOML spells it.
    Other(String),
}

/// One step from a value to a value inside it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Key(String),
    /// As the reader takes one value for a list of one, index 0 of any other value is that value.
    Index(usize),
}

/// The steps from the top of a file to a value.
pub(crate) type KeyPath = Vec<Step>;

/// Makes a [`KeyPath`] of keys and indices.
macro_rules! key_path {
    ($($step:expr),*) => { Vec::from([$($crate::text::Step::from($step)),*]) };
}
pub(crate) use key_path;

/// A path with one more step.
pub(crate) fn below(path: &[Step], step: impl Into<Step>) -> KeyPath {
    path.iter().cloned().chain([step.into()]).collect()
}

impl Value {
    /// A table with no keys.
    pub const EMPTY: Self = Self::Table(Vec::new());

    /// A table of these keys.
    pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Table(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// One value alone, several as a list, or nothing for none.
    pub fn one_or_list(mut values: Vec<Self>) -> Option<Self> {
        if values.len() > 1 { Some(Self::List(values)) } else { values.pop() }
    }

    /// The value of a table's key.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
    }

    /// A table's keys and values. Any other value has none.
    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    /// A list's values, or else this value alone.
    pub fn many(&self) -> &[Self] {
        if let Self::List(values) = self { values } else { std::slice::from_ref(self) }
    }

    /// The values that a table's key lists.
    pub fn all(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::many)
    }

    /// The string, if it is one.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The string that a table's key has.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// The whole number, if it is one.
    pub fn as_integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    /// Whether a table's key is `true`.
    pub fn is_on(&self, key: &str) -> bool {
        self.get(key) == Some(&Self::Flag(true))
    }

    /// Whether it is a table.
    pub(crate) fn is_table(&self) -> bool {
        matches!(self, Self::Table(_))
    }

    /// The tile, if it is written as `[x, y]`.
    pub fn as_point(&self) -> Option<Point> {
        let [x, y] = self.many() else { return None };
        let part = |value: &Self| i32::try_from(value.as_integer()?.clamp(-1 << 20, 1 << 20)).ok();
        Some(Point::new(part(x)?, part(y)?))
    }

    /// The names in a list of names or of items, each with its count.
    pub fn counted(&self) -> Vec<(&str, i64)> {
        let mut names = Vec::new();
        for value in self.many() {
            names.extend(value.as_str().map(|name| (name, 1)));
            let counts = value.entries().iter();
            names.extend(counts.map(|(name, count)| (&**name, count.as_integer().unwrap_or(1))));
        }
        names
    }

    /// This table with a key replaced, added or removed.
    #[must_use]
    pub fn with(&self, key: &str, value: Option<Self>) -> Self {
        let mut table = Self::Table(self.entries().to_vec());
        table.put(&key_path![key], value);
        table
    }

    pub(crate) fn at(&self, path: &[Step]) -> Option<&Self> {
        path.iter().try_fold(self, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.many().get(*index),
        })
    }

    /// Replaces, adds or removes the value at a path, and makes any tables on the way.
    pub(super) fn put(&mut self, path: &[Step], value: Option<Self>) {
        match (path, self) {
            ([], this) => value.into_iter().for_each(|value| *this = value),
            ([Step::Key(key)], Self::Table(entries)) if value.is_none() => {
                entries.retain(|entry| entry.0 != *key);
            }
            ([Step::Key(key), rest @ ..], Self::Table(entries)) => {
                let index = entries.iter().position(|entry| entry.0 == *key).unwrap_or_else(|| {
                    entries.push((key.clone(), Self::EMPTY));
                    entries.len() - 1
                });
                entries[index].1.put(rest, value);
            }
            ([Step::Index(index)], Self::List(values)) if value.is_none() => {
                values.remove(*index);
            }
            ([Step::Index(index), rest @ ..], Self::List(values)) => match values.get_mut(*index) {
                Some(inner) => inner.put(rest, value),
                None => values.extend(value),
            },
            _ => {}
        }
    }

    /// Whether both say the same, whatever the order of their keys. A key whose table or list is
    /// empty counts as missing, as the removal of a last heading takes its key with it.
    pub(super) fn means(&self, other: &Self) -> bool {
        let covers = |a: &Self, b: &Self| {
            let is_empty = |value: &Self| value.many().is_empty() || *value == Self::EMPTY;
            a.entries().iter().all(|(key, value)| b.get(key).is_some() || is_empty(value))
        };
        match (self, other) {
            (Self::Table(entries), Self::Table(_)) => {
                let agrees =
                    |(key, value): &(String, Self)| other.get(key).is_none_or(|it| value.means(it));
                covers(self, other) && covers(other, self) && entries.iter().all(agrees)
            }
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.means(b))
            }
            _ => self == other,
        }
    }

    fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Text(text) => text.into(),
            Self::Integer(number) => (*number).into(),
            Self::Flag(flag) => (*flag).into(),
            Self::List(values) => values.iter().map(Self::to_toml).collect(),
            Self::Table(entries) => {
                entries.iter().map(|(key, value)| (key.as_str(), value.to_toml())).collect()
            }
            Self::Other(spelling) => spelling.parse().unwrap_or_else(|_| spelling.into()),
        }
    }
}

/// As TOML spells it after an `=`.
impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_toml().fmt(out)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<Point> for Value {
    fn from(at: Point) -> Self {
        Self::List(vec![Self::Integer(at.x.into()), Self::Integer(at.y.into())])
    }
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}
