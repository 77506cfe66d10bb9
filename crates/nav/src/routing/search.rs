//! A* for one route.
//!
//! The search runs from the goal to the start, and finds the true distance of every portal on
//! every shortest route. Other portals are left with a distance that may be too long. Reading a
//! route off those distances therefore gives the very same one as reading it off the goal's field.

use super::buckets::Buckets;
use super::edges::Edge;
use super::graph::Graph;
use super::{FAR, Trip};
use crate::Work;
use crate::terrain::Terrain;

/// Clearing a whole list is about so many times as quick for each entry as picking entries out.
const FILL_ADVANTAGE: usize = 16;

/// The edges that join a trip's start and its goal to the graph.
pub(super) struct EndEdges<'a> {
    pub(super) start: &'a [Edge],
    pub(super) goal: &'a [Edge],
}

/// The result of the last search, and memory for the next.
#[derive(Debug, Default)]
pub(super) struct Search {
    pub(super) distances: Vec<u32>,
    pub(super) sees_start: Vec<bool>,
    /// The nodes whose entries in the two lists above must be cleared before the next search.
    pub(super) touched: Vec<u32>,
    /// A queue of nodes, which fields and landmarks borrow too.
    pub(super) queue: Buckets,
    arrivals: Buckets<Arrival>,
}

/// The edge by which a node was reached, and the node's distance that way.
#[derive(Clone, Copy, Debug)]
struct Arrival {
    edge: Edge,
    distance: u32,
}

impl Search {
    /// Fills in distances to the goal for routes within `limit`, and returns the number of nodes
    /// visited. `lower_bound` may improve on the straight line from a node to the start.
    pub(super) fn run(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        trip: Trip,
        ends: &EndEdges,
        lower_bound: impl Fn(u32) -> u32 + Copy,
        limit: u32,
    ) -> u32 {
        self.reset(graph, ends);
        self.arrivals.reset(trip.from.span(trip.goal));
        let (mut best, mut visited) = (limit, 0);
        for &edge in ends.goal {
            let arrival = Arrival { edge, distance: edge.length() };
            self.arrive(graph, trip, lower_bound, arrival, &mut best);
        }
        while let Some((estimate, Arrival { edge: last, distance })) = self.arrivals.pop(best) {
            if estimate > best || distance != self.distances[last.to as usize] {
                continue;
            }
            visited += 1;
            graph.link(terrain, last.to, work);
            let exits = graph.node(last.to).exits(last.heading());
            for edges in graph.edges(last.to).chunks(u64::BITS as usize) {
                // Few edges pass, and a processor cannot guess which. Marking them all first takes
                // no branch, and is much quicker than testing each in turn.
                let mut marks = edges.iter().rev().fold(0, |marks, edge| {
                    let is_shorter = distance + edge.length() < self.distances[edge.to as usize];
                    marks << 1 | u64::from(is_shorter & exits.contains(edge.heading()))
                });
                while marks != 0 {
                    let edge = edges[marks.trailing_zeros() as usize];
                    let arrival = Arrival { edge, distance: distance + edge.length() };
                    self.arrive(graph, trip, lower_bound, arrival, &mut best);
                    marks &= marks - 1;
                }
            }
        }
        work.searches += 1;
        work.nodes_visited += u64::from(visited);
        visited
    }

    /// Records a shorter way to a node, and queues the node if a route within `best` may go on.
    #[inline(always)]
    fn arrive(
        &mut self,
        graph: &Graph,
        trip: Trip,
        lower_bound: impl Fn(u32) -> u32,
        arrival: Arrival,
        best: &mut u32,
    ) {
        let Arrival { edge, distance } = arrival;
        let node = graph.node(edge.to);
        if !node.tile.opens_to(trip.key) {
            return;
        }
        self.distances[edge.to as usize] = distance;
        self.touched.push(edge.to);
        if self.sees_start[edge.to as usize] {
            *best = (*best).min(distance + node.spot.span(trip.from));
        }
        if node.leads_on(edge.heading()) {
            let estimate = distance + node.spot.span(trip.from).max(lower_bound(edge.to));
            if estimate <= *best {
                graph.prefetch_edges(node);
                self.arrivals.push(estimate, arrival);
            }
        }
    }

    pub(super) fn reset(&mut self, graph: &Graph, ends: &EndEdges) {
        self.distances.resize(graph.len(), FAR);
        self.sees_start.resize(graph.len(), false);
        let (distances, sees_start) = (&mut self.distances[..], &mut self.sees_start[..]);
        if self.touched.len() * FILL_ADVANTAGE > distances.len() {
            distances.fill(FAR);
            sees_start.fill(false);
        } else {
            for &node in &self.touched {
                (distances[node as usize], sees_start[node as usize]) = (FAR, false);
            }
        }
        self.touched.clear();
        ends.start.iter().for_each(|edge| sees_start[edge.to as usize] = true);
        self.touched.extend(ends.start.iter().map(|edge| edge.to));
    }
}
