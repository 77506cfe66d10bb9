//! Regions, which are labelled chunk by chunk, and the components that they join up into.

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_grid::{CHUNK_TILES, ChunkId, ChunkMask, Dir, Extent, Parts, Pos};

use crate::terrain::{Chunk, Terrain};
use crate::tile::Key;
use crate::{Classes, Tile, Work};

/// A connected part of one chunk, or a single door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region {
    pub(crate) chunk: ChunkId,
    /// Its number in that chunk.
    pub(crate) index: u8,
}

/// All the tiles that one class can walk between. The value holds until the next edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Component(pub(crate) u32);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Regions {
    labels: Vec<Arc<Labels>>,
    /// For each chunk, the links within it and to the chunks east, south and above.
    links: Vec<Arc<[Link]>>,
    /// For each chunk, the number of regions in the chunks before it; and then the total.
    offsets: Vec<u32>,
    edited: BTreeSet<ChunkId>,
    components: [Option<Arc<Components>>; Key::COUNT],
}

/// The region of each walkable tile in a chunk.
#[derive(Debug, PartialEq)]
struct Labels {
    of_tile: [u8; CHUNK_TILES],
    count: u32,
}

/// Two regions that touch, and who may step between them.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Link {
    own: u8,
    /// `None` is the edge of the map, on the ground.
    other: Option<Region>,
    classes: Classes,
}

/// The component of each region for one key, and whether each component touches the map's edge.
#[derive(Debug, PartialEq)]
struct Components {
    of_region: Vec<u32>,
    at_edge: Vec<bool>,
}

impl Regions {
    pub(crate) fn new(terrain: &Terrain) -> Self {
        let extent = terrain.extent();
        let blank = Arc::new(Labels { of_tile: [0; CHUNK_TILES], count: 0 });
        Self {
            labels: vec![blank; extent.chunk_count()],
            links: vec![Arc::default(); extent.chunk_count()],
            offsets: vec![0; extent.chunk_count() + 1],
            edited: extent.chunks().filter(|id| !walkable(terrain.chunk(*id)).is_empty()).collect(),
            components: Default::default(),
        }
    }

    pub(crate) fn touch(&mut self, chunk: ChunkId) {
        self.edited.insert(chunk);
    }

    /// Labels the edited chunks again. Components are kept if the regions link up as before.
    #[inline]
    pub(crate) fn refresh(&mut self, terrain: &Terrain, work: &mut Work) {
        if !self.edited.is_empty() && self.relabel(terrain, work) {
            self.components = Default::default();
        }
    }

    fn relabel(&mut self, terrain: &Terrain, work: &mut Work) -> bool {
        let extent = terrain.extent();
        let (mut recount, mut relinked) = (false, false);
        let mut touching = Vec::new();
        for id in std::mem::take(&mut self.edited) {
            work.chunks_labelled += 1;
            let labels = Labels::of(terrain.chunk(id));
            recount |= labels.count != self.labels[id.index()].count;
            self.labels[id.index()] = Arc::new(labels);
            let sides = [Dir::West, Dir::North].map(|dir| extent.neighbour(id, dir));
            let below = id.0.checked_sub(extent.chunks_per_level()).map(ChunkId);
            touching.extend(sides.into_iter().chain([below, Some(id)]).flatten());
        }
        touching.sort_unstable();
        touching.dedup();
        for id in touching {
            let links = self.find_links(terrain, id);
            relinked |= *links != *self.links[id.index()];
            self.links[id.index()] = links.into();
        }
        if recount {
            for (index, labels) in self.labels.iter().enumerate() {
                self.offsets[index + 1] = self.offsets[index] + labels.count;
            }
        }
        recount || relinked
    }

