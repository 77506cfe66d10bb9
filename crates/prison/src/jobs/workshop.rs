//! Work at a workbench.

use super::contraband;
use crate::person_id::PersonId;
use crate::state::Account;
use crate::time::Tick;
use crate::world::World;

/// Books what a prisoner has made since they sat down. They may pocket a tool as they get up.
pub(crate) fn end_shift(world: &mut World, id: PersonId) -> bool {
    let minutes = (world.now().since(world.state.people[id].task.since) / Tick::MINUTE) as u32;
    let hourly = world.content.prices().work_hour;
    let worked = &mut world.state.people.inmate_mut(id).treatment.minutes_worked;
    // Rounding the running total makes many short periods pay the same as one long one.
    let earned = |minutes: u32| hourly * i64::from(minutes) / 60;
    let before = std::mem::replace(worked, worked.saturating_add(minutes));
    let pay = earned(*worked) - earned(before);
    world.book(Account::Workshop, pay);
    contraband::steal_tool(world, id);
    false
}
