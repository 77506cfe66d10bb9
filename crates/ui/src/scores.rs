//! The best score that each scenario has been won with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnkey_files::mods::campaign;
use turnkey_prison::{Content, Difficulty, Ending, Prison, RuleSet, Scenario};

use crate::widgets::grouped;

/// By the scenario's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scores(BTreeMap<String, Best>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best {
    points: i64,
    pub(crate) difficulty: Difficulty,
}

impl Scores {
    pub(crate) fn best(&self, scenario: Scenario) -> Option<Best> {
        self.0.get(scenario.name()).copied()
    }

    /// Notes the score of a career that has ended, if it counts. An endless one counts however it ends.
    pub(crate) fn note(&mut self, prison: &Prison) {
        let Some(career) = prison.career().filter(|_| prison.rules().set() != RuleSet::One) else {
            return;
        };
        let scenario = career.scenario();
        let counts =
            career.ending().is_some_and(|(how, _)| how == Ending::Won || scenario.def().endless);
        let points = prison.points();
        // A mod may have made one of the built-in scenarios easier.
        let is_modded = ![Content::default(), campaign()].contains(&prison.content());
        let is_fair = !is_modded || campaign().scenario_named(scenario.name()).is_none();
        if counts && is_fair && self.best(scenario).is_none_or(|best| points > best.points) {
            let difficulty = prison.rules().difficulty();
            self.0.insert(scenario.name().into(), Best { points, difficulty });
        }
    }
}

impl Best {
    /// Its points, such as "12,400".
    pub(crate) fn written(self) -> String {
        format!("{}{}", if self.points < 0 { "−" } else { "" }, grouped(self.points.unsigned_abs()))
    }
}
