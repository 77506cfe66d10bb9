//! Mods laid over each other, with the campaign at the bottom.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use turnkey_prison::{Content, Scenario};
use turnkey_source::{Folder, Report};

use super::package::Package;
use super::root::{self, MANIFEST, MAX_BYTES};
use crate::source::{Diagnostic, Faults, Severity};

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/campaign");
const CAMPAIGN_NAME: &str = "campaign";

/// The built-in content with the campaign's scenarios.
pub fn campaign() -> Content {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        let report = Report::default();
        let package = Package::read(&Folder::embedded(&CAMPAIGN).of_mod(MAX_BYTES), &report);
        package
            .lay_over(Content::default())
            .ok()
            .filter(|_| report.error_count() == 0)
            .unwrap_or_else(|| {
                package.check_over(Content::default(), &report);
                let faults: Vec<_> =
                    report.into_diagnostics().iter().map(Diagnostic::to_string).collect();
                panic!("the built-in campaign cannot be loaded:\n{}", faults.join("\n"))
            })
    });
    *CONTENT
}

/// The mods that new games are played with. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Stack {
    loaded: Vec<Loaded>,
    /// The mods without the campaign, unless one of them refers to it. A game that has no need of
    /// the campaign then keeps its hash when that changes.
    content: Content,
    /// The mods over the campaign, once there are any.
    with_campaign: Option<Content>,
}

/// A mod in a [`Stack`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// Its name in `mod.toml`.
    pub name: String,
    /// What may not be as its author meant.
    pub warnings: Vec<Diagnostic>,
    /// The names of the scenarios that it adds or changes.
    pub scenarios: Vec<String>,
}

/// What came of reading a mod and laying it over a stack.
pub(super) struct Attempt {
    pub(super) package: Package,
    /// The path that the names in the report start from.
    pub(super) home: PathBuf,
    pub(super) report: Report,
    /// The stack with the mod on top, if its rows are sound. There may be errors in its other files.
    pub(super) stack: Option<Stack>,
}

impl Stack {
    /// Lays a mod on top, given its folder or its zip file. If there are errors, they come back with
    /// the warnings, and the stack is as it was. Sites are not run until their scenario starts.
    pub fn add(&mut self, path: &Path) -> Result<&Loaded, Faults> {
        let Attempt { home, report, stack, .. } = self.attempt(path)?;
        let stack = stack.filter(|_| report.error_count() == 0);
        let mut faults: Faults =
            report.into_diagnostics().into_iter().map(|fault| fault.under(&home)).collect();
        faults.sort_by_key(|fault| fault.severity);
        let Some(stack) = stack else { return Err(faults) };
        *self = stack;
        let added = self.loaded.last_mut().expect("it was just added");
        added.warnings = faults;
        Ok(added)
    }

    /// The mods, from the bottom up.
    pub fn loaded(&self) -> &[Loaded] {
        &self.loaded
    }

    /// What a sandbox or a classic career is played with.
    pub fn content(&self) -> Content {
        self.content
    }

    /// The classic career, the campaign's scenarios and then those of the mods. Each belongs to the
    /// content that it is played with, so they are told apart by their names.
    pub fn scenarios(&self) -> Vec<Scenario> {
        let own = |scenario: Scenario| match campaign().scenario_named(scenario.name()) {
            Some(_) if Scenario::named(scenario.name()).is_none() => scenario,
            _ => self.content.scenario_named(scenario.name()).unwrap_or(scenario),
        };
        self.with_campaign.unwrap_or_else(campaign).scenarios().map(own).collect()
    }

    pub(super) fn attempt(&self, path: &Path) -> Result<Attempt, Diagnostic> {
        let ((folder, home), report) = (root::open(path)?, Report::default());
        let package = Package::read(&folder, &report);
        let name = &package.manifest.name;
        if self.loaded.iter().any(|other| other.name == *name) {
            package.manifest.if_taken.iter().for_each(|fault| report.push(fault.clone()));
        }
        let stack = self.with(&package, &report);
        Ok(Attempt { package, home, report, stack })
    }

    fn with(&self, package: &Package, report: &Report) -> Option<Self> {
        // A copy of the campaign takes its place, so that its author sees an edit without compiling.
        let is_campaign = package.manifest.name == CAMPAIGN_NAME && self.loaded.is_empty();
        let base =
            if is_campaign { self.content } else { self.with_campaign.unwrap_or_else(campaign) };
        let earlier = report.error_count();
        package.check_over(base, report);
        let whole = package.lay_over(base).map_err(|error| {
            if report.error_count() == earlier && package.is_whole {
                report.push(Diagnostic::in_file(MANIFEST, error.to_string()));
            }
        });
        let whole = whole.ok()?;
        let (name, scenarios) = (package.manifest.name.clone(), package.scenarios.clone());
        let loaded = Loaded { name, warnings: Vec::new(), scenarios };
        Some(Self {
            loaded: self.loaded.iter().cloned().chain([loaded]).collect(),
            content: package.lay_over(self.content).unwrap_or(whole),
            with_campaign: Some(whole),
        })
    }
}

/// Whether any of these stops the work.
pub(super) fn has_errors(faults: &[Diagnostic]) -> bool {
    faults.iter().any(|fault| fault.severity == Severity::Error)
}
