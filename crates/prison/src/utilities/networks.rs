//! The networks of one utility: its lines, joined by their sides and from level to level.
//!
//! Each chunk is labelled by itself, as for rooms. Its parts then take the network of the parts
//! that they touch. To find out whether an edit has cut a network, searches spread from each loose
//! end in turn, and stop when they have met or all but one have run out. So an edit costs what its
//! smaller side does, however large the rest is.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use turnkey_grid::{ChunkId, ChunkMask, Extent, Parts, Pos};

/// A network's number. It depends on the order of the edits, so it must never be shown or used to
/// order anything.
pub(crate) type NetworkId = u32;

/// One part of one chunk.
type Node = (ChunkId, u8);

#[derive(Clone, Debug)]
pub(crate) struct Networks {
    extent: Extent,
    /// The chunks that have a line, each with the network of each of its parts.
    chunks: BTreeMap<ChunkId, (Parts, Vec<NetworkId>)>,
    members: BTreeMap<NetworkId, BTreeSet<Node>>,
    next_id: NetworkId,
    /// The work done so far.
    pub(crate) parts_visited: u64,
}

/// A search from one loose end, with those that it has met.
#[derive(Default)]
struct Front {
    waiting: VecDeque<Node>,
    found: Vec<Node>,
}

impl Networks {
    pub(super) fn new(extent: Extent) -> Self {
        Self {
            extent,
            chunks: BTreeMap::new(),
            members: BTreeMap::new(),
            next_id: 0,
            parts_visited: 0,
        }
    }

