//! A* with tolls at doors and stairs, for a walker that looks for a way round a queue.
//!
//! The number of nodes that this search visits is charged to the crowd's budget, and so decides
//! what happens in the game. It must not depend on a cache, and changing it changes replays. That
//! is why this search uses neither landmarks nor pruning.

use super::Trip;
use super::graph::{Graph, Node};
use super::search::{EndEdges, Search};
use crate::Work;
use crate::spot::Spot;
use crate::terrain::Terrain;

/// What it costs, beyond its length, to pass the door or stairs on a tile.
pub(crate) trait Toll: Copy {
    fn at(self, gate: Spot) -> u32;
}

/// No tolls.
#[derive(Clone, Copy)]
pub(super) struct Free;

impl Toll for Free {
    #[inline]
    fn at(self, _: Spot) -> u32 {
        0
    }
}

impl<F: Fn(Spot) -> u32 + Copy> Toll for F {
    fn at(self, gate: Spot) -> u32 {
        self(gate)
    }
}

/// The toll for walking an edge.
#[inline]
pub(super) fn toll_between(toll: impl Toll, from: Node, to: Node) -> u32 {
    if from.spot.level() != to.spot.level() {
        toll.at(from.spot.min(to.spot))
    } else if to.tile.is_door() {
        toll.at(to.spot)
    } else {
        0
    }
}

/// Where a search gives up.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) length: u32,
    pub(crate) nodes: u32,
}

impl Search {
    /// Fills in distances to the goal, tolls included, and returns the number of nodes visited.
    pub(super) fn run_with_tolls(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        trip: Trip,
        ends: &EndEdges,
        toll: impl Toll,
        limits: Limits,
    ) -> u32 {
        self.reset(graph, ends);
        self.queue.reset(trip.from.span(trip.goal));
        let (mut best, mut visited) = (limits.length, 0);
        for edge in ends.goal {
            self.reach(graph, edge.to, edge.length(), trip, best);
        }
        while let Some((estimate, number)) = self.queue.pop(best) {
            let (node, distance) = (graph.node(number), self.distances[number as usize]);
            if estimate > best || estimate != distance + node.spot.span(trip.from) {
                continue;
            }
            if self.sees_start[number as usize] {
                best = estimate;
            }
            if visited == limits.nodes {
                break;
            }
            visited += 1;
            graph.link(terrain, number, work);
            for edge in graph.edges(number) {
                let (known, plain) = (self.distances[edge.to as usize], distance + edge.length());
                if plain < known {
                    let next = graph.node(edge.to);
                    let tolled = plain + toll_between(toll, next, node);
                    if tolled < known {
                        self.reach(graph, edge.to, tolled, trip, best);
                    }
                }
            }
        }
        work.searches += 1;
        work.nodes_visited += u64::from(visited);
        visited
    }

    #[inline]
    fn reach(&mut self, graph: &Graph, number: u32, distance: u32, trip: Trip, best: u32) {
        let node = graph.node(number);
        let estimate = distance + node.spot.span(trip.from);
        if estimate <= best && node.tile.opens_to(trip.key) {
            self.distances[number as usize] = distance;
            graph.prefetch_edges(node);
            self.touched.push(number);
            self.queue.push(estimate, number);
        }
    }
}
