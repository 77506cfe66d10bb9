//! The warnings of a conversion.

use std::collections::BTreeSet;

use turnkey_source::{Diagnostic, Source};

use super::node::{Span, fault};

/// The most notes that are listed.
const MAX_NOTES: usize = 100;

/// What was left out or changed, each with its place.
#[derive(Default)]
pub(super) struct Notes {
    listed: Vec<String>,
    /// The files and messages that [`Self::add_once`] has had.
    said: BTreeSet<(String, String)>,
}

impl Notes {
    pub(super) fn add(&mut self, source: &Source, span: &Span, message: impl Into<String>) {
        // Finding a line takes time, so it is not done for a note that nobody will see.
        if self.listed.len() <= MAX_NOTES {
            self.add_fault(fault(source, span, message));
        }
    }

    /// Adds a note for only the first place in a file that it is true of.
    pub(super) fn add_once(&mut self, source: &Source, span: &Span, message: String) {
        if self.listed.len() <= MAX_NOTES
            && self.said.insert((source.name().into(), message.clone()))
        {
            self.add(source, span, message);
        }
    }

    pub(super) fn add_fault(&mut self, fault: Diagnostic) {
        match self.listed.len() {
            ..MAX_NOTES => self.listed.push(fault.to_string()),
            MAX_NOTES => self.listed.push("There is more, which is not listed.".into()),
            _ => {}
        }
    }

    pub(super) fn into_list(self) -> Vec<String> {
        self.listed
    }
}
