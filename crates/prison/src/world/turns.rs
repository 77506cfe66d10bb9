//! In a vast prison, districts of the map take turns to think. Neighbours search the same ground, so
//! together they find it in the processor's cache.

use super::World;
use crate::{PersonId, Role, Tick};

/// A round of turns is a tick longer for every so many prisoners.
const PRISONERS_PER_TURN: u64 = 1500;
const LONGEST_ROUND: u64 = 2 * Tick::MINUTE;
const DISTRICT_WIDTH: u64 = 256;
const DISTRICT_HEIGHT: u64 = 32;
/// A shorter wait than this is kept to the tick.
const SHORTEST_SPELL: u64 = 4 * Tick::MINUTE;

impl World {
    /// The first tick from `when` on that is the turn of someone's district.
    pub(crate) fn turn_from(&self, id: PersonId, when: Tick) -> Tick {
        let (round, at) = (self.round(), self.position(id));
        let rows = (self.site.extent().height() as u64).div_ceil(DISTRICT_HEIGHT);
        let district = at.x as u64 / DISTRICT_WIDTH * rows + at.y as u64 / DISTRICT_HEIGHT;
        when + (district % round + round - when.0 % round) % round
    }

    /// When a wait of so many ticks ends. A long one ends at the nearest turn, early or late.
    pub(super) fn end_of_wait(&self, id: PersonId, ticks: u64) -> Tick {
        if ticks < SHORTEST_SPELL {
            return self.now() + ticks.max(1);
        }
        self.turn_from(id, self.now() + (ticks - self.round() / 2))
    }

    fn round(&self) -> u64 {
        LONGEST_ROUND.min(1 + self.roster.count(Role::Prisoner) as u64 / PRISONERS_PER_TURN)
    }
}
