//! The tables that an extension can add to.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error, ValueDeserializer};

use super::fault::{RowFault, RowReport};
use super::{
    CrisisDef, FloorDef, Need, NeedDef, ObjectDef, ProgrammeDef, RoomDef, ScenarioDef, TopicDef,
    WallDef,
};
use crate::named::named_enum;

/// The most rows in a table, as a handle has one byte for its row.
pub(crate) const MAX_ROWS: usize = u8::MAX as usize;

named_enum! {
    /// A table, by its heading.
    pub(super) enum Table {
        Floor = "floor",
        Wall = "wall",
        Object = "object",
        Room = "room",
        Need = "need",
        Topic = "topic",
        Programme = "programme",
        Event = "event",
        Scenario = "scenario",
    }
}

impl Table {
    pub(super) fn most_rows(self) -> usize {
        if self == Self::Need { Need::SLOTS.len() } else { MAX_ROWS }
    }

    /// The key that says what a row is to the systems. They rely on it, so it never changes.
    pub(super) fn fixed_key(self) -> Option<&'static str> {
        match self {
            Self::Object => Some("offers"),
            Self::Room => Some("used_for"),
            _ => None,
        }
    }

    /// Whether these keys make one of its rows.
    pub(super) fn try_row(self, keys: DeTable<'_>) -> Result<(), Error> {
        match self {
            Self::Floor => read_row::<FloorDef>(keys).map(drop),
            Self::Wall => read_row::<WallDef>(keys).map(drop),
            Self::Object => read_row::<ObjectDef>(keys).map(drop),
            Self::Room => read_row::<RoomDef>(keys).map(drop),
            Self::Need => read_row::<NeedDef>(keys).map(drop),
            Self::Topic => read_row::<TopicDef>(keys).map(drop),
            Self::Programme => read_row::<ProgrammeDef>(keys).map(drop),
            Self::Event => read_row::<CrisisDef>(keys).map(drop),
            Self::Scenario => read_row::<ScenarioDef>(keys).map(drop),
        }
    }

    /// A report on one of its rows.
    pub(super) fn report<'a>(
        self,
        row: usize,
        name: &str,
        faults: &'a mut Vec<RowFault>,
    ) -> RowReport<'a> {
        RowReport { name: name.into(), table: self, row, faults }
    }
}

pub(super) fn read_row<T: DeserializeOwned>(keys: DeTable<'_>) -> Result<T, Error> {
    T::deserialize(ValueDeserializer::from(Spanned::new(0..0, DeValue::Table(keys))))
}
