//! The choices made for a new game.

use crate::content::{Content, RuleOption, Scenario, ScenarioDef};
use crate::rules::{Difficulty, Rules};

/// The choices made for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Tiles along x, 8 to 1,024.
    pub width: i32,
    /// Tiles along y, 8 to 1,024.
    pub height: i32,
    /// 1 to 16.
    pub levels: i32,
    /// Decides all that is left to chance.
    pub seed: u64,
    /// Whether there is money, intake and an ending. Otherwise it is a sandbox.
    pub career: bool,
    /// The version of the rules, and their options.
    pub rules: Rules,
    /// What there is to build.
    pub content: Content,
}

impl Setup {
    /// A sandbox has everything from the start, and so no research.
    pub(crate) fn rules_in_force(&self) -> Rules {
        if self.career { self.rules } else { self.rules.without(RuleOption::Research) }
    }

    /// The sandbox in which a scenario's site is built, before [`crate::Prison::begin`].
    pub fn for_site(scenario: Scenario, seed: u64) -> Self {
        let (ScenarioDef { size, levels, .. }, content) = (scenario.def(), scenario.content());
        let rules = Rules::for_scenario(scenario, Difficulty::Normal).without(RuleOption::Events);
        Self {
            width: size.x,
            height: size.y,
            levels: (*levels).into(),
            seed,
            career: false,
            rules,
            content,
        }
    }

    /// A sandbox of four levels with seed 0, in rule set 1 and with the built-in content.
    pub fn new(width: i32, height: i32) -> Self {
        let (rules, content) = Default::default();
        Self { width, height, levels: 4, seed: 0, career: false, rules, content }
    }
}
