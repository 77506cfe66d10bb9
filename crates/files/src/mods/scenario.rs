//! Starts a scenario on its site.

use std::path::Path;

use turnkey_prison::{Difficulty, Prison, RuleOption, RuleSet, Rules, Scenario, Setup};
use turnkey_source::{Folder, Report};

use super::Stack;
use super::stack::has_errors;
use crate::script::site;
use crate::source::{Diagnostic, Faults};

/// The side of the sandbox in which a mod with no scenario is tried out.
const SANDBOX_SIDE: i32 = 64;

/// A new career in a scenario, with its site built. It fails if the site's script does.
pub fn start(scenario: Scenario, difficulty: Difficulty, seed: u64) -> Result<Prison, Faults> {
    let report = Report::default();
    let prison = start_reporting(scenario, difficulty, seed, "", &report);
    let mut faults = report.into_diagnostics();
    faults.sort_by_key(|fault| fault.severity);
    prison.filter(|_| !has_errors(&faults)).ok_or(faults)
}

/// Faults name the files of the mod called `within` as that mod does.
pub(super) fn start_reporting(
    scenario: Scenario,
    difficulty: Difficulty,
    seed: u64,
    within: &str,
    report: &Report,
) -> Option<Prison> {
    let refused = |refusal: turnkey_prison::Refusal| {
        report.push(Diagnostic::in_file(scenario.name(), refusal.to_string()));
    };
    let mut prison = Prison::new(Setup::for_site(scenario, seed)).map_err(refused).ok()?;
    if let Some(path) = &scenario.def().site {
        let folder = Folder::shared(scenario.content().files().clone()).named_from(within);
        site::build(&mut prison, &folder.text(path, report)?, report);
    }
    prison.begin(scenario, difficulty).map_err(refused).ok()
}

/// A game that shows a mod: its first scenario, or else a sandbox. The warnings come with it.
pub(crate) fn try_out(path: &Path, seed: u64) -> Result<(Prison, Faults), Faults> {
    let mut stack = Stack::default();
    let added = stack.add(path)?;
    let named = |name: &String| stack.scenarios().into_iter().find(|it| it.name() == name);
    let prison = match added.scenarios.iter().find_map(named) {
        Some(scenario) => start(scenario, Difficulty::Normal, seed)?,
        None => {
            let mut setup = Setup::new(SANDBOX_SIDE, SANDBOX_SIDE);
            let all = Rules::new(RuleSet::LATEST);
            setup.rules = RuleOption::ALL.iter().copied().fold(all, Rules::without);
            (setup.seed, setup.content) = (seed, stack.content());
            Prison::new(setup).map_err(|refusal| Diagnostic::at_path(path, refusal.to_string()))?
        }
    };
    Ok((prison, added.warnings))
}
