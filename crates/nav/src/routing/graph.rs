//! The portal graph. A portal's edges are found when first needed, and forgotten when something
//! in its sight is edited.
//!
//! Node numbers depend on the order of past edits, so nothing may be decided by them.

use std::collections::BTreeSet;

use turnkey_grid::{ChunkId, ChunkMask, Extent, Pos, Rect};

use super::dead_end;
use super::edges::{Edge, EdgeRange, Edges};
use super::numbering::Numbering;
use super::sight::{self, Offer, Sight};
use super::taut::{Corners, Heading, Headings};
use crate::spot::Spot;
use crate::terrain::Terrain;
use crate::{Tile, Work};

#[derive(Debug)]
pub(super) struct Graph {
    sight: Sight,
    extent: Extent,
    numbers: Vec<Numbering>,
    chunks: Vec<ChunkInfo>,
    nodes: Vec<Node>,
    edges: Edges,
    /// For each node with edges, the clear tiles that were looked over to find them.
    seen: Vec<Rect>,
    free: Vec<u32>,
    /// What the last scan offered. It is kept for its memory.
    offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, Default)]
struct ChunkInfo {
    dead_end_doors: ChunkMask,
    /// A rectangle around all that the chunk's portals have seen.
    seen: Option<Rect>,
}

/// A portal. A free node's tile is blocked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) spot: Spot,
    pub(super) tile: Tile,
    /// This is found together with the edges.
    corners: Corners,
    edges: EdgeRange,
}

/// What edits did to the nodes.
pub(super) struct Changes {
    /// The nodes that lost their edges.
    pub(super) forgotten: Vec<u32>,
    /// The nodes of new portals.
    pub(super) added: Vec<u32>,
}

impl Node {
    /// The headings in which a shortest route can leave, once the node's edges are known.
    #[inline]
    pub(super) fn exits(self, arrival: Heading) -> Headings {
        self.corners.exits(arrival)
    }

    /// Whether a shortest route that arrives in this heading may have an edge to go on by.
    #[inline]
    pub(super) fn leads_on(self, arrival: Heading) -> bool {
        self.exits(arrival).intersects(self.edges.headings)
    }
}

impl Graph {
    pub(super) fn new(terrain: &Terrain) -> Self {
        let extent = terrain.extent();
        let mut graph = Self {
            sight: Sight::new(extent),
            extent,
            numbers: vec![Numbering::default(); extent.chunk_count()],
            chunks: vec![ChunkInfo::default(); extent.chunk_count()],
            nodes: Vec::new(),
            edges: Edges::default(),
            seen: Vec::new(),
            free: Vec::new(),
            offers: Vec::new(),
        };
        for id in extent.chunks() {
            graph.chunks[id.index()].dead_end_doors =
                dead_end::doors(terrain, id, !ChunkMask::EMPTY);
        }
        // Portals above one another get near numbers, and so lie together in memory.
        let mut chunks: Vec<_> = extent.chunks().collect();
        chunks.sort_by_key(|id| (extent.origin(*id).y, extent.origin(*id).x));
        for id in chunks {
            if !(terrain.chunk(id).plain | terrain.chunk(id).doors).is_empty() {
                graph.place_portals(terrain, id, drop);
            }
        }
        graph
    }

    /// Follows edits, each a rectangle on a level.
    pub(super) fn update(&mut self, terrain: &Terrain, mut edits: Vec<(Rect, i32)>) -> Changes {
        for (rect, level) in edits.clone() {
            self.find_dead_ends(terrain, rect.grown(dead_end::REACH), level, &mut edits);
        }
        // An edit makes or unmakes portals one tile away, and a look ends one tile before those.
        let (mut forgotten, mut chunks) = (Vec::new(), BTreeSet::new());
        for (rect, level) in edits {
            self.forget_edges(rect.grown(2), level, &mut forgotten);
            chunks.extend(terrain.extent().chunks_in(rect.grown(1), level));
        }
        let mut added = Vec::new();
        chunks.into_iter().for_each(|id| self.place_portals(terrain, id, |node| added.push(node)));
        Changes { forgotten, added }
    }

    /// Finds which doors in a rectangle lead to a dead end. Each that changed is added to `edits`.
    fn find_dead_ends(
        &mut self,
        terrain: &Terrain,
        rect: Rect,
        level: i32,
        edits: &mut Vec<(Rect, i32)>,
    ) {
        let extent = terrain.extent();
        for id in extent.chunks_in(rect, level) {
            let (known, near) =
                (&mut self.chunks[id.index()].dead_end_doors, terrain.mask(id, rect));
            let found = *known & !near | dead_end::doors(terrain, id, near);
            let changed = (found | *known) & !(found & *known);
            edits.extend(
                changed.tiles().map(|index| (Rect::at(extent.pos(id, index).point()), level)),
            );
            *known = found;
        }
    }

    fn forget_edges(&mut self, rect: Rect, level: i32, forgotten: &mut Vec<u32>) {
        for id in self.extent.chunks_on(level) {
            let chunk = &self.chunks[id.index()];
            if chunk.seen.is_none_or(|seen| seen.intersection(rect).is_none()) {
                continue;
            }
            for &node in self.numbers[id.index()].nodes() {
                let sees = self.seen[node as usize].intersection(rect).is_some();
                if sees && self.is_linked(node) {
                    self.nodes[node as usize].edges = EdgeRange::UNKNOWN;
                    forgotten.push(node);
                }
            }
        }
    }

