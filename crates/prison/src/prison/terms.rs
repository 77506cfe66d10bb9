//! What a scenario offers and asks at a difficulty, for those who are choosing one.

use crate::career;
use crate::content::{RuleOption, Scenario};
use crate::rules::{Difficulty, Rules};
use crate::state::Career;
use crate::time::Tick;

/// What a difficulty makes of a scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Terms {
    /// The money at the start.
    pub money: i64,
    /// The day by whose end it must be won, if it has one.
    pub last_day: Option<u64>,
    /// What is paid for a prisoner, in per cent of what is paid on normal.
    pub income: i64,
    /// The usual days from one event by chance to the next, unless none comes before its last day.
    pub days_between_events: Option<u64>,
    /// The strength of an event, in per cent of that on normal.
    pub severity: u32,
}

impl Terms {
    /// The terms on which [`super::Prison::begin`] would start it.
    pub fn of(scenario: Scenario, difficulty: Difficulty) -> Self {
        let rules = Rules::for_scenario(scenario, difficulty);
        let (career, def) =
            (Career::new(scenario.content(), scenario, rules), rules.difficulty_def());
        let last_day =
            career::deadline(rules, &career).map(|end| Tick(end.0.saturating_sub(1)).day());
        let has_events = rules.has(RuleOption::Events)
            && last_day.is_none_or(|last| last >= scenario.def().events_from.into());
        Self {
            money: career.money(),
            last_day,
            income: def.income,
            days_between_events: has_events.then_some(def.days_between_events),
            severity: def.severity,
        }
    }
}
