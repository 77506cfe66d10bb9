//! The built map: tiles, and the versions that tell others what to bring up to date.

mod door;
mod lacks;
mod layer;
mod lines;
mod masks;
mod object;
mod sight;
mod spelling;
mod stored;
mod tile;
mod zoning;

use smallvec::SmallVec;
use turnkey_grid::{CHUNK_TILES, ChunkId, ChunkMask, Dir, Extent, Layer, Pos};

use crate::rules::Rules;

pub use door::{Axis, Door, Lock};
pub(crate) use layer::{Edit, TileLayer};
pub(crate) use lines::Lines;
pub(crate) use masks::Masks;
pub use object::{Condition, Fitting, Object, ObjectTile};
pub(crate) use sight::in_sight;
pub(crate) use stored::{StoredTiles, could_be_built};
pub use tile::{Structure, Tile};
pub use zoning::{Sector, Sketch};

/// Everything that has been built.
#[derive(Clone, Debug)]
pub struct Site {
    tiles: Layer<Tile>,
    /// The same facts as bits, written together with the tiles.
    masks: Vec<Masks>,
    versions: Vec<Versions>,
    revision: u64,
    /// A copy of the game's rules, which decide what can be walked on and what encloses a room.
    rules: Rules,
    /// How many tiles are in some sector.
    zoned_tiles: usize,
    /// The utilities that the objects anchored on each tile go without.
    lacks: Layer<u8>,
}

/// The revisions at which a chunk last changed.
#[derive(Clone, Copy, Debug, Default)]
struct Versions {
    shape: u64,
    anything: u64,
}

impl Site {
    pub(crate) fn new(tiles: Layer<Tile>, rules: Rules) -> Self {
        let extent = tiles.extent();
        let masks = extent.chunks().map(|chunk| Masks::of(&tiles, chunk)).collect();
        Self {
            rules,
            zoned_tiles: tiles.used_tiles().filter(|(_, it)| it.sector != Sector::Any).count(),
            tiles,
            masks,
            versions: vec![Versions::default(); extent.chunk_count()],
            revision: 0,
            lacks: Layer::new(extent),
        }
    }

    /// The map's size.
    #[inline]
    pub fn extent(&self) -> Extent {
        self.tiles.extent()
    }

