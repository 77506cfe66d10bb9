//! What each chunk looks like, kept up to date under a time budget.

use std::time::Duration;

use turnkey_grid::{ChunkId, ChunkMask, Extent};
use turnkey_platform::Stopwatch;
use turnkey_prison::Site;

use super::allowance::Allowance;
use super::chunk_mesh::Masonry;
use super::exposure::{Cover, Exposure};
use super::fixtures::Fixtures;
use crate::{MeshBuilder, Shape};

#[derive(Debug, Default)]
pub(super) struct Chunks {
    built: Vec<Option<Box<Built>>>,
    /// The revision of the site that the queue was made for.
    queued_for: Option<u64>,
    /// Chunks that are newer than their looks. The last is built first.
    queue: Vec<ChunkId>,
    pub(super) rebuilt: u64,
    /// By the chunk on the ground.
    stacks: Vec<Option<Stack>>,
}

/// What one version of a chunk looks like.
#[derive(Debug)]
struct Built {
    version: u64,
    masonry: Masonry,
    fixtures: Fixtures,
}

/// The faces that show of the chunks one above the other, as one mesh.
#[derive(Debug)]
struct Stack {
    /// Each chunk that it was put together from, with its version and its exposed tiles.
    sources: Vec<(ChunkId, u64, ChunkMask)>,
    shape: Shape,
}

impl Chunks {
    /// Rebuilds changed chunks, urgent ones first, until the budget is spent; but at least one.
    pub(super) fn update(
        &mut self,
        site: &Site,
        budget: Duration,
        is_urgent: impl Fn(ChunkId) -> bool,
    ) {
        let started = Stopwatch::start();
        if self.queued_for.replace(site.revision()) != Some(site.revision()) {
            self.built.resize_with(site.extent().chunk_count(), || None);
            self.queue = site.extent().chunks().filter(|it| self.is_stale(site, *it)).collect();
            self.queue.sort_by_cached_key(|chunk| is_urgent(*chunk));
        }
        while let Some(chunk) = self.queue.pop() {
            self.built[chunk.index()] = Some(Box::new(Built {
                version: site.chunk_version(chunk),
                masonry: Masonry::of(site, chunk),
                fixtures: Fixtures::of(site, chunk),
            }));
            self.rebuilt += 1;
            if started.elapsed() >= budget {
                break;
            }
        }
    }

    fn is_stale(&self, site: &Site, chunk: ChunkId) -> bool {
        match self.get(chunk) {
            Some(built) => built.version != site.chunk_version(chunk),
            None => site.chunk(chunk).is_some_and(|tiles| {
                tiles.iter().any(|tile| {
                    tile.floor.is_some() || tile.structure.is_some() || tile.sketch.is_some()
                })
            }),
        }
    }

    fn get(&self, chunk: ChunkId) -> Option<&Built> {
        self.built[chunk.index()].as_deref()
    }

    pub(super) fn queued(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn fixtures(&self, chunk: ChunkId) -> Option<&Fixtures> {
        self.get(chunk).map(|built| &built.fixtures)
    }

    pub(super) fn cover(&self, chunk: ChunkId) -> Cover {
        self.get(chunk).map(|built| built.masonry.cover).unwrap_or_default()
    }

    /// Joins the floors and walls that show above a chunk on the ground, from `level` down, if they
    /// have changed and the allowance lets it. Until then the stack is drawn as it was.
    pub(super) fn join(
        &mut self,
        (extent, ground, level): (Extent, ChunkId, i32),
        exposure: &Exposure,
        allowance: &mut Allowance,
    ) {
        self.stacks.resize_with(extent.chunks_per_level() as usize, || None);
        let layers = stacked(extent, ground, level)
            .filter_map(|chunk| {
                Some((chunk, self.built[chunk.index()].as_deref()?, exposure.of(chunk)))
            })
            .filter(|(.., shown)| !shown.is_empty());
        let sources = layers.clone().map(|(chunk, built, shown)| (chunk, built.version, shown));
        let slot = &mut self.stacks[ground.index()];
        let joined = slot.iter().flat_map(|stack| stack.sources.iter().copied());
        if !sources.clone().eq(joined) && allowance.admits() {
            let mut mesh = MeshBuilder::default();
            layers.for_each(|(_, built, shown)| built.masonry.add_to(&mut mesh, shown));
            *slot = Some(Stack { sources: sources.collect(), shape: mesh.finish() });
        }
    }

    /// What was last joined above a chunk on the ground, if that has any faces.
    pub(super) fn stack(&self, ground: ChunkId) -> Option<&Shape> {
        let shape = &self.stacks[ground.index()].as_ref()?.shape;
        (!shape.pieces.is_empty()).then_some(shape)
    }
}

/// The chunks above one on the ground, from `level` down, so that hidden pixels come last.
pub(super) fn stacked(
    extent: Extent,
    ground: ChunkId,
    level: i32,
) -> impl Iterator<Item = ChunkId> + Clone {
    let corner = extent.origin(ground).point();
    (0..=level).rev().map(move |level| extent.locate(corner.on(level)).0)
}
