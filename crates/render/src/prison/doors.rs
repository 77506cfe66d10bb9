//! How far doors have swung for the people who pass them.

use std::collections::BTreeMap;

use turnkey_grid::Pos;
use turnkey_prison::Prison;

/// Ticks for which a door stays open after someone has stepped in.
const HELD: u64 = 12;
/// Ticks to swing open, and to swing shut.
const SWING: (f32, f32) = (2.5, 6.0);

/// The doors that are not quite shut.
#[derive(Debug, Default)]
pub(super) struct Doors {
    open: BTreeMap<Pos, f32>,
    /// The tick, and the part of the next, that they were moved to.
    moment: (u64, f32),
}

impl Doors {
    /// Opens those of the doors in view that are in use, and lets all others close.
    pub(super) fn update(
        &mut self,
        prison: &Prison,
        fraction: f32,
        in_view: impl Iterator<Item = Pos>,
    ) {
        let now = prison.now().0;
        let (tick, earlier) = std::mem::replace(&mut self.moment, (now, fraction));
        let ticks = (now.abs_diff(tick) as f32 + fraction - earlier).max(0.0);
        let shut_more = ticks / SWING.1;
        for gate in in_view.filter_map(|door| prison.crowd().gate(door)) {
            if gate.waiting > 0 || now < gate.last_entered + HELD {
                let open = self.open.entry(gate.at).or_default();
                *open = (*open + ticks / SWING.0).min(1.0) + shut_more;
            }
        }
        self.open.retain(|_, open| {
            *open -= shut_more;
            *open > 0.0
        });
    }

    /// From 0 to 1.
    pub(super) fn openness(&self, door: Pos) -> f32 {
        self.open.get(&door).copied().unwrap_or(0.0)
    }
}