    /// What a tile stores. Off the map, that is nothing.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos)
    }

    /// A chunk's tiles in reading order, or `None` if nothing was ever built there.
    pub fn chunk(&self, chunk: ChunkId) -> Option<&[Tile; CHUNK_TILES]> {
        self.tiles.chunk(chunk)
    }

    /// Whether the tile is above the ground and has no floor.
    pub fn is_void(&self, pos: Pos) -> bool {
        pos.z > 0 && self.tile(pos).floor.is_none()
    }

    /// Whether stairs lead up to the tile.
    pub fn is_landing(&self, pos: Pos) -> bool {
        self.tile(pos.below()).structure == Some(Structure::Stairs)
    }

    /// Whether people can stand on the tile. A door counts, whoever it admits.
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.extent().contains(pos) && !self.is_void(pos) && self.tile(pos).is_passable(self.rules)
    }

    /// Whether any tile is in a sector.
    pub(crate) fn has_sectors(&self) -> bool {
        self.zoned_tiles > 0
    }

    /// The objects, doors and fences that are worn or broken.
    pub fn damaged(&self) -> impl Iterator<Item = Pos> {
        let extent = self.extent();
        extent.chunks().flat_map(move |chunk| {
            self.masks(chunk).damaged.tiles().map(move |index| extent.pos(chunk, index))
        })
    }

    /// Those of them that are broken.
    pub(crate) fn broken(&self) -> impl Iterator<Item = Pos> {
        self.damaged().filter(|at| self.tile(*at).condition == Condition::Broken)
    }

    /// The tiles from which someone could be at this one. They are the tile itself, unless it is a
    /// bed that nobody may walk over, and then the free tiles along its sides.
    pub(crate) fn approaches(&self, pos: Pos) -> SmallVec<[Pos; 6]> {
        self.ways_into(pos).collect()
    }

    /// The same one at a time, for a caller who may need only the first.
    pub(crate) fn ways_into(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let is_free = |at: &Pos| self.is_walkable(*at) && self.tile(*at).door().is_none();
        let bed = self.object_at(pos).filter(|_| self.tile(pos).is_solid_bed(self.rules));
        bed.into_iter().flat_map(Object::sides).filter(is_free).chain(bed.is_none().then_some(pos))
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules. Every chunk then counts as changed.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        (self.rules, self.revision) = (rules, self.revision + 1);
        self.versions.fill(Versions { shape: self.revision, anything: self.revision });
    }

    /// The object that covers the tile.
    pub fn object_at(&self, pos: Pos) -> Option<Object> {
        match self.tile(pos).structure {
            Some(Structure::Object(tile)) => Some(tile.whole(pos)),
            _ => None,
        }
    }

    /// The object that hangs over the tile.
    pub fn fitting_at(&self, pos: Pos) -> Option<Object> {
        self.tile(pos).fitting.map(|fitting| fitting.whole(pos))
    }

    /// Every object that stands or hangs on the map, chunk by chunk.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        self.extent().chunks().flat_map(|chunk| self.objects_in(chunk))
    }

    /// The objects whose north-west tile lies in a chunk, with those that hang there.
    pub fn objects_in(&self, chunk: ChunkId) -> impl Iterator<Item = Object> {
        self.objects_on(chunk, self.masks(chunk).objects)
    }

    fn objects_on(&self, chunk: ChunkId, tiles: ChunkMask) -> impl Iterator<Item = Object> {
        tiles.tiles().flat_map(move |index| {
            let pos = self.extent().pos(chunk, index);
            let standing = self.object_at(pos).filter(|object| object.at == pos);
            standing.into_iter().chain(self.fitting_at(pos))
        })
    }

    /// The direction that a door takes from the walls and doors beside it.
    pub fn natural_axis(&self, pos: Pos) -> Axis {
        let beside =
            |dirs: [Dir; 2]| dirs.iter().filter(|dir| self.tile(pos.step(**dir)).divides()).count();
        if beside([Dir::West, Dir::East]) >= beside([Dir::North, Dir::South]) {
            Axis::X
        } else {
            Axis::Y
        }
    }

    /// Grows with every change to any tile.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Grows when a chunk's floors, structures, fittings, conditions or landings change, and not
    /// when it is painted or sketched on, or has a cable or pipe laid.
    pub fn chunk_version(&self, chunk: ChunkId) -> u64 {
        self.versions[chunk.index()].shape
    }

    /// Whether anything in a chunk has changed since a [`Self::revision`], its paint and supply included.
    #[doc(hidden)]
    pub fn changed_since(&self, chunk: ChunkId, revision: u64) -> bool {
        self.versions[chunk.index()].anything > revision
    }

    pub(crate) fn tiles(&self) -> &Layer<Tile> {
        &self.tiles
    }

    #[inline]
    pub(crate) fn masks(&self, chunk: ChunkId) -> &Masks {
        &self.masks[chunk.index()]
    }

    pub(crate) fn set(&mut self, pos: Pos, tile: Tile) {
        let (chunk, index) = self.extent().locate(pos);
        let old = std::mem::replace(&mut self.tiles.chunk_mut(chunk)[usize::from(index)], tile);
        self.masks[chunk.index()].set(index, pos.z, old.room, tile);
        self.revision += 1;
        let reshaped = Versions { shape: self.revision, anything: self.revision };
        self.zoned_tiles += usize::from(tile.sector != Sector::Any);
        self.zoned_tiles -= usize::from(old.sector != Sector::Any);
        if (Tile {
            room: tile.room,
            sector: tile.sector,
            sketch: tile.sketch,
            lines: tile.lines,
            ..old
        }) == tile
        {
            self.versions[chunk.index()].anything = self.revision;
        } else {
            self.versions[chunk.index()] = reshaped;
        }
        let stairs = Some(Structure::Stairs);
        if (old.structure == stairs) != (tile.structure == stairs) {
            let landing = self.extent().locate(pos.above()).0;
            self.versions[landing.index()] = reshaped;
        }
    }
}
