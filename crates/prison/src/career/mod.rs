//! A career's course: wages and income, the bus, grants, and the ending.

mod ageing;
pub(crate) mod forfeits;
mod grants;
mod intake;
mod ledger;
mod score;

use crate::rules::RuleSet;
use crate::state::Ending;
use crate::time::Tick;
use crate::world::{Event, World};

pub(crate) use grants::progress;
pub(crate) use intake::{BETWEEN_BUSES, book_in, bus_stops, expects_bus, has_free_bed};
pub(crate) use ledger::{Unpaid, daily_balance, income, pay_off, why_unpaid, withheld};
pub(crate) use score::{deadline, score};

pub(crate) fn tick(world: &mut World) {
    let now = world.now();
    if world.state.career.is_none() {
        return;
    }
    let is_tight = world.state.rules.def().tight_money;
    if is_tight {
        ageing::wear_out(world);
    }
    if !now.0.is_multiple_of(Tick::MINUTE) {
        return;
    }
    if is_tight && now.0.is_multiple_of(forfeits::BETWEEN_AUDITS) {
        forfeits::audit(world);
    }
    if now.0.is_multiple_of(Tick::HOUR) {
        ledger::settle_hour(world);
    }
    if now.0.is_multiple_of(BETWEEN_BUSES) {
        intake::meet_bus(world);
    }
    grants::watch_calm(world);
    grants::award(world);
    judge(world);
}

fn judge(world: &mut World) {
    let (now, rules, security) = (world.now(), world.state.rules, &world.state.security);
    let Some(career) = &mut world.state.career else { return };
    if career.money() < 0 && career.in_debt_since.is_none() {
        world.events.push(Event::InDebt);
    }
    career.in_debt_since = career.in_debt_since.or(Some(now)).filter(|_| career.money() < 0);
    let scenario = career.scenario().def();
    let endings = [
        (security.escaped >= scenario.escapes, Ending::TooManyEscapes),
        (*security.deaths >= scenario.deaths, Ending::TooManyDeaths),
        (career.bankruptcy().is_some_and(|when| now >= when), Ending::Bankrupt),
        (career.grant().is_none() && !scenario.endless, Ending::Won),
        (deadline(rules, career).is_some_and(|when| now >= when), Ending::OutOfTime),
    ];
    let reached = endings.into_iter().find(|(holds, _)| *holds && career.ending.is_none());
    if let Some((_, ending)) = reached {
        career.ending = Some((ending, now));
        world.events.push(Event::Ended(ending));
        keep_score(world);
    }
}

/// Freezes the score when the career ends, although play may go on. Rule set 1 stores no score.
fn keep_score(world: &mut World) {
    let career = world.state.career.as_ref().filter(|_| world.state.rules.set() != RuleSet::One);
    let parts = career.map(|career| score(world, career));
    if let Some((career, parts)) = world.state.career.as_mut().zip(parts) {
        *career.final_score = parts;
    }
}
