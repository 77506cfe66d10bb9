//! Indexes over the people: who thinks next, who has a role, and who is near. All of it is cache.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use turnkey_grid::{ChunkId, Extent, Pos};

use super::{PersonId, Role};
use crate::Tick;
use crate::geometry::rings;

/// A search for someone nearby looks at no more people than this, however dense the crowd.
const MAX_LOOKS: usize = 48;

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    extent: Extent,
    /// It may hold times that have since been changed, which the person's own `wake` tells.
    agenda: BinaryHeap<Reverse<(Tick, PersonId)>>,
    by_role: [BTreeSet<PersonId>; Role::ALL.len()],
    /// For prisoners and for guards, those in each chunk.
    by_chunk: [Vec<BTreeSet<PersonId>>; 2],
    /// By id, the chunk that a prisoner or guard is listed in, and which of the two they are.
    listed: Vec<Option<(ChunkId, Role)>>,
}

impl Roster {
    pub(crate) fn new(extent: Extent) -> Self {
        let by_chunk = std::array::from_fn(|_| vec![BTreeSet::new(); extent.chunk_count()]);
        Self {
            extent,
            agenda: BinaryHeap::new(),
            by_role: Default::default(),
            by_chunk,
            listed: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, id: PersonId, role: Role, at: Pos) {
        self.by_role[role as usize].insert(id);
        if let Some(by_chunk) = self.by_chunk.get_mut(role as usize) {
            let chunk = self.extent.locate(at).0;
            by_chunk[chunk.index()].insert(id);
            self.listed.resize(self.listed.len().max(id.0 as usize + 1), None);
            self.listed[id.0 as usize] = Some((chunk, role));
        }
    }

    pub(crate) fn remove(&mut self, id: PersonId, role: Role) {
        self.by_role[role as usize].remove(&id);
        if let Some((chunk, _)) = self.listed.get_mut(id.0 as usize).and_then(Option::take) {
            self.by_chunk[role as usize][chunk.index()].remove(&id);
        }
    }

    #[inline]
    pub(crate) fn moved(&mut self, id: PersonId, to: Pos) {
        let now_in = self.extent.locate(to).0;
        if let Some(Some((chunk, role))) = self.listed.get_mut(id.0 as usize)
            && *chunk != now_in
        {
            let by_chunk = &mut self.by_chunk[*role as usize];
            by_chunk[chunk.index()].remove(&id);
            by_chunk[now_in.index()].insert(id);
            *chunk = now_in;
        }
    }

    pub(crate) fn with_role(&self, role: Role) -> &BTreeSet<PersonId> {
        &self.by_role[role as usize]
    }

    pub(crate) fn count(&self, role: Role) -> usize {
        self.with_role(role).len()
    }

    pub(crate) fn everyone(&self) -> usize {
        self.by_role.iter().map(BTreeSet::len).sum()
    }

    /// Some of the prisoners or guards in the chunks within `radius`, those of nearer chunks first.
    pub(crate) fn around(
        &self,
        role: Role,
        from: Pos,
        radius: i32,
    ) -> impl Iterator<Item = PersonId> {
        let radius = if self.count(role) == 0 { -1 } else { radius };
        rings(self.extent, from)
            .take_while(move |(nearest, _)| *nearest <= radius)
            .flat_map(|(_, chunks)| chunks)
            .flat_map(move |chunk| self.by_chunk[role as usize][chunk.index()].iter().copied())
            .take(MAX_LOOKS)
    }

    pub(crate) fn lists_the_same(&self, other: &Self) -> bool {
        (&self.by_role, &self.by_chunk) == (&other.by_role, &other.by_chunk)
    }

    pub(crate) fn schedule(&mut self, id: PersonId, when: Tick) {
        self.agenda.push(Reverse((when, id)));
    }

    /// The earliest entry of the agenda that is due.
    pub(crate) fn pop_due(&mut self, now: Tick) -> Option<(Tick, PersonId)> {
        self.agenda.peek().filter(|Reverse((when, _))| *when <= now)?;
        self.agenda.pop().map(|Reverse(entry)| entry)
    }
}
