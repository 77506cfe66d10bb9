//! The accounts. In the sandbox, booking does nothing.

use serde::{Deserialize, Serialize};

use super::{MAX_MONEY, PRICES};
use crate::people::Job;
use crate::world::World;
use crate::{PersonId, Role};

const DAYS_KEPT: usize = 60;
const HOURS_A_DAY: i64 = 24;
const MEALS_A_DAY: i64 = 3;

/// What money comes from, or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Account {
    /// The daily income for each prisoner who is not unhappy.
    Prisoners,
    /// What prisoners make at workbenches.
    Workshop,
    /// Grants, and bonuses for released prisoners who will go straight.
    Grants,
    /// Building, less what demolition and undo return.
    Building,
    /// The staff's pay.
    Wages,
    /// Each meal that is eaten.
    Food,
    /// For escapes, riots and injuries.
    Fines,
}

/// One day's accounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Day {
    /// Which day, from 1.
    pub day: u64,
    /// The money at its start.
    pub opening: i64,
    #[serde(deserialize_with = "crate::growing::padded")]
    sums: [i64; Account::ALL.len()],
}

impl Account {
    /// Income first, and then expenses.
    pub const ALL: &[Self] = &[
        Self::Prisoners,
        Self::Workshop,
        Self::Grants,
        Self::Building,
        Self::Wages,
        Self::Food,
        Self::Fines,
    ];

    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["prisoners", "workshop", "grants", "building", "wages", "food", "fines"][self as usize]
    }
}

impl Day {
    pub(super) fn opening(day: u64, opening: i64) -> Self {
        Self { day, opening, sums: Default::default() }
    }

    /// What an account brought in. Expenses are negative.
    pub fn sum(&self, account: Account) -> i64 {
        self.sums[account as usize]
    }

    /// The money at its end, or so far.
    pub fn closing(&self) -> i64 {
        self.opening + self.sums.iter().sum::<i64>()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.sums
            .iter()
            .chain([&self.opening])
            .all(|sum| (-4 * MAX_MONEY..=4 * MAX_MONEY).contains(sum))
    }
}

impl World {
    pub(crate) fn book(&mut self, account: Account, sum: i64) {
        if let Some(career) = &mut self.state.career
            && let Some(today) = career.days.back_mut()
        {
            let money = (career.money + sum).clamp(-MAX_MONEY, MAX_MONEY);
            today.sums[account as usize] += money - std::mem::replace(&mut career.money, money);
        }
    }
}

pub(crate) fn charge_meal(world: &mut World) {
    world.book(Account::Food, -PRICES.meal);
}

pub(crate) fn credit_work(world: &mut World, id: PersonId, minutes: u32) {
    let worked = &mut world.state.people.inmate_mut(id).treatment.minutes_worked;
    // Rounding the running total makes many short spells pay the same as one long one.
    let earned = |minutes: u32| PRICES.work_hour * i64::from(minutes) / 60;
    let before = std::mem::replace(worked, worked.saturating_add(minutes));
    let pay = earned(*worked) - earned(before);
    world.book(Account::Workshop, pay);
}

/// Wages are due on the hour, so whoever is fired is paid for the hour that they began.
pub(crate) fn pay_off(world: &mut World, daily_wage: i64) {
    world.book(Account::Wages, -daily_wage / HOURS_A_DAY);
}

/// What a day brings at the present numbers: income, less wages and three meals a head.
pub(crate) fn daily_balance(world: &World) -> i64 {
    daily_income(world)
        - daily_wages(world)
        - MEALS_A_DAY * PRICES.meal * world.roster.count(Role::Prisoner) as i64
}

pub(super) fn settle_hour(world: &mut World) {
    world.book(Account::Prisoners, daily_income(world) / HOURS_A_DAY);
    world.book(Account::Wages, -daily_wages(world) / HOURS_A_DAY);
    if world.state.order.riot.is_some() {
        let rioters = world.state.people.iter().filter(|(_, person)| person.task.job == Job::Riot);
        world.book(Account::Fines, -PRICES.riot_fine * rioters.count() as i64);
    }
    let now = world.now();
    if let Some(career) = world.state.career.as_mut().filter(|_| now.hour() == 0) {
        career.days.push_back(Day::opening(now.day(), career.money));
        career.days.drain(..career.days.len().saturating_sub(DAYS_KEPT));
    }
}

fn daily_income(world: &World) -> i64 {
    let inmates = world.state.people.inmates().map(|(_, _, inmate)| inmate);
    inmates.filter(|inmate| !inmate.is_unhappy()).map(|inmate| inmate.risk.income()).sum()
}

fn daily_wages(world: &World) -> i64 {
    Role::STAFF.iter().map(|role| role.wage().unwrap_or(0) * world.roster.count(*role) as i64).sum()
}
