//! Indexes over the people: who thinks next, who has a role, and who is near. All of it is cache.

use std::collections::BTreeSet;
use std::sync::Arc;

use prefetch_index::prefetch_index;
use turnkey_grid::{ChunkId, Extent, Pos, Rect};

use crate::content::Role;
use crate::geometry::rings;
use crate::person_id::PersonId;
use crate::time::Tick;

/// A search for someone nearby looks at no more people than this, however dense the crowd.
pub(crate) const MAX_LOOKS: usize = 48;
const IDS_PER_CACHE_LINE: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    extent: Extent,
    /// Everyone's `wake`, in order.
    agenda: BTreeSet<(Tick, PersonId)>,
    by_role: [Arc<BTreeSet<PersonId>>; Role::ALL.len()],
    /// For prisoners, for guards and for everyone else, those in each chunk.
    by_chunk: [Vec<Residents>; 3],
    /// By id, the chunk that someone is listed in, and their role.
    listed: Vec<Option<(ChunkId, Role)>>,
}

/// Those in one chunk, in order. There are few enough that a list beats a tree.
#[derive(Clone, Debug, Default, PartialEq)]
struct Residents(Vec<PersonId>);

impl Roster {
    pub(crate) fn new(extent: Extent) -> Self {
        let by_chunk = std::array::from_fn(|_| vec![Residents::default(); extent.chunk_count()]);
        Self {
            extent,
            agenda: BTreeSet::new(),
            by_role: Default::default(),
            by_chunk,
            listed: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, id: PersonId, role: Role, at: Pos) {
        Arc::make_mut(&mut self.by_role[role as usize]).insert(id);
        let chunk = self.extent.locate(at).0;
        self.by_chunk[group(role)][chunk.index()].insert(id);
        self.listed.resize(self.listed.len().max(id.0 as usize + 1), None);
        self.listed[id.0 as usize] = Some((chunk, role));
    }

    pub(crate) fn remove(&mut self, id: PersonId, role: Role) {
        Arc::make_mut(&mut self.by_role[role as usize]).remove(&id);
        if let Some((chunk, _)) = self.listed.get_mut(id.0 as usize).and_then(Option::take) {
            self.by_chunk[group(role)][chunk.index()].remove(id);
        }
    }

    pub(crate) fn moved(&mut self, id: PersonId, to: Pos) {
        self.all_moved(std::iter::once((id, to)));
    }

    /// As [`Self::moved`] for each, with the memory for all of them fetched at once.
    pub(crate) fn all_moved(&mut self, moves: impl Iterator<Item = (PersonId, Pos)> + Clone) {
        moves.clone().for_each(|(id, _)| prefetch_index(&self.listed, id.0 as usize));
        let mut crossings = Vec::new();
        for (id, to) in moves {
            let now_in = self.extent.locate(to).0;
            if let Some(Some((chunk, role))) = self.listed.get_mut(id.0 as usize)
                && *chunk != now_in
            {
                let chunks = [std::mem::replace(chunk, now_in), now_in].map(ChunkId::index);
                chunks.iter().for_each(|at| prefetch_index(&self.by_chunk[group(*role)], *at));
                crossings.push((id, group(*role), chunks));
            }
        }
        for (_, role, chunks) in &crossings {
            chunks.iter().for_each(|chunk| self.by_chunk[*role][*chunk].prefetch());
        }
        for (id, role, [from, to]) in crossings {
            self.by_chunk[role][from].remove(id);
            self.by_chunk[role][to].insert(id);
        }
    }

    pub(crate) fn with_role(&self, role: Role) -> &BTreeSet<PersonId> {
        &self.by_role[role as usize]
    }

    pub(crate) fn count(&self, role: Role) -> usize {
        self.with_role(role).len()
    }

    pub(crate) fn everyone(&self) -> usize {
        self.by_role.iter().map(|ids| ids.len()).sum()
    }

    /// Some of the prisoners or guards in the chunks within `radius`, those of nearer chunks first.
    pub(crate) fn around(
        &self,
        role: Role,
        from: Pos,
        radius: i32,
    ) -> impl Iterator<Item = PersonId> {
        rings(self.extent, from)
            .take_while(move |(nearest, _)| *nearest <= radius)
            .flat_map(|(_, chunks)| chunks)
            .flat_map(move |chunk| self.by_chunk[group(role)][chunk.index()].0.iter().copied())
            .take(MAX_LOOKS.min(self.count(role)))
    }

    /// The guards in the chunks within `radius` on one level.
    pub(crate) fn guards_on_level(&self, from: Pos, radius: u16) -> impl Iterator<Item = PersonId> {
        let chunks = self.extent.chunks_in(Rect::at(from.point()).grown(radius), from.z);
        chunks.flat_map(|chunk| self.by_chunk[group(Role::Guard)][chunk.index()].0.iter().copied())
    }

    /// Everyone but the prisoners in a chunk.
    pub(crate) fn others_in_chunk(&self, chunk: ChunkId) -> impl Iterator<Item = PersonId> {
        self.by_chunk[1..].iter().flat_map(move |group| group[chunk.index()].0.iter().copied())
    }

    /// Everyone in a chunk.
    pub(crate) fn in_chunk(&self, chunk: ChunkId) -> impl Iterator<Item = PersonId> {
        self.by_chunk.iter().flat_map(move |group| group[chunk.index()].0.iter().copied())
    }

    pub(crate) fn lists_the_same(&self, other: &Self) -> bool {
        (&self.agenda, &self.by_role, &self.by_chunk)
            == (&other.agenda, &other.by_role, &other.by_chunk)
    }

    pub(crate) fn reschedule(&mut self, id: PersonId, from: Option<Tick>, to: Option<Tick>) {
        from.inspect(|when| _ = self.agenda.remove(&(*when, id)));
        self.agenda.extend(to.map(|when| (when, id)));
    }

    /// Whoever has been due for longest.
    pub(crate) fn next_due(&self, now: Tick) -> Option<PersonId> {
        self.agenda.first().filter(|(when, _)| *when <= now).map(|(_, id)| *id)
    }
}

#[inline]
fn group(role: Role) -> usize {
    match role {
        Role::Prisoner => 0,
        Role::Guard => 1,
        _ => 2,
    }
}

impl Residents {
    fn prefetch(&self) {
        (0..=self.0.len())
            .step_by(IDS_PER_CACHE_LINE)
            .for_each(|index| prefetch_index(&self.0, index));
    }

    fn insert(&mut self, id: PersonId) {
        self.0.insert(self.0.partition_point(|other| *other < id), id);
    }

    fn remove(&mut self, id: PersonId) {
        if let Ok(index) = self.0.binary_search(&id) {
            self.0.remove(index);
        }
    }
}
