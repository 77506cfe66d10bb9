//! Shortest routes over a graph of portals. Everything here is a cache.

mod bit_lines;
mod buckets;
mod dead_end;
mod descent;
mod edges;
mod field;
mod field_cache;
mod graph;
mod landmarks;
mod numbering;
mod search;
mod sight;
mod taut;
mod toll;

use std::collections::BTreeMap;

use turnkey_grid::{ChunkId, ChunkMask, Pos, Rect};

pub(crate) use buckets::Buckets;
use field_cache::FieldCache;
use graph::{Changes, Graph};
use landmarks::Landmarks;
use search::{EndEdges, Search};
pub(crate) use toll::Limits;
use toll::{Free, Toll};

use crate::spot::Spot;
use crate::terrain::Terrain;
use crate::tile::Key;
use crate::{StaleCache, Work};

/// The distance of a node that has none.
const FAR: u32 = u32::MAX;
/// With more chunks than this edited at once, starting afresh is quicker than catching up.
const MAX_EDITED_CHUNKS: usize = 512;

/// A route that is asked for, between two tiles that its key can stand on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trip {
    pub(crate) from: Spot,
    pub(crate) goal: Spot,
    pub(crate) key: Key,
    /// Picks among routes of equal length.
    pub(crate) variety: u32,
    /// How many more walkers are about to ask for this goal. It changes only the time taken.
    pub(crate) followers: u32,
    /// Whether its search counts toward placing landmarks. It changes only the time taken.
    ///
    /// A crowd's searches don't count. Its trips are short or share a field, so landmarks save it
    /// no time, and placing one would make a tick slow.
    pub(crate) earns_landmarks: bool,
}

/// A route as its length and its waypoints. These leave out the start and end with the goal.
#[derive(Debug)]
pub(crate) struct Way {
    pub(crate) length: u32,
    pub(crate) waypoints: Vec<Spot>,
}

#[derive(Debug)]
pub(crate) struct Router {
    graph: Graph,
    search: Search,
    fields: FieldCache,
    landmarks: Landmarks,
    edits: BTreeMap<ChunkId, Rect>,
}

impl Trip {
    pub(crate) fn new(from: Spot, goal: Spot, key: Key) -> Self {
        Self { from, goal, key, variety: 0, followers: 0, earns_landmarks: false }
    }
}

impl Way {
    /// The way from a tile through others, each in plain sight of the one before.
    fn through(from: Pos, tiles: impl IntoIterator<Item = Pos>) -> Self {
        let (mut way, mut at) = (Self { length: 0, waypoints: Vec::new() }, Spot::of(from));
        for next in tiles.into_iter().map(Spot::of) {
            way.length += at.span(next);
            way.waypoints.extend((next != at).then_some(next));
            at = next;
        }
        way
    }

    fn then(mut self, rest: Self) -> Self {
        self.length += rest.length;
        self.waypoints.extend(rest.waypoints);
        self
    }
}

impl Router {
    pub(crate) fn new(terrain: &Terrain) -> Self {
        let (search, fields, landmarks, edits) = Default::default();
        Self { graph: Graph::new(terrain), search, fields, landmarks, edits }
    }

    /// Notes an edit within a chunk.
    pub(crate) fn touch(&mut self, chunk: ChunkId, rect: Rect) {
        self.edits.entry(chunk).and_modify(|all| *all = all.union(rect)).or_insert(rect);
    }

    /// Drops the landmarks after an edit that may have made a walk shorter than they say.
    pub(crate) fn note_short_cut(&mut self) {
        self.landmarks = Landmarks::default();
    }

    pub(crate) fn refresh(&mut self, terrain: &Terrain, work: &mut Work) {
        if self.edits.len() > MAX_EDITED_CHUNKS {
            *self = Self::new(terrain);
        } else if !self.edits.is_empty() {
            let on_level = |(chunk, rect)| (rect, terrain.extent().origin(chunk).z);
            let edits = std::mem::take(&mut self.edits).into_iter().map(on_level).collect();
            let Changes { forgotten, added } = self.graph.update(terrain, edits);
            self.fields.note_edit(&forgotten);
            self.landmarks.extend((terrain, &mut self.graph, work), &mut self.search.queue, &added);
        }
    }

    pub(crate) fn portals(&self, chunk: ChunkId) -> ChunkMask {
        self.graph.portals(chunk)
    }

