//! A career's course: wages and income, the bus, grants, and the ending.

mod grants;
mod intake;
mod ledger;

use crate::state::{Career, Ending};
use crate::time::Tick;
use crate::world::{Event, World};
pub(crate) use grants::{CALM, progress};
pub(crate) use intake::bus_stops;
pub(crate) use ledger::{daily_balance, pay_off};

pub(crate) fn tick(world: &mut World) {
    let now = world.now();
    if world.state.career.is_none() || !now.0.is_multiple_of(Tick::MINUTE) {
        return;
    }
    if now.0.is_multiple_of(Tick::HOUR) {
        ledger::settle_hour(world);
    }
    if now.0.is_multiple_of(intake::BETWEEN_BUSES) {
        intake::meet_bus(world);
    }
    grants::watch_calm(world);
    grants::award(world);
    judge(world);
}

fn judge(world: &mut World) {
    let (now, security) = (world.now(), &world.state.security);
    let Some(career) = &mut world.state.career else { return };
    if career.money() < 0 && career.in_debt_since.is_none() {
        world.events.push(Event::InDebt);
    }
    career.in_debt_since = career.in_debt_since.or(Some(now)).filter(|_| career.money() < 0);
    let endings = [
        (security.escaped >= Career::MAX_ESCAPES, Ending::TooManyEscapes),
        (career.bankruptcy().is_some_and(|when| now >= when), Ending::Bankrupt),
        (career.grant().is_none(), Ending::Won),
    ];
    let reached = endings.into_iter().find(|(holds, _)| *holds && career.ending.is_none());
    if let Some((_, ending)) = reached {
        career.ending = Some((ending, now));
        world.events.push(Event::Ended(ending));
    }
}
