//! The meals on serving tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use crate::time::Tick;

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

    /// Adds a batch to a table, which makes all of its meals fresh.
    pub(crate) fn serve(&mut self, table: Pos, batch: u16, now: Tick) {
        let meals = self.on(table, now).saturating_add(batch);
        self.0.insert(table, Stock { meals, fresh_until: now + SHELF_LIFE });
    }

    pub(crate) fn take_one(&mut self, table: Pos) {
        if let Some(stock) = self.0.get_mut(&table) {
            stock.meals = stock.meals.saturating_sub(1);
        }
    }
}