    fn find_links(&self, terrain: &Terrain, id: ChunkId) -> Vec<Link> {
        let (extent, chunk) = (terrain.extent(), terrain.chunk(id));
        let (rect, origin) = (extent.chunk_rect(id), extent.origin(id));
        let passing = |pos| match terrain.tile(pos) {
            Tile::Blocked | Tile::Obstacle => None,
            Tile::Door(classes) => Some(classes),
            Tile::Open | Tile::Stairs => Some(Classes::ALL),
        };
        let mut links = Vec::new();
        let mut join = |own: Pos, other: Option<Pos>| {
            let classes = passing(own)?.intersection(passing(other.unwrap_or(own))?);
            let other = other.map(|other| self.region(extent, other));
            let link = Link { own: self.region(extent, own).index, other, classes };
            (!links.contains(&link)).then(|| links.push(link))
        };
        for point in rect.outline() {
            let pos = point.on(origin.z);
            if point.x == rect.max().x {
                join(pos, Some(pos.step(Dir::East)));
            }
            if point.y == rect.max().y {
                join(pos, Some(pos.step(Dir::South)));
            }
            if pos.z == 0 && pos.sides().into_iter().any(|side| !extent.contains(side)) {
                join(pos, None);
            }
        }
        for door in chunk.doors.tiles().map(|index| extent.pos(id, index)) {
            for side in door.sides().into_iter().filter(|side| rect.contains(side.point())) {
                join(door, Some(side));
            }
        }
        let stairs = chunk.stairs.tiles().map(|index| extent.pos(id, index));
        for foot in stairs.filter(|foot| terrain.climbs(*foot)) {
            join(foot, Some(foot.above()));
        }
        links
    }

    /// The region of a walkable tile.
    #[inline]
    pub(crate) fn region(&self, extent: Extent, pos: Pos) -> Region {
        let (chunk, tile) = extent.locate(pos);
        Region { chunk, index: self.labels[chunk.index()].of_tile[usize::from(tile)] }
    }

    /// A region's component, and whether that touches the map's edge.
    #[inline]
    pub(crate) fn component(
        &mut self,
        region: Region,
        key: Key,
        work: &mut Work,
    ) -> (Component, bool) {
        let components = self.components[key.index()]
            .get_or_insert_with(|| Arc::new(Components::of(&self.links, &self.offsets, key, work)));
        let root = components.of_region[number(&self.offsets, region)];
        (Component(root), components.at_edge[root as usize])
    }

    /// Whether these regions, and the components that they hold, equal those of a full rebuild.
    pub(crate) fn equal_a_rebuild(&self, terrain: &Terrain) -> bool {
        let (mut fresh, work) = (Self::new(terrain), &mut Work::default());
        fresh.refresh(terrain, work);
        for key in Key::all().filter(|key| self.components[key.index()].is_some()) {
            let components = Components::of(&fresh.links, &fresh.offsets, key, work);
            fresh.components[key.index()] = Some(Arc::new(components));
        }
        *self == fresh
    }
}

impl Labels {
    fn of(chunk: &Chunk) -> Self {
        let parts = Parts::of(chunk.plain);
        let mut labels = Self { of_tile: [0; CHUNK_TILES], count: parts.count().into() };
        for block in parts.blocks() {
            for row in 0..block.height {
                let first = usize::from(block.first_tile() + row * 16);
                labels.of_tile[first..][..block.width().into()].fill(block.part);
            }
        }
        for door in chunk.doors.tiles() {
            labels.of_tile[usize::from(door)] = labels.count as u8;
            labels.count += 1;
        }
        labels
    }
}

impl Components {
    /// Union-find in which a parent comes before its child, so a component is named after its
    /// first region, and one pass in order flattens the forest.
    fn of(links: &[Arc<[Link]>], offsets: &[u32], key: Key, work: &mut Work) -> Self {
        let count = offsets[links.len()];
        work.regions_joined += u64::from(count);
        let mut parents: Vec<u32> = (0..count).collect();
        let mut at_edge = vec![false; count as usize];
        for (links, offset) in links.iter().zip(offsets) {
            for link in links.iter().filter(|link| key.opens(link.classes)) {
                let own = *offset as usize + usize::from(link.own);
                let Some(other) = link.other else {
                    at_edge[own] = true;
                    continue;
                };
                let (a, b) = (root(&mut parents, own), root(&mut parents, number(offsets, other)));
                parents[a.max(b)] = a.min(b) as u32;
            }
        }
        for region in 0..parents.len() {
            parents[region] = parents[parents[region] as usize];
            at_edge[parents[region] as usize] |= at_edge[region];
        }
        Self { of_region: parents, at_edge }
    }
}

fn root(parents: &mut [u32], mut region: usize) -> usize {
    while parents[region] as usize != region {
        parents[region] = parents[parents[region] as usize];
        region = parents[region] as usize;
    }
    region
}

/// A region's place among all the map's regions.
#[inline]
fn number(offsets: &[u32], region: Region) -> usize {
    offsets[region.chunk.index()] as usize + usize::from(region.index)
}

fn walkable(chunk: &Chunk) -> ChunkMask {
    chunk.plain | chunk.doors
}
