//! One row as an extension writes it, with every value that cannot be read taken out.
//!
//! Serde stops at the first fault in a row. To find the others, the value that it complained of is
//! removed, and the row is read again.

use std::collections::BTreeSet;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::table::Table;
use super::{ContentError, ContentFault};

/// The key that lists the keys to take away from an earlier row.
pub(super) const UNSET: &str = "unset";
/// Each fault costs another reading of the row.
const MAX_FAULTS_IN_A_ROW: usize = 40;
const MAX_TEXT: usize = 2_000;
const MAX_LIST: usize = 255;
const MAX_NUMBER: u64 = 10_000_000;
/// The keys that hold tiles. Serde would read the first two numbers and ignore the rest.
const PAIRS: [&str; 2] = ["size", "plot"];

pub(super) type Item<'a> = Spanned<DeValue<'a>>;

pub(super) struct Patch<'a> {
    pub(super) keys: DeTable<'a>,
    /// The keys that have lost their value or a part of it.
    pub(super) spoiled: BTreeSet<String>,
    /// The lists and tables that have lost a part. What follows from that is no new fault.
    holes: Vec<Range<usize>>,
}

/// Where a value was taken from.
struct Removal {
    /// The nearest key above it.
    key: String,
    /// The list or table that held it, unless that is the row.
    holder: Option<Range<usize>>,
}

impl<'a> Patch<'a> {
    /// `required` supplies the keys that the patch lacks. The faults have no text or row yet.
    pub(super) fn read(
        table: Table,
        keys: DeTable<'a>,
        required: &DeTable<'a>,
    ) -> (Self, Vec<ContentFault>) {
        let mut patch = Self { keys, spoiled: BTreeSet::new(), holes: Vec::new() };
        let mut faults = Vec::new();
        for _ in 0..MAX_FAULTS_IN_A_ROW {
            let Some((span, message)) = patch.first_fault(table, required) else {
                return (patch, faults);
            };
            let is_new = !patch.holes.contains(&span);
            let key = patch.remove(&span);
            let fault = ContentFault::new(0, span, ContentError::Unreadable(message));
            faults.extend(is_new.then(|| ContentFault { key: key.unwrap_or_default(), ..fault }));
        }
        patch.spoiled.extend(patch.keys.keys().map(|key| key.get_ref().to_string()));
        patch.keys.clear();
        (patch, faults)
    }

    fn first_fault(&self, table: Table, required: &DeTable<'a>) -> Option<(Range<usize>, String)> {
        let mut keys = self.keys.iter();
        if let Some((span, limit)) = keys.find_map(|(key, value)| past_limit(key.get_ref(), value))
        {
            return Some((span, limit.into()));
        }
        let mut whole = required.clone();
        let name = Spanned::new(0..0, DeValue::String("".into()));
        whole.insert(Spanned::new(0..0, "name".into()), name);
        whole.extend(self.keys.clone());
        let error = table.try_row(whole).err()?;
        Some((error.span().unwrap_or_default(), error.message().into()))
    }

    /// Takes out the key or value that is written there, and returns the nearest key above it.
    fn remove(&mut self, span: &Range<usize>) -> Option<String> {
        let (top, Removal { key, holder }) = remove_from_table(&mut self.keys, span)?;
        self.spoiled.insert(top);
        self.holes.extend(holder);
        Some(key)
    }
}

/// Takes the innermost thing with this span out of a table. It also returns the table's own key
/// under which that was.
fn remove_from_table(table: &mut DeTable<'_>, span: &Range<usize>) -> Option<(String, Removal)> {
    let within = table.iter_mut().find_map(|(key, value)| {
        Some((key.get_ref().to_string(), remove_within(key.get_ref(), value, span)?))
    });
    within.or_else(|| {
        let (key, _) =
            table.iter().find(|(key, value)| [key.span(), value.span()].contains(span))?;
        let key = key.get_ref().to_string();
        table.remove(key.as_str());
        Some((key.clone(), Removal { key, holder: None }))
    })
}

/// The same for the value of a key.
fn remove_within(key: &str, value: &mut Item<'_>, span: &Range<usize>) -> Option<Removal> {
    let own = value.span();
    let removal = match value.get_mut() {
        DeValue::Table(table) => remove_from_table(table, span)?.1,
        DeValue::Array(list) => {
            let within = list.iter_mut().find_map(|item| remove_within(key, item, span));
            within.or_else(|| {
                list.iter().find(|item| item.span() == *span)?;
                *list = list.iter().filter(|item| item.span() != *span).cloned().collect();
                Some(Removal { key: key.into(), holder: None })
            })?
        }
        _ => return None,
    };
    Some(Removal { holder: removal.holder.or(Some(own)), ..removal })
}

/// The first value that is too large for any key, and the limit that it passes.
fn past_limit(key: &str, value: &Item<'_>) -> Option<(Range<usize>, &'static str)> {
    let limit = match value.get_ref() {
        DeValue::String(text) if text.chars().nth(MAX_TEXT).is_some() => {
            "a text has at most 2,000 characters"
        }
        DeValue::Integer(digits) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            let fits = number.is_ok_and(|number| number.unsigned_abs() <= MAX_NUMBER);
            (!fits).then_some("no number may pass 10,000,000")?
        }
        DeValue::Array(list) if list.len() > MAX_LIST => "a list has at most 255 items",
        DeValue::Array(list) if list.len() > 2 && PAIRS.contains(&key) => {
            "this needs a list of 2 values"
        }
        DeValue::Array(list) => return list.iter().find_map(|item| past_limit(key, item)),
        DeValue::Table(table) => {
            return table.iter().find_map(|(key, inner)| past_limit(key.get_ref(), inner));
        }
        _ => return None,
    };
    Some((value.span(), limit))
}