    /// Finds a chunk's portals, frees the nodes of those that are gone, and reports new nodes.
    fn place_portals(&mut self, terrain: &Terrain, id: ChunkId, mut added: impl FnMut(u32)) {
        let (extent, chunk) = (terrain.extent(), terrain.chunk(id));
        let doors_of = |id| terrain.chunk(id).doors & !self.chunks[id.index()].dead_end_doors;
        let portals = sight::portals(terrain, id, doors_of);
        self.sight.store(extent.origin(id), chunk.plain & !portals);
        let before = std::mem::take(&mut self.numbers[id.index()]);
        for node in (before.portals() & !portals).tiles().filter_map(|index| before.get(index)) {
            self.nodes[node as usize].tile = Tile::Blocked;
            self.free.push(node);
        }
        self.numbers[id.index()] = Numbering::new(portals, |index| {
            let (pos, tile) = (extent.pos(id, index), chunk.tiles[usize::from(index)]);
            let number = before.get(index).unwrap_or_else(|| {
                let number = self.add_node(pos);
                added(number);
                number
            });
            self.nodes[number as usize].tile = tile;
            number
        });
    }

    /// Takes a free node for a tile, or else makes one.
    fn add_node(&mut self, pos: Pos) -> u32 {
        let (spot, corners) = (Spot::of(pos), Corners::default());
        let node = Node { spot, tile: Tile::Blocked, corners, edges: EdgeRange::UNKNOWN };
        if let Some(number) = self.free.pop() {
            self.nodes[number as usize] = node;
            return number;
        }
        self.nodes.push(node);
        self.seen.push(Rect::at(pos.point()));
        self.nodes.len() as u32 - 1
    }

    /// One more than the highest node number.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn portals(&self, chunk: ChunkId) -> ChunkMask {
        self.numbers[chunk.index()].portals()
    }

    #[inline]
    pub(super) fn node(&self, node: u32) -> Node {
        self.nodes[node as usize]
    }

    #[inline(always)]
    pub(super) fn node_at(&self, pos: Pos) -> Option<u32> {
        let (chunk, index) = self.extent.contains(pos).then(|| self.extent.locate(pos))?;
        self.numbers[chunk.index()].get(index)
    }

    /// A node's edges, as far as [`Self::link`] has found them.
    #[inline]
    pub(super) fn edges(&self, node: u32) -> &[Edge] {
        self.edges.get(self.node(node).edges)
    }

    #[inline]
    fn is_linked(&self, node: u32) -> bool {
        self.node(node).edges.is_known()
    }

    /// Fetches a node's edges into the processor's cache.
    #[inline]
    pub(super) fn prefetch_edges(&self, node: Node) {
        self.edges.prefetch(node.edges);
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
        let (pos, offers) = (spot.pos(), &mut self.offers);
        offers.clear();
        let seen = if tile.is_door() {
            offers.extend(pos.sides().map(|side| Offer::between(pos, side)));
            Rect::at(pos.point())
        } else {
            self.sight.scan(terrain, pos, offers)
        };
        for (foot, to) in [(pos, pos.above()), (pos.below(), pos.below())] {
            if terrain.climbs(foot) {
                offers.push(Offer::between(pos, to));
            }
        }
        let edges = self.edges_to(&self.offers);
        self.nodes[node as usize].corners = Corners::around(terrain, pos);
        self.nodes[node as usize].edges = self.edges.add(&edges);
        if self.edges.needs_compacting(self.len()) {
            self.edges.compact(self.nodes.iter_mut().map(|node| &mut node.edges));
        }
        self.seen[node as usize] = seen;
        let chunk = &mut self.chunks[terrain.extent().locate(pos).0.index()];
        chunk.seen = Some(chunk.seen.map_or(seen, |others| others.union(seen)));
    }

    /// The edges to those of the offered tiles that are portals.
    fn edges_to(&self, offers: &[Offer]) -> Vec<Edge> {
        let mut edges = Vec::with_capacity(offers.len());
        for &Offer { pos, length, heading } in offers {
            if let Some(node) = self.node_at(pos) {
                edges.push(Edge::new(node, length, heading));
            }
        }
        edges
    }

    /// The edges that join a walkable tile to the graph. They lead to the portal on that tile, or
    /// else to all those in sight.
    pub(super) fn end_edges(
        &mut self,
        terrain: &Terrain,
        from: Spot,
        work: &mut Work,
    ) -> Vec<Edge> {
        let from = from.pos();
        if self.node_at(from).is_some() {
            return self.edges_to(&[Offer::between(from, from)]);
        }
        work.scans += 1;
        self.offers.clear();
        self.sight.scan(terrain, from, &mut self.offers);
        self.edges_to(&self.offers)
    }

    /// Whether the portals and the known edges equal those of `fresh`, and the edges have twins.
    pub(super) fn matches(&self, fresh: &mut Self, terrain: &Terrain) -> bool {
        let ends = |graph: &Self, node| -> Vec<Spot> {
            graph.edges(node).iter().map(|edge| graph.node(edge.to).spot).collect()
        };
        let mut known = (0..self.len() as u32).filter(|node| self.is_linked(*node));
        terrain.extent().chunks().all(|id| self.portals(id) == fresh.portals(id))
            && known.all(|node| {
                let Node { spot, tile, corners, .. } = self.node(node);
                let Some(twin) = fresh.node_at(spot.pos()) else { return false };
                fresh.link(terrain, twin, &mut Work::default());
                let leads_back =
                    |edge: &Edge| !self.is_linked(edge.to) || ends(self, edge.to).contains(&spot);
                tile == fresh.node(twin).tile
                    && corners == fresh.node(twin).corners
                    && ends(self, node) == ends(fresh, twin)
                    && self.edges(node).iter().all(leads_back)
            })
    }
}
