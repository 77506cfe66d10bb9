//! Values that several kinds of file have.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use turnkey_dungeon::{RoomId, Spot};
use turnkey_grid::Point;
use turnkey_source::{Location, Table, Value, composed, did_you_mean, folded, quoted};

/// The newest format that this version reads.
const FORMAT: i64 = 1;
/// The most life, strength, armour or damage.
pub(super) const MAX_AMOUNT: u32 = 1_000_000;
/// The most rooms, items, kinds of enemy, switches, objectives or tile designs in a dungeon, and
/// the most items in its chests.
pub(super) const MAX_COUNT: usize = 10_000;
/// The most characters in a name or a text.
const MAX_TEXT: usize = 2_000;

/// Reads `format`, and returns whether this version can read the file. A newer file gets only this
/// error.
pub(super) fn is_readable(top: &Table<'_>, expects_format: bool) -> bool {
    let Some(format) = top.get("format") else {
        if expects_format {
            top.location()
                .warn("`format` is missing", format!("start the file with: format = {FORMAT}"));
        }
        return true;
    };
    let Some(newer) = format
        .raw()
        .as_integer()
        .and_then(|_| format.int(i64::MIN..=i64::MAX))
        .filter(|number| *number > FORMAT)
    else {
        format.int(1..=FORMAT);
        return true;
    };
    let message = format!("this file was made by a newer version of Turnkey (format {newer})");
    format.location().error(message, format!("update Turnkey; this version reads format {FORMAT}"));
    top.ignore_rest();
    false
}

/// An optional text for players, with no control characters but line breaks. An empty one
/// counts as absent.
pub(super) fn text(table: &Table<'_>, key: &'static str) -> Option<String> {
    let value = table.get(key)?;
    let text = value.str()?.trim();
    if text.chars().count() > MAX_TEXT {
        value
            .location()
            .error(format!("`{key}` is too long"), format!("keep to {MAX_TEXT} characters"));
    }
    (!text.is_empty()).then(|| text.replace(|c: char| c.is_control() && c != '\n', " "))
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

/// The required `at`, and where it is written.
pub(super) fn at<'a>(table: &Table<'a>) -> Option<(Point, Location<'a>)> {
    let value = table.require("at", "at = [2, 1]")?;
    let [x, y] = value.tuple("[2, 1]")?.map(|number| number.int(0..=4096));
    Some((Point::new(x?, y?), value.location()))
}

/// `{ room = "hall", at = [1, 1] }`, and where its `at` is written.
pub(super) fn spot<'a>(value: &Value<'a>, rooms: &Names) -> Option<(Spot, Location<'a>)> {
    if let Some(room) = value.raw().as_str() {
        let hint = format!("write {{ room = {}, at = [1, 1] }}", quoted(room).replace('`', "\""));
        value
            .location()
            .error(format!("{} needs a room and a tile in it", quoted(value.key())), hint);
        return None;
    }
    let table = value.table()?;
    let at = at(&table);
    let room = rooms.find(&table.require("room", "room = \"hall\"")?)?;
    at.map(|(at, location)| (Spot::new(RoomId(room), at), location))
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
}

impl Names {
    pub(super) fn new(kind: &'static str, remedy: &'static str) -> Self {
        let (ids, composed, folded, respelt) = Default::default();
        Self { kind, remedy, ids, composed, folded, respelt }
    }

    /// The number of a name, which is added if it is new.
    pub(super) fn add(&mut self, name: &str) -> u16 {
        let next = self.ids.len() as u16;
        self.composed.entry(composed(name).into()).or_insert_with(|| name.into());
        self.folded.entry(folded(name)).or_insert_with(|| name.into());
        *self.ids.entry(name.into()).or_insert(next)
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
            _ => did_you_mean(name, known).unwrap_or_else(remedy),
        };
        location.error(format!("there is no {} {}", self.kind, quoted(name)), hint);
        None
    }
}
