//! The distance from every portal to one goal, repaired rather than rebuilt after an edit.

use super::FAR;
use super::buckets::Buckets;
use super::edges::Edge;
use super::graph::Graph;
use crate::Work;
use crate::spot::Spot;
use crate::terrain::Terrain;
use crate::tile::Key;

#[derive(Debug)]
pub(super) struct Field {
    goal: Spot,
    key: Key,
    pub(super) distances: Vec<u32>,
    /// The edges that join the goal to the graph.
    pub(super) goal_edges: Vec<Edge>,
    /// The nodes whose edges were forgotten since the last repair. `None` means it is up to date.
    suspects: Option<Vec<u32>>,
}

impl Field {
    /// A field that [`Self::refresh`] will fill in.
    pub(super) fn new(goal: Spot, key: Key) -> Self {
        Self {
            goal,
            key,
            distances: Vec::new(),
            goal_edges: Vec::new(),
            suspects: Some(Vec::new()),
        }
    }

    /// Notes an edit, and says whether the field is still worth repairing.
    pub(super) fn note_edit(&mut self, forgotten: &[u32]) -> bool {
        let suspects = self.suspects.get_or_insert_default();
        suspects.extend_from_slice(forgotten);
        suspects.len() <= self.distances.len() / 2 + 256
    }

    /// Catches up with all edits. Only the distances that change, and their neighbours, are visited.
    pub(super) fn refresh(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        queue: &mut Buckets,
    ) {
        let Some(mut suspects) = self.suspects.take() else { return };
        work.fields_repaired += u64::from(!self.distances.is_empty());
        self.distances.resize(graph.len(), FAR);
        suspects.extend(self.goal_edges.drain(..).map(|edge| edge.to));
        if terrain.tile(self.goal.pos()).opens_to(self.key) {
            self.goal_edges = graph.end_edges(terrain, self.goal, work);
        }
        suspects.extend(self.goal_edges.iter().map(|edge| edge.to));
        suspects.sort_unstable();
        suspects.dedup();
        suspects.iter().for_each(|node| graph.link(terrain, *node, work));
        let orphans = self.clear_unsupported(graph, suspects.clone(), work);
        queue.reset(0);
        for node in suspects.into_iter().chain(orphans) {
            let distance = self.best_offer(graph, node);
            if distance != FAR {
                self.distances[node as usize] = distance;
                queue.push(distance, node);
            }
        }
        self.spread((terrain, graph, work), queue);
    }

    /// The shortest distance that a node's neighbours, or the goal itself, can give it.
    #[inline]
    fn best_offer(&self, graph: &Graph, number: u32) -> u32 {
        let node = graph.node(number);
        if !node.tile.opens_to(self.key) {
            return FAR;
        }
        let edge = self.goal_edges.iter().find(|edge| edge.to == number);
        edge.map_or_else(
            || super::descent::shortest(graph.edges(number), &self.distances),
            |edge| edge.length(),
        )
    }

    /// Clears each distance that no neighbour can give any more, then those that came from it,
    /// and so on. Returns the nodes that were cleared.
    fn clear_unsupported(
        &mut self,
        graph: &Graph,
        mut open: Vec<u32>,
        work: &mut Work,
    ) -> Vec<u32> {
        let mut orphans = Vec::new();
        while let Some(node) = open.pop() {
            let distance = self.distances[node as usize];
            work.nodes_visited += 1;
            if distance == FAR || self.best_offer(graph, node) <= distance {
                continue;
            }
            self.distances[node as usize] = FAR;
            orphans.push(node);
            let depends = |edge: &&Edge| {
                let theirs = self.distances[edge.to as usize];
                theirs != FAR && theirs >= distance + edge.length()
            };
            open.extend(graph.edges(node).iter().filter(depends).map(|edge| edge.to));
        }
        orphans
    }

    /// Dijkstra's algorithm from the nodes in the queue.
    fn spread(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        queue: &mut Buckets,
    ) {
        while let Some((distance, node)) = queue.pop(FAR) {
            if distance != self.distances[node as usize] {
                continue;
            }
            work.nodes_visited += 1;
            graph.link(terrain, node, work);
            for edge in graph.edges(node) {
                let (known, offer) =
                    (&mut self.distances[edge.to as usize], distance + edge.length());
                if offer < *known && graph.node(edge.to).tile.opens_to(self.key) {
                    *known = offer;
                    queue.push(offer, edge.to);
                }
            }
        }
    }

    /// Whether it equals a field built from nothing on the graph `fresh`.
    pub(super) fn matches(&self, graph: &Graph, fresh: &mut Graph, terrain: &Terrain) -> bool {
        let mut rebuilt = Self::new(self.goal, self.key);
        rebuilt.refresh((terrain, fresh, &mut Work::default()), &mut Buckets::default());
        (0..).zip(&self.distances).all(|(node, distance)| {
            let pos = graph.node(node).spot.pos();
            let twin = fresh.node_at(pos).filter(|_| graph.node_at(pos) == Some(node));
            *distance == twin.map_or(FAR, |twin| rebuilt.distances[twin as usize])
        })
    }
}
