//! Mods laid over each other, with the campaign at the bottom.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use turnkey_prison::{Content, ContentError, Scenario};
use turnkey_source::{Folder, Report};

use super::package::{Package, lay_over};
use super::root::{self, MANIFEST, MAX_BYTES};
use crate::source::{Diagnostic, Faults, Severity};

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/campaign");
const CAMPAIGN_NAME: &str = "campaign";

/// The built-in content with the campaign's scenarios.
pub fn campaign() -> Content {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        let report = Report::default();
        let package =
            Arc::new(Package::read(&Folder::embedded(&CAMPAIGN).of_mod(MAX_BYTES), &report));
        let laid = lay_over(Content::default(), std::slice::from_ref(&package));
        laid.ok().filter(|_| report.error_count() == 0).unwrap_or_else(|| {
            package.check_over(Content::default(), &[], &report);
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
    pub(super) packages: Vec<Arc<Package>>,
    /// The mods without the campaign, unless one of them refers to it. A game that has no need of
    /// the campaign then keeps its hash when that changes.
    content: Content,
    /// The mods over the campaign, once there are any.
    with_campaign: Option<Content>,
}

/// A mod that was added to a [`Stack`].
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

/// A mod that has been read, and checked on top of some others.
pub(super) struct Attempt {
    pub(super) package: Arc<Package>,
    /// The path that the names in the report start from.
    pub(super) home: PathBuf,
    pub(super) report: Report,
    /// Whether its rows are sound. There may still be errors in its other files.
    is_sound: bool,
}

impl Stack {
    /// Lays a mod on top, given its folder or its zip file. If there are errors, they come back with
    /// the warnings, and the stack is as it was. Sites are not run until their scenario starts.
    pub fn add(&mut self, path: &Path) -> Result<Loaded, Faults> {
        let attempt = Attempt::over(&self.packages, path)?;
        let stack = (attempt.report.error_count() == 0).then(|| self.with(&attempt)).flatten();
        let Attempt { package, home, report, .. } = attempt;
        let mut faults: Faults =
            report.into_diagnostics().into_iter().map(|fault| fault.under(&home)).collect();
        faults.sort_by_key(|fault| fault.severity);
        let Some(stack) = stack else { return Err(faults) };
        *self = stack;
        let (name, scenarios) = (package.manifest.name.clone(), package.scenarios.clone());
        Ok(Loaded { name, warnings: faults, scenarios })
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

    /// The stack with that mod on top, if its rows are sound.
    pub(super) fn with(&self, attempt: &Attempt) -> Option<Self> {
        let packages = self.packages.iter().chain([&attempt.package]).cloned().collect();
        let refused = |error: ContentError| {
            attempt.report.push(Diagnostic::in_file(MANIFEST, error.to_string()));
        };
        attempt.is_sound.then(|| Self::of(packages))?.map_err(refused).ok()
    }

    /// A stack of mods that have each been checked on top of those before it.
    pub(super) fn of(packages: Vec<Arc<Package>>) -> Result<Self, ContentError> {
        let Some(first) = packages.first() else { return Ok(Self::default()) };
        let whole = lay_over(base_for(first), &packages)?;
        let content = lay_over(Content::default(), &packages).unwrap_or(whole);
        Ok(Self { packages, content, with_campaign: Some(whole) })
    }
}

impl Attempt {
    pub(super) fn over(below: &[Arc<Package>], path: &Path) -> Result<Self, Diagnostic> {
        let ((folder, home), report) = (root::open(path)?, Report::default());
        turnkey_platform::give_way();
        let package = Arc::new(Package::read(&folder, &report));
        turnkey_platform::give_way();
        if below.iter().any(|other| other.manifest.name == package.manifest.name) {
            package.manifest.if_taken.iter().for_each(|fault| report.push(fault.clone()));
        }
        let is_sound =
            package.check_over(base_for(below.first().unwrap_or(&package)), below, &report);
        Ok(Self { package, home, report, is_sound })
    }
}

/// What lies under the first mod. A copy of the campaign takes its place, so that its author sees
/// an edit without compiling.
fn base_for(first: &Package) -> Content {
    if first.manifest.name == CAMPAIGN_NAME { Content::default() } else { campaign() }
}

/// Whether any of these stops the work.
pub(super) fn has_errors(faults: &[Diagnostic]) -> bool {
    faults.iter().any(|fault| fault.severity == Severity::Error)
}
