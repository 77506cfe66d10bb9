//! Spares a wide space, such as the outdoors, from being stitched again for an edit in a corner of it.

use smallvec::SmallVec;
use turnkey_grid::{CHUNK, CHUNK_TILES, ChunkId};

use super::Rooms;
use super::survey::{PartFacts, Traits};

/// A chunk and those around it. A space with no more for each stale one is as soon stitched whole.
const NEIGHBOURHOOD: usize = 9;

/// A space that is left standing, and what it had in the stale chunks.
pub(super) struct Spared {
    pub(super) space: u32,
    chunks: SmallVec<[ChunkId; 4]>,
    traits: Traits,
}

impl Rooms {
    /// A wide space that reaches into the stale chunks, and has no paint there.
    pub(super) fn space_to_spare(&self) -> Option<Spared> {
        let least = (NEIGHBOURHOOD * CHUNK_TILES * self.stale.len()) as u64;
        let space = (self.stale.iter())
            .flat_map(|chunk| &self.surveys[chunk.index()].facts)
            .find(|facts| self.spaces[facts.space as usize].bounds().area() > least)?
            .space;
        let mut spared = Spared { space, chunks: SmallVec::new(), traits: Traits::default() };
        for chunk in &self.stale {
            let survey = &self.surveys[chunk.index()];
            for (part, facts) in (0..).zip(&survey.facts).filter(|(_, it)| it.space == space) {
                if survey.has_paint(part) {
                    return None;
                }
                spared.chunks.push(*chunk);
                spared.traits.absorb(facts.traits);
            }
        }
        Some(spared)
    }

    /// Gives the spared space its new parts, unless that might change anything else about it.
    pub(super) fn mend(&mut self, spared: &Spared) -> bool {
        let Some(parts) = self.parts_joining(spared) else { return false };
        let space = &self.spaces[spared.space as usize];
        let mut traits = Traits::default();
        for (chunk, part) in &parts {
            let survey = &self.surveys[chunk.index()];
            if survey.has_paint(*part) || !space.bounds().contains(survey.origin.point()) {
                return false;
            }
            traits.absorb(survey.facts[usize::from(*part)].traits);
        }
        let is_the_same = traits.includes(spared.traits)
            && space.traits.includes(traits)
            && spared.chunks.iter().all(|chunk| parts.iter().any(|(now, _)| now == chunk));
        if is_the_same {
            for (chunk, part) in parts {
                self.surveys[chunk.index()].facts[usize::from(part)].space = spared.space;
            }
        }
        is_the_same
    }

    /// The loose parts that touch the spared space, if they are all joined close by. Any way
    /// through the stale chunks then has a way round, so the space is still in one piece.
    fn parts_joining(&mut self, spared: &Spared) -> Option<Vec<(ChunkId, u8)>> {
        for chunk in &spared.chunks {
            let around = self.extent.chunk_rect(*chunk).grown(CHUNK as u16);
            let level = self.extent.origin(*chunk).z;
            self.extent.chunks_in(around, level).for_each(|near| self.stitcher.include(near));
        }
        self.join_parts();
        let (mut held, mut loose) = (Vec::new(), Vec::new());
        for (chunk, part, root) in self.stitcher.roots(&self.surveys) {
            match self.surveys[chunk.index()].facts[usize::from(part)].space {
                PartFacts::LOOSE => loose.push((chunk, part, root)),
                space if space == spared.space => held.push(root),
                _ => {}
            }
        }
        held.sort_unstable();
        loose.retain(|(.., root)| held.binary_search(root).is_ok());
        let is_whole = loose.windows(2).all(|pair| pair[0].2 == pair[1].2);
        is_whole.then(|| loose.into_iter().map(|(chunk, part, _)| (chunk, part)).collect())
    }
}
