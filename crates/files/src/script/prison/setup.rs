//! The `new` and `scenario` lines.

use turnkey_prison::{Difficulty, RuleOption, RuleSet, Rules, Scenario, Setup};

use crate::script::words::Words;
use crate::source::Diagnostic;

/// Reads the rest of a `new` line. Its options may come in any order.
pub(in crate::script) fn read_setup(words: &mut Words) -> Result<Setup, Diagnostic> {
    let (width, height) = words.size(8..=1024)?;
    let mut setup = Setup::new(width, height);
    let (mut left_out, mut difficulty) = (Vec::new(), None);
    let options = ["levels", "seed", "career", "rules", "without"];
    let options = options.into_iter().chain(Difficulty::ALL.iter().map(|it| it.name()));
    while let Some(option) = words.optional_choice("option", options.clone(), |name| name)? {
        match option {
            "levels" => setup.levels = words.number("the number of levels", 1..=16)?,
            "seed" => setup.seed = words.number("a seed", 0..=u64::MAX)?,
            "career" => setup.career = true,
            "rules" => setup.rules = Rules::new(rule_set(words)?),
            "without" => {
                let all = RuleOption::ALL.iter().copied();
                left_out.push(words.choice("option", all, RuleOption::name)?);
                left_out
                    .extend(std::iter::from_fn(|| words.accept(RuleOption::ALL, RuleOption::name)));
            }
            name => {
                let chosen = Difficulty::ALL.iter().copied().find(|it| it.name() == name);
                let error = words.error(format!("`{name}` needs rule set 2"));
                difficulty = chosen.zip(Some(error.with_hint("add `rules 2` to this line")));
            }
        }
    }
    setup.rules = left_out.into_iter().fold(setup.rules, Rules::without);
    if let Some((difficulty, error)) = difficulty {
        setup.rules = setup.rules.at(difficulty).ok_or(error)?;
    }
    Ok(setup)
}

/// Reads the rest of `scenario NAME [easy|normal|hard] [seed N]`.
pub(in crate::script) fn read_scenario(
    words: &mut Words,
    scenarios: &[Scenario],
) -> Result<(Scenario, Difficulty, u64), Diagnostic> {
    let scenario = words.choice("scenario", scenarios.iter().copied(), Scenario::name)?;
    let (mut difficulty, mut seed) = (Difficulty::Normal, 0);
    let options = Difficulty::ALL.iter().copied().map(Some).chain([None]);
    let name = |option: Option<Difficulty>| option.map_or("seed", Difficulty::name);
    while let Some(option) = words.optional_choice("option", options.clone(), name)? {
        match option {
            Some(chosen) => difficulty = chosen,
            None => seed = words.number("a seed", 0..=u64::MAX)?,
        }
    }
    Ok((scenario, difficulty, seed))
}

pub(in crate::script) fn rule_set(words: &mut Words) -> Result<RuleSet, Diagnostic> {
    words.choice("rule set", RuleSet::ALL.iter().copied(), RuleSet::name)
}

/// The line that [`read_setup`] takes for this setup.
pub(in crate::script) fn new_line(setup: &Setup) -> String {
    let Setup { width, height, levels, seed, career, rules, .. } = *setup;
    let start = format!("new {width}x{height} levels {levels} seed {seed}");
    let mut words = Vec::new();
    words.extend(career.then_some("career"));
    words.extend(["rules", rules.set().name()]);
    words.extend(
        Some(rules.difficulty()).filter(|it| *it != Difficulty::Normal).map(Difficulty::name),
    );
    let left_out: Vec<_> = Rules::new(rules.set()).options().filter(|it| !rules.has(*it)).collect();
    words.extend((!left_out.is_empty()).then_some("without"));
    words.extend(left_out.into_iter().map(RuleOption::name));
    format!("{start} {}", words.join(" "))
}
