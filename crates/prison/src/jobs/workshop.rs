//! Work at a workbench.

use super::contraband;
use crate::person_id::PersonId;
use crate::state::Account;
use crate::time::Tick;
use crate::world::World;

/// Past the working day, a prisoner makes one part in so many, and resents every so many minutes.
const WORN_OUT: i64 = 4;
const RESENTED_MINUTES: u32 = 12;

/// Books what a prisoner has made since they sat down. They may pocket a tool as they get up.
pub(crate) fn end_shift(world: &mut World, id: PersonId) -> bool {
    let minutes = (world.now().since(world.state.people[id].task.since) / Tick::MINUTE) as u32;
    let hourly = world.content.prices().work_hour;
    let worked = &mut world.state.people.inmate_mut(id).treatment.minutes_worked;
    // Rounding the running total makes many short periods pay the same as one long one.
    let earned = |minutes: u32| hourly * i64::from(minutes) / 60;
    let before = std::mem::replace(worked, worked.saturating_add(minutes));
    let pay = earned(*worked) - earned(before);
    let lost = pay * i64::from(overtime(world, id, minutes)) * (WORN_OUT - 1)
        / (WORN_OUT * i64::from(minutes.max(1)));
    world.book(Account::Workshop, pay - lost);
    contraband::steal_tool(world, id);
    false
}

/// Adds some minutes to a prisoner's day, and gives those that lie past the working day.
fn overtime(world: &mut World, id: PersonId, minutes: u32) -> u32 {
    let Some(hours) = world.state.rules.def().working_day else { return 0 };
    let (today, life) = (world.now().day(), world.state.people.life_mut(id));
    let earlier = if life.worked.0 == today { life.worked.1 } else { 0 };
    life.worked = (today, earlier.saturating_add(minutes));
    let overtime = life.worked.1.saturating_sub(60 * hours).min(minutes);
    life.resent((overtime / RESENTED_MINUTES).min(100) as u8);
    overtime
}
