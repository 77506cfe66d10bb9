//! Work at a workbench.

use super::contraband;
use crate::content::{Bonus, Facility};
use crate::people::{Contraband, Grudge};
use crate::person_id::PersonId;
use crate::state::Account;
use crate::world::World;

/// After the working day a prisoner's output is divided by the first number, and they gain
/// resentment at the interval of the second, in minutes.
const WORN_OUT: i64 = 4;
const RESENTED_MINUTES: u32 = 12;

/// Books what a prisoner has made since they sat down. They may pocket a tool as they get up.
pub(crate) fn end_shift(world: &mut World, id: PersonId) {
    let (minutes, at) = (world.minutes_at_task(id), world.position(id));
    let machine = world.kind_used_from(at, Facility::Workbench.into()).def().output;
    let skill = world.state.people.life(id).gained(|programme| programme.skill);
    let rate = i64::from(world.diligence(at)) + i64::from(machine) + i64::from(skill);
    let hourly = world.content.prices().work_hour * world.adjusted(Bonus::Goods, rate);
    // Rounding the running total makes many short periods pay the same as one long one.
    let earned = |minutes: u32| hourly * i64::from(minutes) / (100 * 60);
    let before = world.state.people.inmate(id).treatment.minutes_worked;
    let pay = earned(before.saturating_add(minutes)) - earned(before);
    let lost = pay * i64::from(count_work(world, id, minutes)) * (WORN_OUT - 1)
        / (WORN_OUT * i64::from(minutes.max(1)));
    world.book(Account::Workshop, pay - lost);
    contraband::steal(world, id, Contraband::Tool);
}

/// Adds some minutes of work to a prisoner's stay and day, and gives those that lie past the working day.
pub(crate) fn count_work(world: &mut World, id: PersonId, minutes: u32) -> u32 {
    let worked = &mut world.state.people.inmate_mut(id).treatment.minutes_worked;
    *worked = worked.saturating_add(minutes);
    let Some(hours) = world.state.rules.def().working_day else { return 0 };
    let (today, life) = (world.now().day(), world.state.people.life_mut(id));
    let earlier = if life.worked.0 == today { life.worked.1 } else { 0 };
    life.worked = (today, earlier.saturating_add(minutes));
    let overtime = life.worked.1.saturating_sub(60 * hours).min(minutes);
    life.resent(Grudge::Overworked, (overtime / RESENTED_MINUTES).min(100) as u8);
    overtime
}
