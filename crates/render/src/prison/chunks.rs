//! What each chunk looks like, kept up to date under a time budget.

use std::time::Duration;

use turnkey_grid::{ChunkId, ChunkMask, Extent};
use turnkey_platform::Stopwatch;
use turnkey_prison::Site;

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
    /// By the chunk on the ground, for the level that is shown.
    stacks: Vec<Option<Stack>>,
    level: i32,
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
    /// The version and the exposed tiles of each chunk that it was put together from.
    sources: Vec<Option<(u64, ChunkMask)>>,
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

    /// The floors and walls that show above a chunk on the ground, from `level` down.
    pub(super) fn stack(
        &mut self,
        extent: Extent,
        ground: ChunkId,
        level: i32,
        exposure: &Exposure,
    ) -> &Shape {
        if std::mem::replace(&mut self.level, level) != level {
            self.stacks.clear();
        }
        self.stacks.resize_with(extent.chunks_per_level() as usize, || None);
        let layers = stacked(extent, ground, level)
            .map(|chunk| Some((self.built[chunk.index()].as_deref()?, exposure.of(chunk))));
        let sources =
            layers.clone().map(|layer| layer.map(|(built, shown)| (built.version, shown)));
        let slot = &mut self.stacks[ground.index()];
        slot.take_if(|stack| !sources.clone().eq(stack.sources.iter().copied()));
        let stack = slot.get_or_insert_with(|| {
            let mut mesh = MeshBuilder::default();
            layers.flatten().for_each(|(built, shown)| built.masonry.add_to(&mut mesh, shown));
            Stack { sources: sources.collect(), shape: mesh.finish() }
        });
        &stack.shape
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
