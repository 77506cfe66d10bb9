//! The board of work that waits for staff. Work stays on it until it is done or no longer needed,
//! however long nobody can do it.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use turnkey_grid::{ChunkId, Pos};

use crate::people::Job;
use crate::person_id::PersonId;
use crate::rules::{RuleSet, Rules};
use crate::time::Tick;

/// Something that a member of staff should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    Escort(PersonId),
    Search(PersonId),
    Treat(PersonId),
    /// The dirty tiles of a chunk.
    Clean(ChunkId),
    /// The object with this north-west tile.
    Upkeep(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Posting {
    pub(crate) since: Tick,
    /// Who last set out to do some upkeep. Work on a person has that person's attendant instead.
    pub(crate) taker: Option<PersonId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Board(BTreeMap<Work, Posting>);

impl Work {
    pub(crate) const ANY_SEARCH: RangeInclusive<Self> =
        Self::Search(PersonId(0))..=Self::Search(PersonId(u32::MAX));
    pub(crate) const ANY_TREATMENT: RangeInclusive<Self> =
        Self::Treat(PersonId(0))..=Self::Treat(PersonId(u32::MAX));
    pub(crate) const ANY_CLEANING: RangeInclusive<Self> =
        Self::Clean(ChunkId(0))..=Self::Clean(ChunkId(u32::MAX));
    pub(crate) const ANY_UPKEEP: RangeInclusive<Self> =
        Self::Upkeep(Pos::new(0, 0, 0))..=Self::Upkeep(Pos::new(i32::MAX, i32::MAX, i32::MAX));

    /// The work that someone with this job is waiting for.
    pub(crate) fn awaited(id: PersonId, job: Job) -> Option<Self> {
        match job {
            Job::AwaitEscort => Some(Self::Escort(id)),
            Job::Patient => Some(Self::Treat(id)),
            _ => None,
        }
    }

    /// The person whom it is done to.
    pub(crate) fn client(self) -> Option<PersonId> {
        match self {
            Self::Escort(id) | Self::Search(id) | Self::Treat(id) => Some(id),
            Self::Clean(_) | Self::Upkeep(_) => None,
        }
    }

    /// Whether the people and floors say by themselves that such work is waiting.
    pub(super) fn is_implied(self) -> bool {
        !matches!(self, Self::Upkeep(_))
    }
}

impl Board {
    /// Puts work up, unless it is there already.
    pub(crate) fn post(&mut self, work: Work, now: Tick) {
        self.0.entry(work).or_insert(Posting { since: now, taker: None });
    }

    pub(crate) fn withdraw(&mut self, work: Work) {
        self.0.remove(&work);
    }

    pub(crate) fn take(&mut self, work: Work, taker: PersonId) {
        self.0.entry(work).and_modify(|posting| posting.taker = Some(taker));
    }

    pub(crate) fn has(&self, work: Work) -> bool {
        self.0.contains_key(&work)
    }

    pub(crate) fn get(&self, work: Work) -> Option<Posting> {
        self.0.get(&work).copied()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Work, Posting)> {
        self.0.iter().map(|(work, posting)| (*work, *posting))
    }

    pub(crate) fn range(
        &self,
        kinds: RangeInclusive<Work>,
    ) -> impl Iterator<Item = (Work, Posting)> {
        self.0.range(kinds).map(|(work, posting)| (*work, *posting))
    }

    /// Rule set 1 leaves out the work that its people and floors imply, so that every state which
    /// the first release could hold keeps its hash.
    pub(super) fn hash_under(&self, rules: Rules, hasher: &mut impl Hasher) {
        let is_new = |work: Work| rules.set() != RuleSet::One || !work.is_implied();
        self.iter().filter(|(work, _)| is_new(*work)).for_each(|entry| entry.hash(hasher));
    }
}
