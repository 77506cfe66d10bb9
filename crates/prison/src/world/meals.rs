//! The meals on serving tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use super::World;
use crate::Tick;
use crate::content::OBJECT;
use crate::places::object_used_from;

const SHELF_LIFE: u64 = 8 * Tick::HOUR;

/// By each table's north-west tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Meals(BTreeMap<Pos, Stock>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Stock {
    meals: u16,
    fresh_until: Tick,
}

impl Meals {
    pub(crate) fn on(&self, table: Pos, now: Tick) -> u16 {
        self.0.get(&table).filter(|stock| now < stock.fresh_until).map_or(0, |stock| stock.meals)
    }
}

impl World {
    /// The fresh meals on the table that is used from this place.
    pub(crate) fn meals_at(&self, place: Pos) -> u16 {
        self.table_at(place).map_or(0, |table| self.state.meals.on(table, self.now()))
    }

    pub(crate) fn serve_meals(&mut self, place: Pos, batch: u16) {
        if let Some(table) = self.table_at(place) {
            let stock = Stock {
                meals: self.meals_at(place).saturating_add(batch),
                fresh_until: self.now() + SHELF_LIFE,
            };
            self.state.meals.0.insert(table, stock);
        }
    }

    pub(crate) fn take_meal(&mut self, place: Pos) {
        if let Some(stock) =
            self.table_at(place).and_then(|table| self.state.meals.0.get_mut(&table))
        {
            stock.meals = stock.meals.saturating_sub(1);
        }
    }

    fn table_at(&self, place: Pos) -> Option<Pos> {
        object_used_from(&self.site, place, OBJECT.serving_table).map(|table| table.at)
    }
}
