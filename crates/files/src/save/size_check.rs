//! Counts a save's values before they are read, as a byte in the file can become hundreds in memory.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The longest list in a real game has an entry for each of a million people.
pub(super) const MAX_ENTRIES: usize = 1 << 20;
/// The fullest prison has a fifth of this, besides its routes.
const MAX_VALUES: usize = 50_000_000;

/// How many values something holds, itself included. Reading one fails past the limits.
pub(super) struct ValueCount(usize);

impl ValueCount {
    /// Adds up the entries of a list or a map.
    fn total<E: Error>(
        claimed: Option<usize>,
        mut next: impl FnMut() -> Result<Option<Self>, E>,
    ) -> Result<Self, E> {
        if claimed > Some(MAX_ENTRIES) {
            return Err(E::custom(format!("a list is past the limit of {MAX_ENTRIES} entries")));
        }
        let mut total = 1;
        while let Some(Self(values)) = next()? {
            total += values;
            if total > MAX_VALUES {
                return Err(E::custom(format!("it is past the limit of {MAX_VALUES} values")));
            }
        }
        Ok(Self(total))
    }
}

impl<'de> Deserialize<'de> for ValueCount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Counter)
    }
}

struct Counter;

macro_rules! count_as_one {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> Result<ValueCount, E> {
            Ok(ValueCount(1))
        })*
    };
}

impl<'de> Visitor<'de> for Counter {
    type Value = ValueCount;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a plain value")
    }

    count_as_one!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str),
        visit_bytes(&[u8])
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<ValueCount, A::Error> {
        ValueCount::total(list.size_hint(), || list.next_element())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<ValueCount, A::Error> {
        ValueCount::total(map.size_hint(), || {
            Ok(map.next_entry::<ValueCount, ValueCount>()?.map(|(_, value)| value))
        })
    }
}
