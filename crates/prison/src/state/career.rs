//! What a career adds to a prison: money, intake, and how far it has come.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::accounts::MAX_MONEY;
use super::{Account, Day};
use crate::content::{Content, Grant, Risk, Scenario};
use crate::if_any::IfAny;
use crate::named::named_enum;
use crate::rules::Rules;
use crate::time::Tick;

const DAYS_KEPT: usize = 60;

/// What a career adds to a prison.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Career {
    money: i64,
    /// Never empty. The last is today.
    days: VecDeque<Day>,
    intake: Intake,
    /// No bus comes before this, so that a newcomer has time to build. Setting the intake, or
    /// reaching its grant, brings it forward.
    pub(crate) first_bus: Tick,
    pub(crate) grants_met: usize,
    pub(crate) released: u32,
    pub(crate) reformed: u32,
    /// The sum of the released prisoners' chances of offending again.
    pub(crate) reoffending: u64,
    /// Since when the prison has been calm, and met the current grant's other goals.
    pub(crate) calm_since: Tick,
    pub(crate) in_debt_since: Option<Tick>,
    pub(crate) ending: Option<(Ending, Tick)>,
    /// The grants whose work has been taken back at some time, by their place in the chain.
    #[serde(default)]
    pub(crate) lapses: IfAny<BTreeMap<usize, Lapse>>,
    #[serde(default)]
    scenario: IfAny<Scenario>,
    /// The inspections that were passed.
    #[serde(default)]
    pub(crate) inspections: IfAny<u32>,
    /// What the score was made of when a scenario ended.
    #[serde(default)]
    pub(crate) final_score: IfAny<Vec<(Merit, i32)>>,
    /// The place in the chain of the last grant whose event has been announced.
    #[serde(default)]
    pub(crate) event_sent: IfAny<Option<usize>>,
}

/// Something that counts toward the score, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Merit {
    Grants,
    DaysToSpare,
    DaysSurvived,
    Prisoners,
    Reformed,
    Money,
    Escapes,
    Deaths,
    Difficulty,
}

/// What has become of a grant whose work was taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Lapse {
    /// Whether the work is missing now.
    pub(crate) is_missing: bool,
    /// The ticks of grace that have been used. They come back slowly while the work stands.
    pub(crate) used: u32,
    pub(crate) is_forfeited: bool,
}

named_enum! {
    /// How a career ended. The game can go on after it.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Ending {
        /// The last grant was met.
        Won = "won",
        /// The prison was in debt for [`Career::GRACE`] on end.
        Bankrupt = "bankrupt",
        /// As many prisoners escaped as the scenario allows.
        TooManyEscapes = "too_many_escapes",
        /// As many prisoners died as the scenario allows.
        TooManyDeaths = "too_many_deaths",
        /// The scenario's last day passed.
        OutOfTime = "out_of_time",
    }
}

/// Which prisoners a career accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Intake {
    /// The most prisoners to hold. Without one, as many come as there are beds.
    pub limit: Option<u32>,
    /// Whether each of [`Risk::ALL`] is accepted.
    risks: [bool; 3],
}

impl Intake {
    /// Whether prisoners of this risk come.
    pub fn accepts(&self, risk: Risk) -> bool {
        self.risks[risk as usize]
    }

    /// Has prisoners of this risk come, or not.
    pub fn set_accepts(&mut self, risk: Risk, is_accepted: bool) {
        self.risks[risk as usize] = is_accepted;
    }
}

/// Low and medium risks, for as long as there are beds.
impl Default for Intake {
    fn default() -> Self {
        Self { limit: None, risks: [true, true, false] }
    }
}

impl Career {
    /// The ticks for which a prison may be in debt.
    pub const GRACE: u64 = 2 * Tick::DAY;
    /// The number of escapes that ends the classic career.
    pub const MAX_ESCAPES: u32 = 10;

    pub(crate) fn new(content: Content, scenario: Scenario, rules: Rules) -> Self {
        let money = scenario.def().money.unwrap_or(content.prices().starting_money)
            * rules.difficulty_def().money
            / 100;
        let mut intake = Intake::default();
        if let Some(risks) = &scenario.def().risks {
            Risk::ALL.iter().for_each(|risk| intake.set_accepts(*risk, risks.contains(risk)));
        }
        Self {
            money,
            days: [Day::opening(1, money)].into(),
            intake,
            first_bus: Tick(Tick::DAY),
            grants_met: 0,
            released: 0,
            reformed: 0,
            reoffending: 0,
            calm_since: Tick(0),
            in_debt_since: None,
            ending: None,
            lapses: IfAny::default(),
            scenario: IfAny(scenario),
            inspections: IfAny::default(),
            final_score: IfAny::default(),
            event_sent: IfAny::default(),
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

    /// What it sets out to do.
    pub fn scenario(&self) -> Scenario {
        *self.scenario
    }

    /// Its whole chain of goals.
    pub fn grants(&self) -> &'static [Grant] {
        self.scenario.grants()
    }

    /// How many of [`Self::grants`] have been met.
    pub fn grants_met(&self) -> usize {
        self.grants_met
    }

    /// The places in [`Self::grants`] of those that were paid back, as their work was undone.
    pub fn forfeited(&self) -> impl Iterator<Item = usize> {
        self.lapses.iter().filter(|(_, lapse)| lapse.is_forfeited).map(|(index, _)| *index)
    }

    /// The grant to work toward.
    pub fn grant(&self) -> Option<&'static Grant> {
        self.grants().get(self.grants_met)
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

    /// Starts the ledger afresh, on a day and with a balance.
    pub(crate) fn reopen(&mut self, day: u64, money: i64) {
        self.money = money.clamp(-MAX_MONEY, MAX_MONEY);
        self.days = [Day::opening(day, self.money)].into();
    }

    pub(crate) fn book(&mut self, account: Account, sum: i64) {
        let money = (self.money + sum).clamp(-MAX_MONEY, MAX_MONEY);
        if let Some(today) = self.days.back_mut() {
            today.sums[account as usize] += money - std::mem::replace(&mut self.money, money);
        }
    }

    /// Whether the current grant has an event that has yet to be announced.
    pub(crate) fn owes_event(&self) -> bool {
        self.grant().is_some_and(|it| it.crisis.is_some())
            && *self.event_sent != Some(self.grants_met)
    }

    pub(crate) fn open_day(&mut self, day: u64) {
        self.days.push_back(Day::opening(day, self.money));
        self.days.drain(..self.days.len().saturating_sub(DAYS_KEPT));
    }

    pub(crate) fn is_sound(&self) -> bool {
        !self.days.is_empty()
            && self.lapses.keys().all(|index| *index < self.grants().len())
            && (-MAX_MONEY..=MAX_MONEY).contains(&self.money)
            && self.days.iter().all(Day::is_sound)
    }
}
