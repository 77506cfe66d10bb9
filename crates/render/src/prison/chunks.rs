//! What each chunk looks like, kept up to date under a time budget.

use std::time::Duration;

use turnkey_grid::{CHUNK, ChunkId, ChunkMask, Extent, Point, Rect};
use turnkey_platform::Stopwatch;
use turnkey_prison::Site;

use super::allowance::Allowance;
use super::chunk_mesh::Masonry;
use super::exposure::{Cover, Exposure};
use super::fixtures::Fixtures;
use crate::Shape;

/// The stacks along each side of a cluster. With a mesh for each stack, a vast prison would take
/// thousands of draw calls; with larger clusters, a near view would draw much that is out of sight.
const CLUSTER: i32 = 2;

#[derive(Debug, Default)]
pub(super) struct Chunks {
    built: Vec<Option<Built>>,
    /// The revision of the site that the queue was made for.
    queued_for: Option<u64>,
    /// Chunks that are newer than their looks. The last is built first.
    queue: Vec<ChunkId>,
    pub(super) rebuilt: u64,
    /// By the first of their chunks on the ground.
    clusters: Vec<Option<Cluster>>,
}

/// What one version of a chunk looks like. A far view reads thousands of these in each frame, so
/// what it seldom needs is boxed.
#[derive(Debug)]
struct Built {
    version: u64,
    has_fences: bool,
    masonry: Box<Masonry>,
    fixtures: Box<Fixtures>,
}

/// The faces that show of a square of stacks, as one mesh. A stack is the chunks one above the other.
#[derive(Debug)]
struct Cluster {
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
            let fixtures = Box::new(Fixtures::of(site, chunk));
            self.built[chunk.index()] = Some(Built {
                version: site.chunk_version(chunk),
                has_fences: fixtures.has_fences(),
                masonry: Box::new(Masonry::of(site, chunk)),
                fixtures,
            });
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
        self.built[chunk.index()].as_ref()
    }

    pub(super) fn queued(&self) -> usize {
        self.queue.len()
    }

    /// A chunk's fixtures, unless it is plain that none of them shows.
    pub(super) fn fixtures(&self, chunk: ChunkId, shows_furniture: bool) -> Option<&Fixtures> {
        self.get(chunk).filter(|it| shows_furniture || it.has_fences).map(|it| &*it.fixtures)
    }

    pub(super) fn cover(&self, chunk: ChunkId) -> Cover {
        self.get(chunk).map(|built| built.masonry.cover).unwrap_or_default()
    }

    /// Joins the floors and walls that show of a cluster, from `level` down, if they have changed
    /// and the allowance lets it. Until then it is drawn as it was.
    pub(super) fn join(
        &mut self,
        (extent, first, level): (Extent, ChunkId, i32),
        exposure: &Exposure,
        allowance: &mut Allowance,
    ) {
        self.clusters.resize_with(extent.chunks_per_level() as usize, || None);
        let (corner, last) = (extent.origin(first).point(), CLUSTER * CHUNK - 1);
        let layers = || {
            let stacks =
                extent.chunks_in(Rect::spanning(corner, corner + Point::new(last, last)), 0);
            let chunks = stacks.flat_map(|ground| stacked(extent, ground, level));
            let built = chunks.filter_map(|it| Some((it, self.get(it)?, exposure.of(it))));
            built.filter(|(.., shown)| !shown.is_empty())
        };
        let sources = || layers().map(|(chunk, built, shown)| (chunk, built.version, shown));
        let joined = self.clusters[first.index()].iter().flat_map(|it| it.sources.iter().copied());
        if !sources().eq(joined) && allowance.admits() {
            // Each of its stacks is a job.
            allowance.charge(CLUSTER.pow(2) as usize - 1);
            let mesh = Masonry::mesh(layers().map(|(_, built, shown)| (&*built.masonry, shown)));
            let cluster = Cluster { sources: sources().collect(), shape: mesh.finish() };
            self.clusters[first.index()] = Some(cluster);
        }
    }

    /// What was last joined of a cluster, if that has any faces.
    pub(super) fn cluster(&self, first: ChunkId) -> Option<&Shape> {
        let shape = &self.clusters[first.index()].as_ref()?.shape;
        (!shape.pieces.is_empty()).then_some(shape)
    }
}

/// The first chunk of each cluster that holds one of these stacks, in the order of the stacks.
pub(super) fn clusters(extent: Extent, stacks: &[ChunkId]) -> impl Iterator<Item = ChunkId> {
    let mut is_listed = vec![false; extent.chunks_per_level() as usize];
    let firsts = stacks.iter().map(move |ground| {
        let (at, side) = (extent.origin(*ground), CLUSTER * CHUNK);
        extent.locate(Point::new(at.x / side * side, at.y / side * side).on(0)).0
    });
    firsts.filter(move |first| !std::mem::replace(&mut is_listed[first.index()], true))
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
