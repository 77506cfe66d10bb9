//! Everyone sorted by chunk, so that a frame looks only at those in view.

use turnkey_grid::{ChunkId, Pos};
use turnkey_prison::{Action, PersonId, Prison};

use super::people;
use crate::dot::Dot;

/// Where everyone in a prison is at one moment. Making it takes a look at them all, so a large
/// prison's is best made on the thread that runs it. See [`PrisonView::set_census`].
///
/// [`PrisonView::set_census`]: crate::PrisonView::set_census
#[derive(Debug, Default)]
pub struct Census {
    entries: Vec<Entry>,
    /// The tiles that rioters stand on.
    pub(super) rioters: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    chunk: ChunkId,
    /// Within the chunk.
    pub(super) tile: u8,
    pub(super) id: PersonId,
    pub(super) dot: Dot,
}

impl Census {
    /// Of the prison as it is now.
    pub fn of(prison: &Prison) -> Self {
        let (extent, now) = (prison.site().extent(), prison.now());
        let (has_riot, mut rioters) = (prison.riot().is_some(), Vec::new());
        let entries = prison.people().map(|person| {
            if has_riot && person.action() == Action::Rioting {
                rioters.push(person.at());
            }
            // Someone on the stairs shows from the lower level.
            let stride = person.stride();
            let from = if now.0 < stride.end { stride.from } else { stride.to };
            let (chunk, tile) = extent.locate(stride.to.point().on(from.z.min(stride.to.z)));
            Entry { chunk, tile, id: person.id(), dot: people::dot(&person, now) }
        });
        let mut entries: Vec<_> = entries.collect();
        entries
            .sort_unstable_by_key(|entry| u64::from(entry.chunk.0) << 32 | u64::from(entry.id.0));
        Self { entries, rioters }
    }

    pub(super) fn in_chunk(&self, chunk: ChunkId) -> &[Entry] {
        let rest = &self.entries[self.entries.partition_point(|entry| entry.chunk < chunk)..];
        &rest[..rest.iter().take_while(|entry| entry.chunk == chunk).count()]
    }
}
