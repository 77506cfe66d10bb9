//! Patches a wide space, such as the outdoors, after an edit in a corner of it. Otherwise every wall
//! that is built outside would stitch the whole map again.

use smallvec::SmallVec;
use turnkey_grid::{CHUNK, CHUNK_TILES, ChunkId};

use super::Rooms;
use super::survey::{PartFacts, SpaceFlags};

/// The number of chunks that a patch reads for each stale one. A space with no more chunks than that
/// is just as quick to stitch whole.
const NEIGHBOURHOOD: usize = 9;

/// A space that is not dissolved, and what it had in the stale chunks.
pub(super) struct KeptSpace {
    pub(super) space: u32,
    chunks: SmallVec<[ChunkId; 4]>,
    flags: SpaceFlags,
}

impl Rooms {
    /// A wide space that reaches into the stale chunks, and has no paint there.
    pub(super) fn space_to_keep(&self) -> Option<KeptSpace> {
        let least = (NEIGHBOURHOOD * CHUNK_TILES * self.stale.len()) as u64;
        let space = (self.stale.iter())
            .flat_map(|chunk| &self.surveys[chunk.index()].facts)
            .find(|facts| self.spaces[facts.space as usize].bounds().area() > least)?
            .space;
        let mut kept = KeptSpace { space, chunks: SmallVec::new(), flags: SpaceFlags::default() };
        for chunk in &self.stale {
            let survey = &self.surveys[chunk.index()];
            for (part, facts) in (0..).zip(&survey.facts).filter(|(_, it)| it.space == space) {
                if survey.has_paint(part) {
                    return None;
                }
                kept.chunks.push(*chunk);
                kept.flags.absorb(facts.flags);
            }
        }
        Some(kept)
    }

    /// Gives the kept space its new parts, unless that might change anything else about it.
    pub(super) fn patch(&mut self, kept: &KeptSpace) -> bool {
        let Some(parts) = self.parts_joining(kept) else { return false };
        let space = &self.spaces[kept.space as usize];
        let mut flags = SpaceFlags::default();
        for (chunk, part) in &parts {
            let survey = &self.surveys[chunk.index()];
            if survey.has_paint(*part) || !space.bounds().contains(survey.origin.point()) {
                return false;
            }
            flags.absorb(survey.facts[usize::from(*part)].flags);
        }
        let is_the_same = flags.includes(kept.flags)
            && space.flags.includes(flags)
            && kept.chunks.iter().all(|chunk| parts.iter().any(|(now, _)| now == chunk));
        if is_the_same {
            for (chunk, part) in parts {
                self.surveys[chunk.index()].facts[usize::from(part)].space = kept.space;
            }
        }
        is_the_same
    }

    /// The loose parts that touch the kept space, if they are all joined close by. Any way
    /// through the stale chunks then has a way round, so the space is still in one piece.
    fn parts_joining(&mut self, kept: &KeptSpace) -> Option<Vec<(ChunkId, u8)>> {
        for chunk in &kept.chunks {
            let around = self.extent.chunk_rect(*chunk).grown(CHUNK as u16);
            let level = self.extent.origin(*chunk).z;
            self.extent.chunks_in(around, level).for_each(|near| self.stitcher.include(near));
        }
        self.join_parts();
        let (mut held, mut loose) = (Vec::new(), Vec::new());
        for (chunk, part, root) in self.stitcher.roots(&self.surveys) {
            match self.surveys[chunk.index()].facts[usize::from(part)].space {
                PartFacts::LOOSE => loose.push((chunk, part, root)),
                space if space == kept.space => held.push(root),
                _ => {}
            }
        }
        held.sort_unstable();
        loose.retain(|(.., root)| held.binary_search(root).is_ok());
        let is_whole = loose.windows(2).all(|pair| pair[0].2 == pair[1].2);
        is_whole.then(|| loose.into_iter().map(|(chunk, part, _)| (chunk, part)).collect())
    }
}
