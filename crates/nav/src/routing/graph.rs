//! The portal graph. A portal's edges are found when first needed, and forgotten when something
//! in its sight is edited.
//!
//! Node numbers depend on the order of past edits, so nothing may be decided by them.

use std::collections::BTreeSet;

use prefetch_index::prefetch_index;
use turnkey_grid::{BusyLayer, ChunkId, ChunkMask, Pos, Rect};

use super::closet;
use super::edges::{Edge, Edges, Run};
use super::sight::{self, Sight};
use crate::spot::Spot;
use crate::terrain::Terrain;
use crate::{Tile, Work};

#[derive(Debug)]
pub(super) struct Graph {
    sight: Sight,
    /// One more than the number of the node on each tile, or 0.
    numbers: BusyLayer<u32>,
    chunks: Vec<ChunkNodes>,
    nodes: Vec<Node>,
    edges: Edges,
    /// For each node with edges, the clear tiles that were looked over to find them.
    seen: Vec<Rect>,
    free: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct ChunkNodes {
    portals: ChunkMask,
    closet_doors: ChunkMask,
    /// Covers what all of them have seen.
    seen: Option<Rect>,
}

/// A portal. A free node's tile is blocked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) spot: Spot,
    pub(super) tile: Tile,
    edges: Run,
}

