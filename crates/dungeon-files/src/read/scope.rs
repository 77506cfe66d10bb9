//! What a dungeon's rooms may refer to.

use std::cell::Cell;

use turnkey_dungeon::ItemId;
use turnkey_source::{Location, Value, quoted};

use super::designs::Designs;
use super::fields::{MAX_COUNT, Names};
use super::format::Format;

pub(super) struct Scope {
    pub(super) format: Format,
    pub(super) designs: Designs,
    pub(super) rooms: Names,
    pub(super) items: Names,
    pub(super) kinds: Names,
    /// The items that the things placed so far give and take.
    placed_items: Cell<usize>,
}

impl Scope {
    /// With no rooms or enemies yet.
    pub(super) fn new(format: Format, designs: Designs, items: Names) -> Self {
        let rooms = Names::new("room", "write rooms/NAME.toml, beside the dungeon file");
        let kinds = Names::new(
            "enemy",
            "under [enemies] in the dungeon file, add: NAME = \"stock:skeleton\"",
        );
        Self { format, designs, rooms, items, kinds, placed_items: Cell::new(0) }
    }

    /// The one item that is a door's `key`.
    pub(super) fn key(&self, value: &Value<'_>) -> Option<ItemId> {
        if value.raw().is_array() || value.raw().is_table() {
            let format = if self.format.is_first() { " and format = 2" } else { "" };
            let hint = format!(
                "write one name, with no brackets; for several, use `needs` in its place{format}"
            );
            value.location().error("`key` names one item", hint);
            return None;
        }
        self.items.find(value).map(ItemId)
    }

    /// An optional list of items, in which a table such as `{ coin = 5 }` gives several of each.
    pub(super) fn items(&self, value: Option<Value<'_>>) -> Vec<ItemId> {
        let mut items = Vec::new();
        for entry in value.iter().flat_map(Value::one_or_many) {
            if entry.raw().is_integer() && !self.format.is_first() {
                let message =
                    format!("{} needs items, and not a number alone", quoted(entry.key()));
                entry
                    .location()
                    .error(message, format!("say of what: {} = {{ coin = 5 }}", entry.key()));
            } else if !entry.raw().is_table() {
                items.extend(self.items.find(&entry).map(ItemId));
            } else if self.format.allows("a count of items", entry.location()) {
                for (key, count) in entry.table().iter().flat_map(|table| table.entries()) {
                    let found = self
                        .items
                        .find_at(count.key(), key)
                        .map(ItemId)
                        .zip(count.int(1..=MAX_COUNT));
                    items.extend(
                        found
                            .into_iter()
                            .flat_map(|(item, count)| std::iter::repeat_n(item, count)),
                    );
                    items.truncate(MAX_COUNT + 1);
                }
            }
        }
        items
    }

    pub(super) fn has_too_many_items(&self) -> bool {
        self.placed_items.get() > MAX_COUNT
    }

    /// Counts the items of a thing that has been placed, with an error once there are too many.
    pub(super) fn count_items(&self, count: usize, location: Location<'_>) {
        let before = self.placed_items.replace(self.placed_items.get().saturating_add(count));
        if before <= MAX_COUNT && before + count > MAX_COUNT {
            let message =
                format!("the dungeon's chests and other things hold over {MAX_COUNT} items in all");
            location.error(message, "put fewer in them");
        }
    }
}
