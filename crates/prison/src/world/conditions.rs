//! Wear, damage and neglect. The changes of one tick are made together at its end, so that the
//! places are surveyed once for all of them.

use turnkey_grid::Pos;

use super::{Event, World};
use crate::site::{Condition, Edit, Tile};

impl World {
    pub(crate) fn set_condition(&mut self, pos: Pos, condition: Condition) {
        self.due_conditions.insert(pos, condition);
    }

    /// How many tiles will change their condition at the end of this tick.
    pub(crate) fn conditions_due(&self) -> usize {
        self.due_conditions.len()
    }

    pub(crate) fn apply_conditions(&mut self) {
        let due = std::mem::take(&mut self.due_conditions).into_iter().map(|(pos, condition)| {
            let before = self.site.tile(pos);
            Edit { pos, before, after: Tile { condition, ..before } }
        });
        let edits: Vec<_> = due.filter(|edit| edit.before != edit.after).collect();
        if edits.is_empty() {
            return;
        }
        let broken = edits.iter().filter(|edit| edit.after.condition == Condition::Broken);
        self.events.extend(broken.map(|edit| Event::Broken(edit.pos)));
        self.write(&edits);
        self.derive();
        self.update_places();
    }
}