impl Graph {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let extent = terrain.extent();
        let mut graph = Self {
            sight: Sight::new(extent),
            numbers: BusyLayer::blank(extent),
            chunks: vec![ChunkNodes::default(); extent.chunk_count()],
            nodes: Vec::new(),
            edges: Edges::default(),
            seen: Vec::new(),
            free: Vec::new(),
        };
        for id in extent.chunks() {
            graph.chunks[id.index()].closet_doors = closet::doors(terrain, id, !ChunkMask::EMPTY);
        }
        // Portals above one another get near numbers, and so lie together in memory.
        let mut chunks: Vec<_> = extent.chunks().collect();
        chunks.sort_by_key(|id| (extent.origin(*id).y, extent.origin(*id).x));
        for id in chunks {
            if !(terrain.chunk(id).plain | terrain.chunk(id).doors).is_empty() {
                graph.place_portals(terrain, id);
            }
        }
        graph
    }

    /// Follows edits, each a rectangle on a level. Returns the nodes that lost their edges.
    pub(super) fn update(&mut self, terrain: &Terrain, mut edits: Vec<(Rect, i32)>) -> Vec<u32> {
        for (rect, level) in edits.clone() {
            self.find_closets(terrain, rect.grown(closet::REACH), level, &mut edits);
        }
        // An edit makes or unmakes portals one tile away, and a look ends one tile before those.
        let (mut forgotten, mut chunks) = (Vec::new(), BTreeSet::new());
        for (rect, level) in edits {
            self.forget_edges(rect.grown(2), level, &mut forgotten);
            chunks.extend(terrain.extent().chunks_in(rect.grown(1), level));
        }
        chunks.into_iter().for_each(|id| self.place_portals(terrain, id));
        forgotten
    }

    /// Judges the doors in a rectangle again. Each that changes its kind counts as an edit.
    fn find_closets(
        &mut self,
        terrain: &Terrain,
        rect: Rect,
        level: i32,
        edits: &mut Vec<(Rect, i32)>,
    ) {
        let extent = terrain.extent();
        for id in extent.chunks_in(rect, level) {
            let (known, near) = (&mut self.chunks[id.index()].closet_doors, terrain.mask(id, rect));
            let found = *known & !near | closet::doors(terrain, id, near);
            let changed = (found | *known) & !(found & *known);
            edits.extend(
                changed.tiles().map(|index| (Rect::at(extent.pos(id, index).point()), level)),
            );
            *known = found;
        }
    }

    fn forget_edges(&mut self, rect: Rect, level: i32, forgotten: &mut Vec<u32>) {
        for id in self.numbers.extent().chunks_on(level) {
            let chunk = &self.chunks[id.index()];
            if chunk.seen.is_none_or(|seen| seen.intersection(rect).is_none()) {
                continue;
            }
            let Some(numbers) = self.numbers.chunk(id) else { continue };
            for node in chunk.portals.tiles().map(|index| numbers[usize::from(index)] - 1) {
                let sees = self.seen[node as usize].intersection(rect).is_some();
                if sees && self.is_linked(node) {
                    self.nodes[node as usize].edges = Run::UNKNOWN;
                    forgotten.push(node);
                }
            }
        }
    }

    fn place_portals(&mut self, terrain: &Terrain, id: ChunkId) {
        let (extent, chunk) = (terrain.extent(), terrain.chunk(id));
        let doors_of = |id| terrain.chunk(id).doors & !self.chunks[id.index()].closet_doors;
        let portals = sight::portals(terrain, id, doors_of);
        self.sight.store(extent.origin(id), chunk.plain & !portals);
        let before = std::mem::replace(&mut self.chunks[id.index()].portals, portals);
        if (before | portals).is_empty() {
            return;
        }
        let numbers = self.numbers.chunk_mut(id);
        for index in (before & !portals).tiles() {
            let node = std::mem::take(&mut numbers[usize::from(index)]) - 1;
            self.nodes[node as usize].tile = Tile::Blocked;
            self.free.push(node);
        }
        for index in portals.tiles() {
            let (pos, number) = (extent.pos(id, index), &mut numbers[usize::from(index)]);
            let (spot, tile) = (Spot::of(pos), chunk.tiles[usize::from(index)]);
            if *number == 0 {
                *number = 1 + self.free.pop().unwrap_or_else(|| {
                    self.nodes.push(Node { spot, tile, edges: Run::UNKNOWN });
                    self.seen.push(Rect::at(pos.point()));
                    self.nodes.len() as u32 - 1
                });
            }
            let node = &mut self.nodes[*number as usize - 1];
            (node.spot, node.tile) = (spot, tile);
        }
    }

    /// One more than the highest node number.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn portals(&self, chunk: ChunkId) -> ChunkMask {
        self.chunks[chunk.index()].portals
    }

    #[inline]
    pub(super) fn node(&self, node: u32) -> Node {
        self.nodes[node as usize]
    }

    #[inline]
    pub(super) fn node_at(&self, pos: Pos) -> Option<u32> {
        self.numbers.get(pos).checked_sub(1)
    }

    /// A node's edges, as far as [`Self::link`] has found them.
    #[inline]
    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        self.edges.get(self.node(node).edges)
    }

    #[inline]
    fn is_linked(&self, node: u32) -> bool {
        self.node(node).edges != Run::UNKNOWN
    }

    /// Fetches a node's edges into the processor's cache.
    #[inline]
    pub(super) fn prefetch_edges(&self, node: u32) {
        let edges = self.edges(node);
        prefetch_index(edges, 0);
        prefetch_index(edges, edges.len() / 2);
        prefetch_index(edges, edges.len().wrapping_sub(1));
    }

    /// Finds a node's edges, unless they are known.
    #[inline]
    pub(super) fn link(&mut self, terrain: &Terrain, node: u32, work: &mut Work) {
        if !self.is_linked(node) && self.node(node).tile != Tile::Blocked {
            self.find_edges(terrain, node, work);
        }
    }

    #[cold]
    fn find_edges(&mut self, terrain: &Terrain, node: u32, work: &mut Work) {
        work.scans += 1;
        let Node { spot, tile, .. } = self.node(node);
        let (pos, mut edges) = (spot.pos(), Vec::with_capacity(8));
        let mut offer = |to| edges.extend(self.edge(spot, to));
        let seen = if tile.is_door() {
            pos.sides().into_iter().for_each(&mut offer);
            Rect::at(pos.point())
        } else {
            self.sight.scan(terrain, pos, &mut offer)
        };
        for (foot, to) in [(pos, pos.above()), (pos.below(), pos.below())] {
            if terrain.climbs(foot) {
                offer(to);
            }
        }
        self.nodes[node as usize].edges = self.edges.add(&edges);
        if self.edges.is_untidy(self.len()) {
            self.edges.tidy(self.nodes.iter_mut().map(|node| &mut node.edges));
        }
        self.seen[node as usize] = seen;
        let chunk = &mut self.chunks[terrain.extent().locate(pos).0.index()];
        chunk.seen = Some(chunk.seen.map_or(seen, |others| others.union(seen)));
    }

    #[inline]
    fn edge(&self, from: Spot, to: Pos) -> Option<Edge> {
        self.node_at(to).map(|node| Edge { to: node, length: from.span(Spot::of(to)) })
    }

    /// The ways onto the graph from a walkable tile: its own portal, or else those in sight.
    pub(super) fn ramps(&self, terrain: &Terrain, from: Spot, work: &mut Work) -> Vec<Edge> {
        let mut ramps = Vec::with_capacity(16);
        ramps.extend(self.edge(from, from.pos()));
        if ramps.is_empty() {
            work.scans += 1;
            self.sight.scan(terrain, from.pos(), |to| ramps.extend(self.edge(from, to)));
        }
        ramps
    }

    /// Whether the portals and the known edges equal those of `fresh`, and the edges have twins.
    pub(super) fn matches(&self, fresh: &mut Self, terrain: &Terrain) -> bool {
        let ends = |graph: &Self, node| -> Vec<Spot> {
            graph.edges(node).iter().map(|edge| graph.node(edge.to).spot).collect()
        };
        let mut known = (0..self.len() as u32).filter(|node| self.is_linked(*node));
        terrain.extent().chunks().all(|id| self.portals(id) == fresh.portals(id))
            && known.all(|node| {
                let Node { spot, tile, .. } = self.node(node);
                let Some(twin) = fresh.node_at(spot.pos()) else { return false };
                fresh.link(terrain, twin, &mut Work::default());
                let leads_back =
                    |edge: &Edge| !self.is_linked(edge.to) || ends(self, edge.to).contains(&spot);
                tile == fresh.node(twin).tile
                    && ends(self, node) == ends(fresh, twin)
                    && self.edges(node).iter().all(leads_back)
            })
    }
}
