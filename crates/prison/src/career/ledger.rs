//! The money that comes and goes by the hour.

use crate::content::{Activity, Bonus, CALM, Need, Risk, Role};
use crate::jobs::{beds, returning};
use crate::people::{Informant, Job};
use crate::person_id::PersonId;
use crate::state::Account;
use crate::time::Tick;
use crate::world::World;

const HOURS_A_DAY: i64 = 24;
const MEALS_A_DAY: i64 = 3;
/// From this level of hunger on, a prisoner does not count as fed.
const STARVING: u8 = 90;

/// Why nothing is paid for a prisoner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unpaid {
    NoBed,
    NoMealtime,
    NoBedtime,
    Starving,
    NoGuard,
}

/// Wages are due on the hour, so whoever is fired is paid for the hour that they began.
pub(crate) fn pay_off(world: &mut World, daily_wage: i64) {
    world.book(Account::Wages, -daily_wage / HOURS_A_DAY);
}

/// What a day brings at the present numbers: income, less wages, upkeep and three meals a head.
pub(crate) fn daily_balance(world: &World) -> i64 {
    daily_income(world)
        - daily_wages(world)
        - daily_upkeep(world)
        - MEALS_A_DAY
            * world.adjusted(Bonus::MealPrice, world.state.policy.meals.price_in(world.content))
            * world.roster.count(Role::Prisoner) as i64
}

pub(super) fn settle_hour(world: &mut World) {
    world.book(Account::Prisoners, daily_income(world) / HOURS_A_DAY);
    world.book(Account::Wages, -daily_wages(world) / HOURS_A_DAY);
    world.book(Account::Upkeep, -(daily_upkeep(world) + HOURS_A_DAY - 1) / HOURS_A_DAY);
    if world.state.rules.def().tight_money {
        let overdue = world
            .state
            .people
            .inmates()
            .filter(|(.., it)| world.now().since(it.release()) >= Tick::DAY);
        world.book(Account::Fines, -world.content.prices().overdue_fine * overdue.count() as i64);
    }
    returning::fine_failed_paroles(world);
    if world.state.security.riot.is_some() {
        let rioters = world.state.people.iter().filter(|(_, person)| person.task.job == Job::Riot);
        world.fine(world.content.prices().riot_fine * rioters.count() as i64);
    }
    let now = world.now();
    if let Some(career) = world.state.career.as_mut().filter(|_| now.hour() == 0) {
        career.open_day(now.day());
    }
}

/// What a prisoner lacks, where only those who are housed and fed are paid for.
pub(crate) fn why_unpaid(world: &World, id: PersonId) -> Option<Unpaid> {
    let faults = || {
        [
            (Unpaid::NoBed, beds::own_usable_bed(world, id).is_none()),
            (Unpaid::NoMealtime, !world.regime_of(id).hours().contains(&Activity::Eat)),
            (Unpaid::NoBedtime, !world.regime_of(id).hours().contains(&Activity::Sleep)),
            (Unpaid::Starving, world.need(id, Need::Food) >= STARVING),
            (Unpaid::NoGuard, world.roster.count(Role::Guard) == 0),
        ]
    };
    let found =
        world.state.rules.def().tight_money.then(faults)?.into_iter().find(|(_, holds)| *holds);
    found.map(|(why, _)| why)
}

/// Nor is anything paid for a prisoner who is unhappy, or who is held past their sentence.
fn daily_income(world: &World) -> i64 {
    let rates: Vec<_> = Risk::ALL.iter().map(|risk| income(world, *risk)).collect();
    world
        .state
        .people
        .inmates()
        .filter(|(id, _, it)| {
            !it.is_unhappy() && world.now() <= it.release() && why_unpaid(world, *id).is_none()
        })
        .map(|(.., inmate)| rates[inmate.risk as usize])
        .sum::<i64>()
        * (100 - i64::from(withheld(world)))
        / 100
}

/// The per cent of the prisoners' pay that is withheld: one for each point of danger above calm.
pub(crate) fn withheld(world: &World) -> u8 {
    if world.state.rules.def().tight_money {
        world.state.security.danger.saturating_sub(CALM)
    } else {
        0
    }
}

/// What is paid for a day of holding a prisoner who came with this risk.
pub(crate) fn income(world: &World, risk: Risk) -> i64 {
    let usual = world.content.prices().income[&risk] * world.state.rules.def().income / 100;
    world.adjusted(Bonus::Income, usual * world.state.rules.difficulty_def().income / 100)
}

fn daily_upkeep(world: &World) -> i64 {
    let usual = i64::from(world.state.rules.def().tight_money)
        * world.worth
        * world.content.prices().upkeep
        / 100;
    world.adjusted(Bonus::Upkeep, usual)
}

/// Outside help has been paid for in advance.
fn daily_wages(world: &World) -> i64 {
    let employed = |role| {
        world
            .roster
            .with_role(role)
            .iter()
            .filter(|id| !world.state.people[**id].is_invited)
            .count()
    };
    let informants = world
        .state
        .people
        .inmates()
        .filter(|(.., it)| it.life.informant == Some(Informant::Active));
    let staff = Role::STAFF
        .iter()
        .map(|role| world.content.role(*role).wage.unwrap_or(0) * employed(*role) as i64);
    staff.sum::<i64>() + world.content.prices().informant * informants.count() as i64
}
