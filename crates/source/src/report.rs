use std::cell::{Cell, RefCell};

use super::{Diagnostic, Severity};

/// The most errors, and the most warnings, that one run lists.
pub const MAX_LISTED: usize = 500;

/// Collects every fault of one run. It is shared by reference among all the readers.
#[derive(Debug, Default)]
pub struct Report {
    listed: RefCell<Vec<Diagnostic>>,
    counts: [Cell<usize>; 2],
}

impl Report {
    /// Adds a fault. One that is already listed is counted but not listed again.
    pub fn push(&self, diagnostic: Diagnostic) {
        self.add(diagnostic.severity, || diagnostic);
    }

    /// Adds a fault, without the cost of describing it once the list is full.
    pub(super) fn add(&self, severity: Severity, describe: impl FnOnce() -> Diagnostic) {
        let count = &self.counts[severity as usize];
        count.set(count.get() + 1);
        if count.get() > MAX_LISTED + 1 {
            return;
        }
        let mut diagnostic = describe();
        if count.get() > MAX_LISTED {
            let kind = if severity == Severity::Error { "errors" } else { "warnings" };
            diagnostic.message = format!("there are over {MAX_LISTED} {kind}; the list stops here");
            diagnostic.hint = Some("mend these, and check again".into());
        }
        let mut listed = self.listed.borrow_mut();
        if !listed.contains(&diagnostic) {
            listed.push(diagnostic);
        }
    }

    /// Errors so far. Compare two readings to learn whether a step failed.
    pub fn error_count(&self) -> usize {
        self.counts[Severity::Error as usize].get()
    }

    /// Whether further errors go unlisted, so that working out their hints would be wasted.
    pub fn is_full(&self) -> bool {
        self.error_count() > MAX_LISTED
    }

    /// The faults in order of file, line and column.
    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        let mut listed = self.listed.into_inner();
        listed.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        listed
    }
}
