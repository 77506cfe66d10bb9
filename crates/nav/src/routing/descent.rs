//! Reading a route off the distances that a search or a field has found.

use super::edges::Edge;
use super::graph::Graph;
use super::search::EndEdges;
use super::toll::{Toll, toll_between};
use super::{FAR, Trip, Way};

/// The length of the best route that starts with one of these edges.
pub(super) fn shortest(edges: &[Edge], distances: &[u32]) -> u32 {
    let lengths =
        edges.iter().map(|edge| distances[edge.to as usize].saturating_add(edge.length()));
    lengths.min().unwrap_or(FAR)
}

/// Follows falling distances from the start to the goal, if the route is within `limit`.
///
/// Where routes tie, the trip's `variety` picks one. It goes by the order of a node's edges, and
/// never by node numbers, which depend on past edits.
pub(super) fn descend(
    graph: &Graph,
    distances: &[u32],
    trip: Trip,
    ends: &EndEdges,
    toll: impl Toll,
    limit: u32,
) -> Option<Way> {
    let length = Some(shortest(ends.start, distances)).filter(|length| *length <= limit)?;
    let mut waypoints = Vec::with_capacity(32);
    let (mut edges, mut left, mut at) = (ends.start, length, None);
    let mut random = trip.variety;
    loop {
        random = random.wrapping_mul(0x9e37_79b9).rotate_left(5);
        let (back, front) = edges.split_at(((random as usize & 0xffff) * edges.len()) >> 16);
        let is_downhill = |edge: &&Edge| {
            let plain = u64::from(distances[edge.to as usize]) + u64::from(edge.length());
            let extra = || at.map_or(0, |at| toll_between(toll, at, graph.node(edge.to)));
            plain <= left.into() && plain + u64::from(extra()) <= left.into()
        };
        let downhill = front.iter().find(is_downhill).or_else(|| back.iter().find(is_downhill));
        let Some(&Edge { to, .. }) = downhill else { break };
        let node = graph.node(to);
        (edges, left, at) = (graph.edges(to), distances[to as usize], Some(node));
        if node.spot != trip.from && node.spot != trip.goal {
            waypoints.push(node.spot);
        }
        // Counting is quicker than stopping at the first match, as it compares several at a time.
        let sees_goal = || ends.goal.iter().map(|edge| u32::from(edge.to == to)).sum::<u32>() > 0;
        if left == node.spot.span(trip.goal) && sees_goal() {
            break;
        }
    }
    if *waypoints.last().unwrap_or(&trip.from) != trip.goal {
        waypoints.push(trip.goal);
    }
    Some(Way { length, waypoints })
}
