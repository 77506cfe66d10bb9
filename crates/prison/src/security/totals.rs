//! The prisoners, added up.

use crate::content::{Need, Risk, Role};
use crate::people::{Job, Mood, Strain, grievance_from};
use crate::world::World;

use crate::jobs::dispatch::PRISONERS_PER_GUARD;

const NEEDS: usize = Need::SLOTS.len();

#[derive(Debug, Default)]
pub(crate) struct Totals {
    pub(crate) prisoners: u32,
    levels: [u32; NEEDS],
    pub(super) grievances: [u32; NEEDS],
    pub(crate) bedless: u32,
    pub(crate) high_risk: u32,
    pub(crate) unhappy: u32,
    pub(crate) rioting: u32,
    /// How many more there are than the guards can watch.
    pub(crate) unguarded: u32,
    /// Those who were up and about with no guard in sight.
    pub(crate) out_of_sight: u32,
    /// Those whose risk is locked down.
    pub(super) locked_down: u32,
    pub(super) strains: [i32; Strain::ALL.len()],
}

impl Totals {
    pub(crate) fn of(world: &World) -> Self {
        let mut totals = Self::default();
        for (_, person, inmate) in world.state.people.inmates() {
            for need in world.content.needs() {
                let level = inmate.needs.level(world.content, *need, world.now());
                totals.levels[*need as usize] += u32::from(level);
                totals.grievances[*need as usize] += grievance_from(world.content, *need, level);
            }
            for strain in Strain::ALL {
                totals.strains[strain as usize] += inmate.life.strain(strain);
            }
            totals.out_of_sight += u32::from(inmate.life.is_unwatched);
            totals.locked_down += u32::from(world.state.security.locks_down(inmate.category()));
            let mood = Mood::of(inmate.grievance.into());
            totals.prisoners += 1;
            totals.bedless += u32::from(inmate.bed.is_none());
            totals.high_risk += u32::from(inmate.risk == Risk::High);
            totals.rioting += u32::from(person.task.job == Job::Riot);
            totals.unhappy += u32::from(mood == Mood::Unhappy);
        }
        let watched = world.roster.count(Role::Guard) as u32 * PRISONERS_PER_GUARD;
        Self { unguarded: totals.prisoners.saturating_sub(watched), ..totals }
    }

    pub(crate) fn mean(&self, need: Need) -> u8 {
        self.per_head(self.levels[need as usize]) as u8
    }

    pub(super) fn per_head(&self, total: u32) -> i32 {
        (total + self.prisoners / 2).checked_div(self.prisoners).unwrap_or(0) as i32
    }
}
