//! The cells that have been painted over a room's text.

use std::collections::BTreeMap;
use std::sync::Arc;

use turnkey_grid::Point;

use crate::file::Cells;
use crate::room::Cell;

/// Past this many, the recent cells are folded into the rows.
const MOST_RECENT: usize = 64;

/// Every snapshot makes the next stroke copy this, so all but the latest cells are shared.
#[derive(Clone, Debug, Default)]
pub(crate) struct Painted {
    rows: Arc<BTreeMap<i32, Arc<Cells>>>,
    /// These hide those of the rows. `None` is a tile that is as it is written again.
    recent: BTreeMap<Point, Option<Cell>>,
}

impl Painted {
    pub(crate) fn get(&self, at: Point) -> Option<Cell> {
        let earlier = || self.rows.get(&at.y)?.get(&at).copied();
        self.recent.get(&at).copied().unwrap_or_else(earlier)
    }

    pub(crate) fn set(&mut self, at: Point, cell: Option<Cell>) {
        self.recent.insert(at, cell);
        if self.recent.len() > MOST_RECENT {
            let rows = Arc::make_mut(&mut self.rows);
            for (at, cell) in std::mem::take(&mut self.recent) {
                let row = Arc::make_mut(rows.entry(at.y).or_default());
                match cell {
                    Some(cell) => row.insert(at, cell),
                    None => row.remove(&at),
                };
            }
        }
    }

    /// Every painted cell, in no order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        let earlier = self.rows.values().flat_map(|row| row.iter());
        let earlier = earlier.filter(|(at, _)| !self.recent.contains_key(at));
        let recent = self.recent.iter().filter_map(|(at, cell)| Some((*at, (*cell)?)));
        earlier.map(|(at, cell)| (*at, *cell)).chain(recent)
    }
}
