//! A career: money, intake and release, grants, and an ending.

mod grants;
mod intake;
mod ledger;
mod prices;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub(crate) use grants::progress;
pub use grants::{Grant, Progress};
pub use intake::Intake;
pub(crate) use intake::{bus_stops, see_off, walk_free};
pub use ledger::{Account, Day};
pub(crate) use ledger::{charge_meal, credit_work, daily_balance, pay_off};
pub(crate) use prices::{PRICES, price_of_change, vet_restoring};

use crate::Tick;
use crate::world::World;

/// Far beyond any game, and far from overflowing.
const MAX_MONEY: i64 = 1 << 50;

/// What a career adds to a prison.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Career {
    money: i64,
    /// Never empty. The last is today.
    days: VecDeque<Day>,
    intake: Intake,
    /// No bus comes before this, so that a newcomer has time to build.
    first_bus: Tick,
    grants_met: usize,
    released: u32,
    reformed: u32,
    /// The sum of the released prisoners' chances of offending again.
    reoffending: u64,
    /// Since when the prison has been calm, and met the current grant's other goals.
    calm_since: Tick,
    in_debt_since: Option<Tick>,
    ending: Option<(Ending, Tick)>,
}

/// How a career ended. The game can go on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The last grant was met.
    Won,
    /// The prison was in debt for [`Career::GRACE`] on end.
    Bankrupt,
    /// [`Career::MAX_ESCAPES`] prisoners escaped.
    TooManyEscapes,
}

impl Career {
    /// The ticks for which a prison may be in debt.
    pub const GRACE: u64 = 2 * Tick::DAY;
    /// The number of escapes that ends a career.
    pub const MAX_ESCAPES: u32 = 10;

    pub(crate) fn new() -> Self {
        Self {
            money: PRICES.starting_money,
            days: [Day::opening(1, PRICES.starting_money)].into(),
            intake: Intake::default(),
            first_bus: Tick(Tick::DAY),
            grants_met: 0,
            released: 0,
            reformed: 0,
            reoffending: 0,
            calm_since: Tick(0),
            in_debt_since: None,
            ending: None,
        }
    }

    /// What there is to spend. Wages and fines can make it negative, and building cannot.
    pub fn money(&self) -> i64 {
        self.money
    }

    /// The accounts of the last 60 days, ending with today.
    pub fn ledger(&self) -> impl DoubleEndedIterator<Item = &Day> + ExactSizeIterator {
        self.days.iter()
    }

    /// Which prisoners are accepted.
    pub fn intake(&self) -> Intake {
        self.intake
    }

    /// When the first bus may come. Setting the intake, or reaching its grant, brings that forward.
    pub(crate) fn first_bus(&self) -> Tick {
        self.first_bus
    }

    /// How many of [`Grant::all`] have been met.
    pub fn grants_met(&self) -> usize {
        self.grants_met
    }

    /// The grant to work toward.
    pub fn grant(&self) -> Option<&'static Grant> {
        Grant::all().get(self.grants_met)
    }

    /// How many prisoners have served their time.
    pub fn released(&self) -> u32 {
        self.released
    }

    /// Their mean chance in a hundred of offending again.
    pub fn reoffending(&self) -> Option<u8> {
        self.reoffending.checked_div(self.released.into()).map(|mean| mean as u8)
    }

    /// When the prison goes bankrupt, if it stays in debt.
    pub fn bankruptcy(&self) -> Option<Tick> {
        self.in_debt_since.map(|since| since + Self::GRACE)
    }

    /// How and when the career ended.
    pub fn ending(&self) -> Option<(Ending, Tick)> {
        self.ending
    }

    pub(crate) fn accept(&mut self, intake: Intake) {
        (self.intake, self.first_bus) = (intake, Tick(0));
    }

    pub(crate) fn is_sound(&self) -> bool {
        !self.days.is_empty()
            && (-MAX_MONEY..=MAX_MONEY).contains(&self.money)
            && self.days.iter().all(Day::is_sound)
    }
}

impl Ending {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["won", "bankrupt", "too_many_escapes"][self as usize]
    }
}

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
    let (now, order) = (world.now(), &world.state.order);
    let Some(career) = &mut world.state.career else { return };
    career.in_debt_since = career.in_debt_since.or(Some(now)).filter(|_| career.money < 0);
    let endings = [
        (order.escaped >= Career::MAX_ESCAPES, Ending::TooManyEscapes),
        (career.bankruptcy().is_some_and(|when| now >= when), Ending::Bankrupt),
        (career.grant().is_none(), Ending::Won),
    ];
    let ending = endings.into_iter().find(|(holds, _)| *holds).map(|(_, ending)| (ending, now));
    career.ending = career.ending.or(ending);
}
