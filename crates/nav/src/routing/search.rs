//! A* for one route, and reading a route off distances.
//!
//! The search runs from the goal to the start and settles every portal on every shortest route.
//! What it leaves is therefore a patch of the goal's field, and both give the very same route.

use super::buckets::Buckets;
use super::edges::Edge;
use super::graph::{Graph, Node};
use super::{FAR, Trip, Way};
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
fn toll_between(toll: impl Toll, from: Node, to: Node) -> u32 {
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

/// A trip's ways onto the graph, at both ends.
pub(super) struct Ramps<'a> {
    pub(super) start: &'a [Edge],
    pub(super) goal: &'a [Edge],
}

/// The memory of the last search.
#[derive(Debug, Default)]
pub(super) struct Search {
    pub(super) distances: Vec<u32>,
    pub(super) queue: Buckets,
    sees_start: Vec<bool>,
    touched: Vec<u32>,
}

impl Search {
    /// Fills in distances to the goal, and returns the number of nodes that it took.
    pub(super) fn run(
        &mut self,
        (terrain, graph, work): (&Terrain, &mut Graph, &mut Work),
        trip: Trip,
        ramps: &Ramps,
        toll: impl Toll,
        limits: Limits,
    ) -> u32 {
        self.reset(graph, trip, ramps);
        let (mut best, mut visited) = (limits.length, 0);
        for ramp in ramps.goal {
            self.reach(graph, ramp.to, ramp.length, trip, best);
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
                let (known, plain) = (self.distances[edge.to as usize], distance + edge.length);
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

    fn reset(&mut self, graph: &Graph, trip: Trip, ramps: &Ramps) {
        for node in self.touched.drain(..) {
            (self.distances[node as usize], self.sees_start[node as usize]) = (FAR, false);
        }
        self.distances.resize(graph.len(), FAR);
        self.sees_start.resize(graph.len(), false);
        self.queue.reset(trip.from.span(trip.goal));
        for ramp in ramps.start {
            self.sees_start[ramp.to as usize] = true;
            self.touched.push(ramp.to);
        }
    }

    #[inline]
    fn reach(&mut self, graph: &Graph, number: u32, distance: u32, trip: Trip, best: u32) {
        let node = graph.node(number);
        let estimate = distance + node.spot.span(trip.from);
        if estimate <= best && node.tile.opens_to(trip.key) {
            self.distances[number as usize] = distance;
            graph.prefetch_edges(number);
            self.touched.push(number);
            self.queue.push(estimate, number);
        }
    }
}

/// The length of the best route that starts on one of these ramps.
pub(super) fn shortest(ramps: &[Edge], distances: &[u32]) -> u32 {
    let lengths = ramps.iter().map(|ramp| distances[ramp.to as usize].saturating_add(ramp.length));
    lengths.min().unwrap_or(FAR)
}

/// The route down the distances, if there is one within `limit`.
///
/// Where routes tie, the trip's `variety` picks one, by the order of edges and never by numbers.
pub(super) fn descend(
    graph: &Graph,
    distances: &[u32],
    trip: Trip,
    ramps: &Ramps,
    toll: impl Toll,
    limit: u32,
) -> Option<Way> {
    let length = Some(shortest(ramps.start, distances)).filter(|length| *length <= limit)?;
    let mut waypoints = Vec::with_capacity(32);
    let (mut edges, mut left, mut at) = (ramps.start, length, None);
    let mut dice = trip.variety;
    loop {
        dice = dice.wrapping_mul(0x9e37_79b9).rotate_left(5);
        let (back, front) = edges.split_at(((dice as usize & 0xffff) * edges.len()) >> 16);
        let downhill = front.iter().chain(back).find(|edge| {
            let plain = distances[edge.to as usize].saturating_add(edge.length);
            let extra = || at.map_or(0, |at| toll_between(toll, at, graph.node(edge.to)));
            plain <= left && plain + extra() <= left
        });
        let Some(&Edge { to, .. }) = downhill else { break };
        let node = graph.node(to);
        (edges, left, at) = (graph.edges(to), distances[to as usize], Some(node));
        if node.spot != trip.from && node.spot != trip.goal {
            waypoints.push(node.spot);
        }
        if left == node.spot.span(trip.goal) && ramps.goal.iter().any(|ramp| ramp.to == to) {
            break;
        }
    }
    if *waypoints.last().unwrap_or(&trip.from) != trip.goal {
        waypoints.push(trip.goal);
    }
    Some(Way { length, waypoints })
}
