//! What `turnkey check` says of a mod.

use std::path::{Path, PathBuf};

use serde::Serialize;
use turnkey_prison::Difficulty;

use super::Stack;
use super::scenario::start_reporting;
use super::stack::Attempt;
use crate::source::{Diagnostic, Severity};

/// A mod's faults, with those that only building its sites can show. It serialises as the JSON of
/// `turnkey check`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Its name in `mod.toml`, or nothing if that cannot be read.
    pub name: String,
    /// Its name for players.
    pub label: String,
    /// What it says of itself.
    pub description: String,
    /// What stops it from being used.
    pub errors: Vec<Diagnostic>,
    /// What may not be as its author meant.
    pub warnings: Vec<Diagnostic>,
    /// The names of the scenarios that it adds or changes.
    pub scenarios: Vec<String>,
    /// The path that the names of its files start from.
    #[serde(skip)]
    home: PathBuf,
}

impl Stack {
    /// Checks a mod as it would be on top of these, given its folder or its zip file.
    pub fn check(&self, path: &Path) -> Verdict {
        self.check_and_stack(path).0
    }

    /// The verdict, and if it passes, the stack with that mod on top.
    pub(super) fn check_and_stack(&self, path: &Path) -> (Verdict, Option<Self>) {
        let Attempt { package, home, report, stack } = match self.attempt(path) {
            Ok(attempt) => attempt,
            Err(fault) => return (Verdict { errors: vec![fault], ..Verdict::default() }, None),
        };
        let (manifest, scenarios) = (package.manifest, package.scenarios);
        for scenario in stack.iter().flat_map(Self::scenarios) {
            // A site that cannot be read has been reported where it is named.
            let site = scenario.def().site.as_deref();
            let is_unread =
                site.is_some_and(|site| package.unread_sites.iter().any(|it| it == site));
            if scenarios.iter().any(|name| name == scenario.name()) && !is_unread {
                start_reporting(scenario, Difficulty::Normal, 0, &manifest.name, &report);
            }
        }
        let (errors, warnings): (Vec<_>, _) =
            report.into_diagnostics().into_iter().partition(|it| it.severity == Severity::Error);
        let stack = stack.filter(|_| errors.is_empty());
        let (name, label, description) = (manifest.name, manifest.label, manifest.description);
        (Verdict { name, label, description, errors, warnings, scenarios, home }, stack)
    }
}

impl Verdict {
    /// Whether it has no errors.
    pub fn passed(&self) -> bool {
        self.errors.is_empty()
    }

    /// The errors and then the warnings, with their files named so that they can be opened from the
    /// working folder.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let faults = self.errors.iter().chain(&self.warnings);
        faults.map(|fault| fault.clone().under(&self.home)).collect()
    }
}
