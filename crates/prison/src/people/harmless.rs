//! A cache of who can be ignored when they take a step. Only a prisoner with contraband, or one who
//! may run, needs a look, and fetching everyone's record at every step would be slow.

use std::hash::{Hash, Hasher};

use super::{Inmate, People};
use crate::person_id::PersonId;

/// By id, who was found harmless and has not changed since. It is a cache, so it is neither saved,
/// compared nor hashed.
#[derive(Clone, Debug, Default)]
pub(super) struct Harmless(Vec<bool>);

impl People {
    /// Whether someone is neither carrying contraband nor unhappy enough to run.
    #[inline]
    pub(crate) fn is_harmless(&mut self, id: PersonId) -> bool {
        self.1.0.get(id.0 as usize) == Some(&true) || self.judge(id)
    }

    fn judge(&mut self, id: PersonId) -> bool {
        let is_harmless = |inmate: &Inmate| inmate.contraband.is_none() && !inmate.is_unhappy();
        let Some(person) = self.get(id) else { return true };
        let verdict = person.inmate.as_ref().is_none_or(is_harmless);
        self.1.0.resize(self.0.len() + 1, false);
        self.1.0[id.0 as usize] = verdict;
        verdict
    }
}

impl Harmless {
    #[inline]
    pub(super) fn forget(&mut self, id: PersonId) {
        if let Some(known) = self.0.get_mut(id.0 as usize) {
            *known = false;
        }
    }
}

impl PartialEq for Harmless {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Harmless {}

impl Hash for Harmless {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
