//! When people think. In a vast prison, districts of the map take turns. Neighbours search the same
//! part of the map, so thinking in the same tick lets them find it in the processor's cache.

use super::World;
use crate::content::Role;
use crate::person_id::PersonId;
use crate::time::Tick;

/// A round of turns takes one tick for every this many prisoners.
const PRISONERS_PER_TURN: u64 = 1500;
const LONGEST_ROUND: u64 = 2 * Tick::MINUTE;
const DISTRICT_WIDTH: u64 = 256;
const DISTRICT_HEIGHT: u64 = 32;
/// A wait that is shorter than this is not rounded to the district's turn.
const SHORTEST_ROUNDED_WAIT: u64 = 4 * Tick::MINUTE;

/// Prisoners answer the bell over this many ticks, and not all at once.
const STAGGER: u64 = 5 * Tick::MINUTE;

impl World {
    /// Has every prisoner who is only following the routine think again soon.
    pub(crate) fn wake_prisoners(&mut self) {
        let ids: Vec<_> = self.roster.with_role(Role::Prisoner).iter().copied().collect();
        for id in ids {
            if self.state.people[id].task.job.is_routine() {
                self.wake_by(id, self.staggered(id, self.now() + 1));
            }
        }
    }

    /// When someone answers a bell. Neighbouring ids get delays that are far apart.
    pub(crate) fn staggered(&self, id: PersonId, bell: Tick) -> Tick {
        self.turn_from(id, bell + u64::from(id.0) * 37 % STAGGER)
    }

    /// The first tick from `when` on that is the turn of someone's district.
    fn turn_from(&self, id: PersonId, when: Tick) -> Tick {
        let (round, at) = (self.round(), self.position(id));
        let rows = (self.site.extent().height() as u64).div_ceil(DISTRICT_HEIGHT);
        let district = at.x as u64 / DISTRICT_WIDTH * rows + at.y as u64 / DISTRICT_HEIGHT;
        when + (district % round + round - when.0 % round) % round
    }

    /// When a wait ends. A long wait is rounded to the nearest turn of the person's district.
    pub(super) fn end_of_wait(&self, id: PersonId, ticks: u64) -> Tick {
        if ticks < SHORTEST_ROUNDED_WAIT {
            return self.now() + ticks.max(1);
        }
        self.turn_from(id, self.now() + (ticks - self.round() / 2))
    }

    fn round(&self) -> u64 {
        LONGEST_ROUND.min(1 + self.roster.count(Role::Prisoner) as u64 / PRISONERS_PER_TURN)
    }
}
