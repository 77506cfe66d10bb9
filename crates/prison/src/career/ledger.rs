//! The money that comes and goes by the hour.

use crate::content::Role;
use crate::people::Job;
use crate::state::Account;
use crate::world::World;

const HOURS_A_DAY: i64 = 24;
const MEALS_A_DAY: i64 = 3;

/// Wages are due on the hour, so whoever is fired is paid for the hour that they began.
pub(crate) fn pay_off(world: &mut World, daily_wage: i64) {
    world.book(Account::Wages, -daily_wage / HOURS_A_DAY);
}

/// What a day brings at the present numbers: income, less wages and three meals a head.
pub(crate) fn daily_balance(world: &World) -> i64 {
    daily_income(world)
        - daily_wages(world)
        - MEALS_A_DAY * world.content.prices().meal * world.roster.count(Role::Prisoner) as i64
}

pub(super) fn settle_hour(world: &mut World) {
    world.book(Account::Prisoners, daily_income(world) / HOURS_A_DAY);
    world.book(Account::Wages, -daily_wages(world) / HOURS_A_DAY);
    if world.state.security.riot.is_some() {
        let rioters = world.state.people.iter().filter(|(_, person)| person.task.job == Job::Riot);
        world.book(Account::Fines, -world.content.prices().riot_fine * rioters.count() as i64);
    }
    let now = world.now();
    if let Some(career) = world.state.career.as_mut().filter(|_| now.hour() == 0) {
        career.open_day(now.day());
    }
}

/// Nothing is paid for a prisoner who is unhappy, or who is held past their sentence.
fn daily_income(world: &World) -> i64 {
    let inmates = world.state.people.inmates().map(|(_, _, inmate)| inmate);
    inmates
        .filter(|inmate| !inmate.is_unhappy() && world.now() <= inmate.release())
        .map(|inmate| world.content.prices().income[&inmate.risk])
        .sum()
}

fn daily_wages(world: &World) -> i64 {
    Role::STAFF
        .iter()
        .map(|role| world.content.role(*role).wage.unwrap_or(0) * world.roster.count(*role) as i64)
        .sum()
}