    /// The length of the shortest route, if it is within `limit`.
    pub(crate) fn length(
        &mut self,
        terrain: &Terrain,
        trip: Trip,
        limit: u32,
        work: &mut Work,
    ) -> Option<u32> {
        let way = dead_end::solve(terrain, trip, limit, |trip, limit| {
            let length = if terrain.has_beeline(trip.from.pos(), trip.goal.pos(), trip.key) {
                trip.from.span(trip.goal)
            } else {
                self.measure(terrain, trip, limit, work, |_, distances, ends| {
                    descent::shortest(ends.start, distances)
                })
            };
            (length <= limit && length != FAR).then_some(Way { length, waypoints: Vec::new() })
        });
        way.map(|way| way.length)
    }

    /// The shortest route.
    pub(crate) fn way(&mut self, terrain: &Terrain, trip: Trip, work: &mut Work) -> Option<Way> {
        let way = dead_end::solve(terrain, trip, FAR - 1, |trip, limit| {
            // The graph has no edge from the start to the goal, so the direct walk is tried apart.
            let (from, goal) = (trip.from.pos(), trip.goal.pos());
            let beeline = terrain.has_beeline(from, goal, trip.key);
            let limit = if beeline { trip.from.span(trip.goal) } else { limit };
            let way = self.measure(terrain, trip, limit, work, |graph, distances, ends| {
                descent::descend(graph, distances, trip, ends, Free, limit)
            });
            way.or_else(|| beeline.then(|| Way::through(from, [goal])))
        })?;
        work.portals_followed += way.waypoints.len() as u64;
        Some(way)
    }

    /// Finds distances to the goal, from its field or by a search, and passes them to `read`.
    /// They are exact along every shortest route within `limit`.
    fn measure<T>(
        &mut self,
        terrain: &Terrain,
        trip: Trip,
        limit: u32,
        work: &mut Work,
        read: impl FnOnce(&Graph, &[u32], &EndEdges) -> T,
    ) -> T {
        let (graph, goal) = (&mut self.graph, (trip.goal, trip.key));
        let start = &graph.end_edges(terrain, trip.from, work);
        if let Some(field) = self.fields.get(goal) {
            field.refresh((terrain, graph, work), &mut self.search.queue);
            return read(graph, &field.distances, &EndEdges { start, goal: &field.goal_edges });
        }
        let ends = EndEdges { start, goal: &graph.end_edges(terrain, trip.goal, work) };
        let visited = if self.landmarks.is_empty() {
            self.search.run((terrain, graph, work), trip, &ends, |_| 0, limit)
        } else {
            let (landmarks, start) = (&self.landmarks, &self.landmarks.locate(start));
            let bound = |node| landmarks.lower_bound(node, start);
            self.search.run((terrain, graph, work), trip, &ends, bound, limit)
        };
        if let Some(near) = start.first().filter(|_| trip.earns_landmarks) {
            self.landmarks.demand((terrain, graph, work), &mut self.search.queue, near.to, visited);
        }
        let expected = u64::from(visited) * (1 + u64::from(trip.followers));
        self.fields.demand(goal, expected, graph.len(), work);
        read(graph, &self.search.distances, &ends)
    }

    /// The cheapest route with tolls that a small search finds, and the nodes that it took.
    ///
    /// No field is used, so the count of nodes doesn't depend on what is cached.
    pub(crate) fn detour(
        &mut self,
        terrain: &Terrain,
        trip: Trip,
        (toll, limits): (impl Toll, Limits),
        work: &mut Work,
    ) -> (Option<Vec<Spot>>, u32) {
        let (graph, mut visited) = (&mut self.graph, 0);
        let fixed: u32 = dead_end::unavoidable_doors(terrain, trip).map(|door| toll.at(door)).sum();
        let way =
            dead_end::solve(terrain, trip, limits.length.saturating_sub(fixed), |trip, length| {
                let [start, goal] =
                    &[trip.from, trip.goal].map(|end| graph.end_edges(terrain, end, work));
                let (ends, limits) = (EndEdges { start, goal }, Limits { length, ..limits });
                visited +=
                    self.search.run_with_tolls((terrain, graph, work), trip, &ends, toll, limits);
                descent::descend(graph, &self.search.distances, trip, &ends, toll, length)
            });
        (way.filter(|_| visited < limits.nodes).map(|way| way.waypoints), visited)
    }

    /// Compares the graph and every field with a full rebuild.
    pub(crate) fn validate(&mut self, terrain: &Terrain) -> Result<(), StaleCache> {
        let (graph, fresh) = (&mut self.graph, &mut Graph::new(terrain));
        for field in self.fields.fields() {
            field.refresh((terrain, graph, &mut Work::default()), &mut self.search.queue);
            if !field.matches(graph, fresh, terrain) {
                return Err(StaleCache::Field);
            }
        }
        if !self.landmarks.are_consistent(terrain, graph) {
            return Err(StaleCache::Landmarks);
        }
        graph.matches(fresh, terrain).then_some(()).ok_or(StaleCache::Portals)
    }
}
