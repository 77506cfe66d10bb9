//! The traces that people leave on the floor.

use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use turnkey_grid::{BusyLayer, CHUNK_TILES, ChunkId, Extent, Pos};

use super::Paving;
use crate::time::Tick;

/// From this much dirt on, a tile needs cleaning.
const DIRTY: u8 = 40;
/// A step's memory is prefetched this many steps before the step is recorded.
const LOOK_AHEAD: usize = 24;
const TRAFFIC_HALF_LIFE: u64 = 6 * Tick::HOUR;

/// What traffic has done to a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Wear {
    /// One for each step on a hard floor since it was cleaned. From 40 on it is dirty.
    pub dirt: u8,
    /// One for each step, halved every six hours.
    pub traffic: u8,
}

impl Wear {
    /// Whether it calls for a janitor.
    pub fn is_dirty(self) -> bool {
        self.dirt >= DIRTY
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Packed", into = "Packed")]
pub(crate) struct WearMap(BusyLayer<Wear>);

#[derive(Serialize, Deserialize)]
struct Packed {
    size: Extent,
    /// Each tile's dirt and traffic, in turn.
    chunks: Vec<(ChunkId, ByteBuf)>,
}

impl Wear {
    fn trodden(self, dirt: u8) -> Self {
        Self { dirt: self.dirt.saturating_add(dirt), traffic: self.traffic.saturating_add(1) }
    }
}

impl WearMap {
    pub(super) fn new(extent: Extent) -> Self {
        Self(BusyLayer::blank(extent))
    }

    pub(super) fn extent(&self) -> Extent {
        self.0.extent()
    }

    pub(crate) fn at(&self, pos: Pos) -> Wear {
        self.0.get(pos)
    }

    pub(crate) fn chunk(&self, chunk: ChunkId) -> Option<&[Wear; CHUNK_TILES]> {
        self.0.chunk(chunk)
    }

    /// The tile of a chunk that most needs cleaning, if any does.
    pub(crate) fn dirtiest_in(&self, chunk: ChunkId) -> Option<(u8, Pos)> {
        let tiles = self.chunk(chunk)?;
        // Two plain passes are far quicker than one that keeps an index.
        let worst = Some(tiles.iter().fold(0, |worst, wear| wear.dirt.max(worst)))
            .filter(|dirt| *dirt >= DIRTY)?;
        let index = tiles.iter().position(|wear| wear.dirt == worst)?;
        Some((worst, self.extent().pos(chunk, index as u8)))
    }

    /// The tiles of a chunk that need cleaning, each with its dirt.
    pub(crate) fn dirty_in(&self, chunk: ChunkId) -> impl Iterator<Item = (u8, Pos)> {
        let tiles = (0..=u8::MAX).zip(self.chunk(chunk).into_iter().flatten());
        let dirty = tiles.filter(|(_, wear)| wear.is_dirty());
        dirty.map(move |(index, wear)| (wear.dirt, self.extent().pos(chunk, index)))
    }

    /// The chunks that have a tile to clean.
    pub(crate) fn dirty_chunks(&self) -> impl Iterator<Item = ChunkId> {
        self.extent().chunks().filter(|chunk| self.dirtiest_in(*chunk).is_some())
    }

    /// Records a step onto each of these tiles, and reports the chunk of each that becomes dirty.
    pub(crate) fn tread(
        &mut self,
        paving: &Paving,
        steps: impl Iterator<Item = Pos>,
        mut soiled: impl FnMut(ChunkId),
    ) {
        let steps: Vec<_> = steps.map(|pos| self.extent().locate(pos)).collect();
        for (number, &(chunk, index)) in steps.iter().enumerate() {
            if let Some(&(chunk, index)) = steps.get(number + LOOK_AHEAD) {
                self.prefetch(chunk, index);
                paving.prefetch(chunk);
            }
            let wear = &mut self.0.chunk_mut(chunk)[usize::from(index)];
            let was_dirty = wear.is_dirty();
            *wear = wear.trodden(paving.is_hard(chunk, index).into());
            if wear.is_dirty() != was_dirty {
                soiled(chunk);
            }
        }
    }

    fn prefetch(&self, chunk: ChunkId, index: u8) {
        if let Some(tiles) = self.chunk(chunk) {
            prefetch_index(tiles, index.into());
        }
    }

    pub(crate) fn clean(&mut self, tiles: impl Iterator<Item = Pos>) {
        for pos in tiles {
            if self.at(pos).dirt > 0 {
                self.0.set(pos, Wear { dirt: 0, ..self.at(pos) });
            }
        }
    }

    /// Each chunk fades at a tick of its own, so that no tick does them all.
    pub(crate) fn fade(&mut self, now: Tick) {
        let due = (now.0 % TRAFFIC_HALF_LIFE..self.extent().chunk_count() as u64)
            .step_by(TRAFFIC_HALF_LIFE as usize);
        for chunk in due.map(|chunk| ChunkId(chunk as u32)) {
            if self.chunk(chunk).is_some() {
                self.0.chunk_mut(chunk).iter_mut().for_each(|wear| wear.traffic /= 2);
            }
        }
    }
}

impl From<WearMap> for Packed {
    fn from(map: WearMap) -> Self {
        let bytes = |tiles: &[Wear; CHUNK_TILES]| {
            tiles.iter().flat_map(|wear| [wear.dirt, wear.traffic]).collect::<Vec<_>>()
        };
        Self {
            size: map.extent(),
            chunks: map
                .0
                .used_chunks()
                .map(|(chunk, tiles)| (chunk, bytes(tiles).into()))
                .collect(),
        }
    }
}

impl TryFrom<Packed> for WearMap {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let mut layer = BusyLayer::blank(packed.size);
        for (chunk, bytes) in packed.chunks {
            if chunk.index() >= packed.size.chunk_count() || bytes.len() != 2 * CHUNK_TILES {
                return Err(format!("the dirt of chunk {} does not fit the map", chunk.0));
            }
            *layer.chunk_mut(chunk) = std::array::from_fn(|tile| Wear {
                dirt: bytes[2 * tile],
                traffic: bytes[2 * tile + 1],
            });
        }
        Ok(Self(layer))
    }
}
