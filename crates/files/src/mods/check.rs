//! What `turnkey check` says of a mod.

use std::path::{Path, PathBuf};

use serde::Serialize;
use turnkey_prison::{Difficulty, ObjectKind, Scenario};

use super::Stack;
use super::manifest::Manifest;
use super::root::MANIFEST;
use super::scenario::{start, start_reporting};
use super::stack::Attempt;
use crate::source::{Diagnostic, Severity};

/// What a mod is, and what is wrong with it. It serialises as the JSON of `turnkey check`.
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
    /// Checks a mod as it would be on top of these, given its folder or its zip file. That includes
    /// building its sites.
    pub fn check(&self, path: &Path) -> Verdict {
        let attempt = match Attempt::over(&self.packages, path) {
            Ok(attempt) => attempt,
            Err(fault) => return Verdict::unopened(fault),
        };
        let (package, report, before) = (&attempt.package, &attempt.report, self.scenarios());
        for scenario in self.with(&attempt).iter().flat_map(Self::scenarios) {
            let (name, site) = (scenario.name(), scenario.def().site.as_ref());
            // A site that cannot be read has been reported where it is named.
            if site.is_some_and(|site| package.unread_sites.contains(site)) {
                continue;
            }
            if package.scenarios.iter().any(|own| own == name) {
                start_reporting(scenario, Difficulty::Normal, 0, &package.manifest.name, report);
            } else if before.iter().any(|old| old.name() == name && is_reshaped(*old, scenario))
                && let Err(faults) = start(scenario, Difficulty::Normal, 0)
            {
                let message = format!("with this mod, the site of `{name}` can no longer be built");
                let warning = Diagnostic::in_file(MANIFEST, message).into_warning();
                report.push(warning.with_hint(faults[0].to_string()));
            }
        }
        Verdict::of(attempt)
    }
}

/// Whether anything takes up space differently in the new one, so that its site may no longer fit.
fn is_reshaped(old: Scenario, new: Scenario) -> bool {
    let shape = |kind: ObjectKind| (kind.def().size, kind.def().solid, kind.def().mount);
    let (old, new) = (old.content(), new.content());
    old.objects().zip(new.objects()).any(|(a, b)| shape(a) != shape(b))
        || old.floors().zip(new.floors()).any(|(a, b)| a.def().walkable != b.def().walkable)
        || old.walls().zip(new.walls()).any(|(a, b)| a.def().fence != b.def().fence)
}

impl Verdict {
    pub(super) fn of(Attempt { package, home, report, .. }: Attempt) -> Self {
        let (errors, warnings) =
            report.into_diagnostics().into_iter().partition(|it| it.severity == Severity::Error);
        let Manifest { name, label, description, .. } = package.manifest.clone();
        Self {
            name,
            label,
            description,
            errors,
            warnings,
            scenarios: package.scenarios.clone(),
            home,
        }
    }

    /// The verdict on a path that leads to no mod.
    pub(super) fn unopened(fault: Diagnostic) -> Self {
        Self { errors: vec![fault], ..Self::default() }
    }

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
