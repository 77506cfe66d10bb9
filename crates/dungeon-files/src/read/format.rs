//! The format that a dungeon declares, and the keys that it may therefore use.

use turnkey_source::{Location, Table, Value, quoted};

use crate::limits::NEWEST_FORMAT;

/// The keys of format 2 that are errors in format 1. Any other is only a warning there, as it was in
/// the first release: an old file may use such a word for a note of its own, and must still load.
const RESERVED: [&str; 9] = [
    "block",
    "held",
    "switches",
    "cleared",
    "switch",
    "drops",
    "shown_by",
    "hidden_by",
    "teleporter",
];

#[derive(Clone, Copy)]
pub(super) struct Format {
    number: u32,
    /// Whether the files are the copy in a save, which loads with whatever it loaded with once.
    is_saved: bool,
}

impl Format {
    /// Reads `format`. A file that is too new for this version gets only that error.
    pub(super) fn read(top: &Table<'_>, is_expected: bool, is_saved: bool) -> Option<Self> {
        let Some(format) = top.get("format") else {
            if is_expected {
                top.location().warn(
                    "`format` is missing",
                    format!("start the file with: format = {NEWEST_FORMAT}"),
                );
            }
            return Some(Self { number: 1, is_saved });
        };
        let number = format.raw().as_integer().and_then(|_| format.int(i64::MIN..=i64::MAX));
        let Some(newer) = number.filter(|number| *number > NEWEST_FORMAT.into()) else {
            return Some(Self {
                number: format.int(1..=NEWEST_FORMAT).unwrap_or(NEWEST_FORMAT),
                is_saved,
            });
        };
        let message = format!("this file was made by a newer version of Turnkey (format {newer})");
        format
            .location()
            .error(message, format!("update Turnkey; this version reads format {NEWEST_FORMAT}"));
        top.ignore_rest();
        None
    }

    pub(super) fn number(self) -> u32 {
        self.number
    }

    pub(super) fn is_first(self) -> bool {
        self.number == 1
    }

    /// The value of a key of format 2.
    pub(super) fn get<'a>(self, table: &Table<'a>, key: &'static str) -> Option<Value<'a>> {
        if !self.is_first() {
            return table.get(key);
        }
        let location = table.has(key).then(|| table.get(key))??.location();
        match RESERVED.contains(&key) && !self.is_saved {
            true => _ = self.allows(&quoted(key), location),
            false => location.warn(format!("{} needs format 2, and is ignored", quoted(key)), HINT),
        }
        None
    }

    /// The tables under a `[[key]]` of format 2.
    pub(super) fn tables<'a>(self, table: &Table<'a>, key: &'static str) -> Vec<Table<'a>> {
        self.get(table, key)
            .iter()
            .flat_map(Value::one_or_many)
            .filter_map(|one| one.table())
            .collect()
    }

    /// Whether a form of format 2 may be used, with an error if not.
    pub(super) fn allows(self, what: &str, location: Location<'_>) -> bool {
        if self.is_first() {
            location.error(format!("{what} needs format 2"), HINT);
        }
        !self.is_first()
    }
}

const HINT: &str = "start the dungeon file with: format = 2";