    pub(crate) fn at(&self, pos: Pos) -> Option<NetworkId> {
        let (chunk, index) = self.extent.contains(pos).then(|| self.extent.locate(pos))?;
        let (parts, networks) = self.chunks.get(&chunk)?;
        Some(networks[usize::from(parts.part_at(index)?)])
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = NetworkId> {
        self.members.keys().copied()
    }

    /// A tile that stands for a network, whatever the order in which it was laid.
    pub(crate) fn first_tile(&self, network: NetworkId) -> Option<Pos> {
        let (chunk, part) = *self.members.get(&network)?.first()?;
        Some(self.extent.pos(chunk, self.chunks[&chunk].0.mask(part).tiles().next()?))
    }

    pub(super) fn tiles_in(&self, chunk: ChunkId) -> ChunkMask {
        self.chunks.get(&chunk).map_or(ChunkMask::EMPTY, |(parts, _)| *parts.open())
    }

    /// Takes in a chunk's lines, and adds to `changed` each chunk in which a tile has another network.
    pub(super) fn update(
        &mut self,
        chunk: ChunkId,
        lines: ChunkMask,
        changed: &mut BTreeSet<ChunkId>,
    ) {
        if lines == self.tiles_in(chunk) {
            return;
        }
        changed.insert(chunk);
        let mut ends = self.remove(chunk);
        if !lines.is_empty() {
            let parts = Parts::of(lines);
            let nodes: Vec<_> = (0..parts.count()).map(|part| (chunk, part)).collect();
            let ids = nodes.iter().map(|node| self.add_network([*node].into())).collect();
            self.chunks.insert(chunk, (parts, ids));
            for node in &nodes {
                self.neighbours(*node)
                    .into_iter()
                    .for_each(|other| self.join([*node, other], changed));
            }
            ends.extend(nodes);
        }
        let mut by_network = BTreeMap::<_, Vec<_>>::new();
        ends.into_iter()
            .for_each(|end| by_network.entry(self.network_of(end)).or_default().push(end));
        by_network.into_iter().for_each(|(network, ends)| self.split(network, &ends, changed));
    }

    /// Forgets a chunk's parts, and gives those that they touched.
    fn remove(&mut self, chunk: ChunkId) -> BTreeSet<Node> {
        let count = self.chunks.get(&chunk).map_or(0, |(parts, _)| parts.count());
        let ends = (0..count).flat_map(|part| self.neighbours((chunk, part))).collect();
        for (part, network) in (0..).zip(self.chunks.remove(&chunk).unwrap_or_default().1) {
            let members = self.members.entry(network).or_default();
            members.remove(&(chunk, part));
            if members.is_empty() {
                self.members.remove(&network);
            }
        }
        ends
    }

    /// Makes one network of those of two parts. The smaller takes the larger's id.
    fn join(&mut self, nodes: [Node; 2], changed: &mut BTreeSet<ChunkId>) {
        let mut networks = nodes.map(|node| self.network_of(node));
        networks.sort_by_key(|network| self.members[network].len());
        let [smaller, larger] = networks;
        if smaller != larger {
            let moved = self.members.remove(&smaller).unwrap_or_default();
            self.relabel(&moved, larger, changed);
            self.members.entry(larger).or_default().extend(moved);
        }
    }

    /// Gives a new id to each piece that has come off a network. Every piece holds one of `ends`.
    fn split(&mut self, network: NetworkId, ends: &[Node], changed: &mut BTreeSet<ChunkId>) {
        let mut owners: BTreeMap<Node, usize> = ends.iter().copied().zip(0..).collect();
        let front = |end: &Node| Front { waiting: [*end].into(), found: vec![*end] };
        let mut fronts: BTreeMap<usize, Front> = ends.iter().map(front).enumerate().collect();
        let mut turn = 0;
        while fronts.len() > 1 {
            turn = fronts.range(turn + 1..).chain(&fronts).next().map_or(0, |(next, _)| *next);
            let mut front = fronts.remove(&turn).unwrap_or_default();
            let Some(node) = front.waiting.pop_front() else {
                let piece: BTreeSet<_> = front.found.into_iter().collect();
                let members = self.members.entry(network).or_default();
                piece.iter().for_each(|node| _ = members.remove(node));
                self.relabel(&piece, self.next_id, changed);
                self.add_network(piece);
                continue;
            };
            self.parts_visited += 1;
            for next in self.neighbours(node) {
                match owners.insert(next, turn).map(|owner| fronts.remove(&owner)) {
                    None => {
                        front.waiting.push_back(next);
                        front.found.push(next);
                    }
                    Some(Some(met)) => {
                        owners.extend(met.found.iter().map(|node| (*node, turn)));
                        front.waiting.extend(met.waiting);
                        front.found.extend(met.found);
                    }
                    Some(None) => {}
                }
            }
            fronts.insert(turn, front);
        }
    }

    fn add_network(&mut self, members: BTreeSet<Node>) -> NetworkId {
        self.members.insert(self.next_id, members);
        self.next_id += 1;
        self.next_id - 1
    }

    fn relabel(
        &mut self,
        nodes: &BTreeSet<Node>,
        network: NetworkId,
        changed: &mut BTreeSet<ChunkId>,
    ) {
        self.parts_visited += nodes.len() as u64;
        for (chunk, part) in nodes {
            self.chunks
                .entry(*chunk)
                .and_modify(|(_, networks)| networks[usize::from(*part)] = network);
            changed.insert(*chunk);
        }
    }

    fn network_of(&self, (chunk, part): Node) -> NetworkId {
        self.chunks[&chunk].1[usize::from(part)]
    }

    /// The parts of other chunks that a part touches.
    fn neighbours(&self, (chunk, part): Node) -> BTreeSet<Node> {
        let tiles =
            self.chunks[&chunk].0.mask(part).tiles().map(|index| self.extent.pos(chunk, index));
        let around = tiles.flat_map(touching).filter(|at| self.extent.contains(*at));
        let elsewhere =
            around.map(|at| self.extent.locate(at)).filter(|(other, _)| *other != chunk);
        elsewhere
            .filter_map(|(other, index)| Some((other, self.chunks.get(&other)?.0.part_at(index)?)))
            .collect()
    }
}

/// The tiles whose lines would join one on this tile.
pub(crate) fn touching(at: Pos) -> impl Iterator<Item = Pos> {
    at.sides().into_iter().chain([at.above(), at.below()])
}
