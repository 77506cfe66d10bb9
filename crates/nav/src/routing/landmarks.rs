//! Landmarks, which give a search a closer estimate than the straight line does.
//!
//! Two tiles are at least as far apart as their distances to any third tile differ. With those
//! distances stored for a few landmarks on the rim of the map, A* knows of the walls in its way.
//! This is known as ALT, or a differential heuristic.
//!
//! The estimate only has to be a lower bound, so the route is the same whichever landmarks there
//! are. Distances are measured with every door open, which makes them a bound for every class.

use super::FAR;
use super::buckets::Buckets;
use super::edges::Edge;
use super::graph::Graph;
use crate::terrain::Terrain;
use crate::{Tile, Work};

/// Eight distances fill half a cache line, and are compared all at once.
const COUNT: usize = 8;
/// Longer distances are stored as this one, and so are those of portals that cannot be reached.
/// That keeps the bound true, and sums from overflowing.
const CAP: i32 = 1 << 26;
/// What a landmark costs on top of its nodes, so that a few searches on a small map place none.
const OVERHEAD: u64 = 200;
/// After an edit, the next landmark waits so many times as long as usual. A map that keeps
/// changing then spends little on landmarks that it is about to lose.
const WAIT_AFTER_EDIT: u64 = 32;

/// The distances from one tile to all landmarks. A landmark that is not placed yet is at `CAP`.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Distances([i32; COUNT]);

#[derive(Debug, Default)]
pub(super) struct Landmarks {
    /// The distances of each node. It is empty until the first landmark is placed.
    nodes: Vec<Distances>,
    /// The column of `nodes` that the next landmark takes.
    next: usize,
    /// How many landmarks were placed since the last edit.
    fresh: usize,
    /// The nodes that searches have visited since the last landmark or edit.
    searched: u64,
    /// Whether the map was edited since the last landmark was placed.
    is_edited: bool,
}

impl Distances {
    const UNKNOWN: Self = Self([CAP; COUNT]);
}

impl Landmarks {
    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The distances to the landmarks from a tile that has these edges.
    pub(super) fn locate(&self, edges: &[Edge]) -> Distances {
        edges.iter().fold(Distances::UNKNOWN, |least, edge| {
            let theirs = &self.nodes[edge.to as usize].0;
            Distances(std::array::from_fn(|at| least.0[at].min(theirs[at] + edge.length() as i32)))
        })
    }

    /// A length that no route between a node and a located tile is shorter than.
    #[inline]
    pub(super) fn lower_bound(&self, node: u32, tile: &Distances) -> u32 {
        let pairs = self.nodes[node as usize].0.iter().zip(&tile.0);
        pairs.map(|(a, b)| (a - b).abs()).fold(0, i32::max) as u32
    }

    /// Counts the nodes of a search that passed the node `near`. Once searches have cost as much
    /// as a landmark would, one is added, or replaces one that dates from before an edit.
    pub(super) fn demand(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        queue: &mut Buckets,
        near: u32,
        searched: u32,
    ) {
        // The first landmark lies wherever a search happened to be, so it is replaced in the end.
        if self.fresh > COUNT {
            return;
        }
        self.searched += u64::from(searched);
        let wait = if self.is_edited { WAIT_AFTER_EDIT } else { 1 };
        // Placing a landmark visits every node, but without estimates each costs about half.
        if self.searched < wait * (graph.len() as u64 / 2 + OVERHEAD) {
            return;
        }
        work.landmarks_placed += 1;
        self.grow(graph);
        let (column, landmark) = (self.next, self.remotest(graph, near));
        self.nodes.iter_mut().for_each(|distances| distances.0[column] = CAP);
        self.nodes[landmark as usize].0[column] = 0;
        queue.reset(0);
        queue.push(0, landmark);
        self.spread((terrain, graph, work), queue, column);
        (self.next, self.fresh) = ((column + 1) % COUNT, self.fresh + 1);
        (self.searched, self.is_edited) = (0, false);
    }

    /// Makes room for every node. Doubling would waste too much, as an edit adds only a few.
    fn grow(&mut self, graph: &Graph) {
        if self.nodes.capacity() < graph.len() {
            self.nodes.reserve_exact(graph.len() + graph.len() / 16 - self.nodes.len());
        }
        self.nodes.resize(graph.len(), Distances::UNKNOWN);
    }

    /// The node that lies furthest from the landmarks that stay, or `near` if none can reach it.
    fn remotest(&self, graph: &Graph, near: u32) -> u32 {
        let nearest = |node: u32| {
            let others = self.nodes[node as usize].0.into_iter().enumerate();
            others.filter(|(column, _)| *column != self.next).map(|(_, it)| it).min().unwrap_or(CAP)
        };
        if nearest(near) == CAP {
            return near;
        }
        let reached = (0..graph.len() as u32)
            .filter(|node| nearest(*node) < CAP && graph.node(*node).tile != Tile::Blocked);
        reached.max_by_key(|node| nearest(*node)).unwrap_or(near)
    }

    /// Follows edits that made no walk shorter. The stored distances then still give a lower
    /// bound. Only the `added` nodes need distances, which they take from their neighbours.
    pub(super) fn extend(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        queue: &mut Buckets,
        added: &[u32],
    ) {
        (self.fresh, self.searched, self.is_edited) = (0, 0, true);
        if self.is_empty() {
            return;
        }
        self.grow(graph);
        for &node in added {
            self.nodes[node as usize] = Distances::UNKNOWN;
            graph.link(terrain, node, work);
        }
        let offers: Vec<_> = added.iter().map(|node| self.locate(graph.edges(*node))).collect();
        for column in 0..COUNT {
            queue.reset(offers.iter().map(|offer| offer.0[column]).min().unwrap_or(0) as u32);
            for (&node, offer) in added.iter().zip(&offers).filter(|it| it.1.0[column] < CAP) {
                self.nodes[node as usize].0[column] = offer.0[column];
                queue.push(offer.0[column] as u32, node);
            }
            self.spread((terrain, graph, work), queue, column);
        }
    }

    /// Whether no edge is shorter than its bound, which is what makes every bound true.
    pub(super) fn are_consistent(&self, terrain: &Terrain, graph: &mut Graph) -> bool {
        (0..).zip(&self.nodes).all(|(node, own)| {
            graph.link(terrain, node, &mut Work::default());
            graph.edges(node).iter().all(|edge| self.lower_bound(edge.to, own) <= edge.length())
        })
    }

    /// Dijkstra's algorithm for one landmark, from the nodes in the queue.
    fn spread(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        queue: &mut Buckets,
        column: usize,
    ) {
        while let Some((distance, node)) = queue.pop(FAR) {
            if distance as i32 != self.nodes[node as usize].0[column] {
                continue;
            }
            work.nodes_visited += 1;
            graph.link(terrain, node, work);
            for edge in graph.edges(node) {
                let known = &mut self.nodes[edge.to as usize].0[column];
                let offer = distance + edge.length();
                if (offer as i32) < *known {
                    *known = offer as i32;
                    queue.push(offer, edge.to);
                }
            }
        }
    }
}
