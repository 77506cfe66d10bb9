//! Values that several kinds of file have.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use turnkey_source::{Location, Table, Value, composed, did_you_mean, folded, quoted};

use crate::limits::{MAX_AMOUNT, MAX_TEXT};

/// The most rooms, items, kinds of enemy, switches, objectives or tile designs in a dungeon, and
/// the most items that it holds.
pub(super) const MAX_COUNT: usize = 10_000;

/// An optional text for players.
pub(super) fn text(table: &Table<'_>, key: &'static str) -> Option<String> {
    text_of(&table.get(key)?)
}

/// A text for players, with no control characters but line breaks. An empty one counts as absent.
pub(super) fn text_of(value: &Value<'_>) -> Option<String> {
    let text = value.str()?.trim();
    if text.chars().count() > MAX_TEXT {
        let message = format!("{} is too long", quoted(value.key()));
        value.location().error(message, format!("keep to {MAX_TEXT} characters"));
    }
    (!text.is_empty()).then(|| text.replace(|c: char| c.is_control() && c != '\n', " "))
}

/// Whether an optional key is there, and true.
pub(super) fn flag(value: Option<Value<'_>>) -> bool {
    value.and_then(|value| value.bool()).unwrap_or(false)
}

/// The values of a table whose keys are the author's names for things.
pub(super) fn named<'a>(top: &Table<'a>, key: &'static str) -> Vec<Value<'a>> {
    let Some(table) = top.get(key).and_then(|value| value.table()) else { return Vec::new() };
    limited(table.entries(), key, table.location()).into_iter().map(|entry| entry.1).collect()
}

/// An optional amount of at least `least`.
pub(super) fn amount(table: &Table<'_>, key: &'static str, least: u32) -> Option<u32> {
    table.get(key)?.int(least..=MAX_AMOUNT)
}

/// An optional amount to roll: one number, or the least and the most.
pub(super) fn range(
    table: &Table<'_>,
    key: &'static str,
    least: u32,
) -> Option<RangeInclusive<u32>> {
    let value = table.get(key)?;
    let ends = if value.raw().is_array() { value.tuple("[4, 7]")? } else { [value; 2] };
    let [low, high] = ends.map(|end| end.int(least..=MAX_AMOUNT));
    let (low, high) = (low?, high?);
    if low > high {
        let hint = format!("put the smaller number first: [{high}, {low}]");
        value.location().error(format!("the range of `{key}` is backwards"), hint);
    }
    Some(low..=high)
}

/// Cuts a list down to [`MAX_COUNT`], with an error if that loses any.
pub(super) fn limited<T>(mut list: Vec<T>, what: &str, location: Location<'_>) -> Vec<T> {
    if list.len() > MAX_COUNT {
        location
            .error(format!("there are over {MAX_COUNT} {what}"), "split the dungeon into a world");
        list.truncate(MAX_COUNT);
    }
    list
}

/// The names of one kind of thing, numbered in the order that they were added.
pub(super) struct Names {
    kind: &'static str,
    /// How to add one, with `NAME` for its name.
    remedy: &'static str,
    ids: BTreeMap<String, u16>,
    /// The names by their composed forms, and by those in small letters.
    composed: BTreeMap<String, String>,
    folded: BTreeMap<String, String>,
    /// How each thing was first called with its accents in another form than its name has.
    respelt: RefCell<BTreeMap<u16, String>>,
    /// Hints for particular names that are missing, by those names in small letters.
    pub(super) hints: BTreeMap<String, String>,
}

impl Names {
    pub(super) fn new(kind: &'static str, remedy: &'static str) -> Self {
        let (ids, composed, folded, respelt, hints) = Default::default();
        Self { kind, remedy, ids, composed, folded, respelt, hints }
    }

    /// The number of a name, which is added if it is new.
    pub(super) fn add(&mut self, name: &str) -> u16 {
        let next = self.ids.len() as u16;
        self.composed.entry(composed(name).into()).or_insert_with(|| name.into());
        self.folded.entry(folded(name)).or_insert_with(|| name.into());
        *self.ids.entry(name.into()).or_insert(next)
    }

    /// The number of a name that is spelt exactly so.
    pub(super) fn id(&self, name: &str) -> Option<u16> {
        self.ids.get(name).copied()
    }

    /// How a thing was first called with its accents in another form, if it ever was.
    pub(super) fn respelling(&self, id: u16) -> Option<String> {
        self.respelt.borrow().get(&id).cloned()
    }

    /// The number of the thing that a value names.
    pub(super) fn find(&self, value: &Value<'_>) -> Option<u16> {
        self.find_at(value.str()?, value.location())
    }

    /// The number of the thing that is named at `location`.
    pub(super) fn find_at(&self, name: &str, location: Location<'_>) -> Option<u16> {
        if let Some(id) = self.ids.get(name) {
            return Some(*id);
        }
        if let Some(proper) = self.composed.get(&*composed(name)) {
            let id = self.ids[proper];
            self.respelt.borrow_mut().entry(id).or_insert_with(|| name.into());
            return Some(id);
        }
        if let Some(proper) = self.folded.get(&folded(name)) {
            let message = format!("{} differs from the {} in letter case", quoted(name), self.kind);
            location.warn(message, format!("did you mean {}?", quoted(proper)));
            return Some(self.ids[proper]);
        }
        let known =
            self.ids.keys().map(String::as_str).take_while(|_| !location.report().is_full());
        let remedy = || self.remedy.replace("NAME", quoted(name).trim_matches('`'));
        let hint = match name.trim() {
            "" => "write its name between the quotes".into(),
            _ => self
                .hints
                .get(&folded(name))
                .cloned()
                .or_else(|| did_you_mean(name, known))
                .unwrap_or_else(remedy),
        };
        location.error(format!("there is no {} {}", self.kind, quoted(name)), hint);
        None
    }
}
