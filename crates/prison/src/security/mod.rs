//! The prison's security as a whole: the danger level, when riots start and end, and the ways out.

mod danger;
mod perimeter;
mod riots;
mod totals;

use crate::content::Role;
use crate::jobs::temper::defies_orders;
use crate::people::Job;
use crate::person_id::PersonId;
use crate::time::Tick;
use crate::world::World;
pub(crate) use danger::hazards;
pub(crate) use perimeter::insecure_rooms;
pub(crate) use riots::RIOT_DANGER;
pub(crate) use totals::Totals;

const BETWEEN_ASSESSMENTS: u64 = 10 * Tick::MINUTE;

pub(crate) fn tick(world: &mut World) {
    if world.now().0.is_multiple_of(BETWEEN_ASSESSMENTS) {
        let totals = Totals::of(world);
        danger::assess(world, &totals);
        riots::start_or_end(world, &totals);
        abandon_orders(world);
        world.state.tunnels.forget_old(world.now());
    }
}

/// Unhappy prisoners walk off from where they were sent. Otherwise a career could send everyone to a
/// corner, where they would be paid for and never eat or complain.
fn abandon_orders(world: &mut World) {
    if world.state.career.is_none() {
        return;
    }
    let is_fed_up =
        |id: &PersonId| world.state.people[*id].task.job == Job::Sent && defies_orders(world, *id);
    let prisoners = world.roster.with_role(Role::Prisoner).iter().copied();
    for id in prisoners.filter(is_fed_up).collect::<Vec<_>>() {
        world.stand(id, Job::Idle, 1);
    }
}
